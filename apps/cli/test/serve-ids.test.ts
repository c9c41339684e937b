import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { expect, onTestFinished, test } from "vitest";
import { COMMAND, cuikit, ENV } from "./run.js";

test("the server gives an instance's id as the command does", async () => {
  const server = spawn(process.execPath, [COMMAND, "serve", "--port", "0"], { env: ENV });
  onTestFinished(() => void server.kill());
  const { value: url } = await createInterface(server.stdout)[Symbol.asyncIterator]().next();
  for (const id of ["7", "1.0", "12345678901234567890", '"7"']) {
    const body = `{"id":${id},"term":"cold","text":"a cold","start":2,"end":6,"senses":["C0009264","C0009443"]}`;
    const answer = await (await fetch(new URL("disambiguate", url), { method: "POST", body })).text();
    expect(answer).toContain(`{"id":${id},`);
    expect(answer.trim()).toBe(cuikit(["disambiguate"], { input: `${body}\n` }).stdout.trim());
  }
});
