import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { Annotator, buildKnowledgeBase, readModel } from "@cuikit/annotator";
import { chromium } from "playwright-core";
import { afterAll, describe, expect, it, onTestFinished } from "vitest";
import { DISCHARGES, example, jsonLines, scratch, serve, sharedServer } from "./serve.js";

const shared = sharedServer();
const executablePath = execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
const browser = await chromium.launch({ executablePath });
afterAll(() => browser.close());

/** A tab that fails its test if a script throws, the security policy is broken, or anything foreign is fetched. */
async function open({ url }, view, viewport = { width: 1200, height: 800 }) {
  const page = await browser.newPage({ viewport });
  const faults = [];
  page.setDefaultTimeout(30_000);
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => /Security Policy|Trusted/.test(message.text()) && faults.push(message.text()));
  page.on("request", (request) => new URL(request.url()).origin !== url && faults.push(request.url()));
  onTestFinished(async () => {
    await page.close();
    expect(faults).toEqual([]);
  });
  await page.goto(`${url}/#${view}`);
  return page;
}

const textOf = (locator) => expect.poll(() => locator.innerText(), { timeout: 30_000 });
const button = (page, name) => page.getByRole("button", { name });
const file = (name, content) => ({ name, mimeType: "text/plain", buffer: Buffer.from(content) });

async function annotate(page, text) {
  await page.getByRole("textbox", { name: "Text" }).fill(text);
  await page.keyboard.press("Control+Enter");
  await page.getByRole("region", { name: "Result" }).waitFor();
}

async function pick(page, which, typed) {
  await page.getByRole("combobox", { name: `${which} concept` }).fill(typed);
  await page.keyboard.press("Enter");
}

async function choose(page, name, files) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, name).press("Enter")]);
  await chooser.setFiles(files);
}

async function exported(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return download.path();
}

describe("Annotate", () => {
  it("marks mentions, and explains each by keyboard", async () => {
    const page = await open(shared, "annotate");
    await annotate(page, "😷 No fever. She takes aspirin for a cold with a cough.");
    const mentions = page.locator(".mention");
    expect(await mentions.allInnerTexts()).toEqual(["fever", "aspirin", "cold", "cough"]);
    const styles = (name) => mentions.evaluateAll((all, name) => all.map((it) => getComputedStyle(it)[name]), name);
    expect(await styles("textDecorationLine")).toEqual(["line-through", "none", "none", "none"]);
    const [, chemical, disease, symptom] = await styles("backgroundColor");
    expect([chemical === disease, disease === symptom]).toEqual([false, true]);

    for (const key of ["Tab", "Tab", "Tab", "Tab", "ArrowRight", "ArrowRight"]) await page.keyboard.press(key);
    await textOf(page.getByRole("complementary", { name: "Details" })).toMatch(
      /Common Cold.*viral infection.*\d+%.*Cold Temperature.*\d+%.*Decided by.*cough/is,
    );
  });

  it("takes a dropped file, says what is wrong with a bad one, and fits a narrow screen", async () => {
    const page = await open(shared, "annotate", { width: 360, height: 700 });
    async function drop(content) {
      const dataTransfer = await page.evaluateHandle((content) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([content], "notes.jsonl"));
        return transfer;
      }, content);
      await page.getByRole("region", { name: "Annotate" }).dispatchEvent("drop", { dataTransfer });
    }
    await drop('{"id":"a","text":"Fever."}\n{"id":"b","text":}\n');
    await textOf(page.getByRole("alert")).toMatch(/notes\.jsonl:2: The JSON/);
    await drop(readFileSync(example("notes.jsonl"), "utf8"));
    await page.getByRole("combobox", { name: "Document" }).selectOption("n3");
    await textOf(page.getByRole("region", { name: "Result" })).toContain("Metformin");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
});

it("Explore shows every measure, and the paths to the common ancestor", async () => {
  const page = await open(shared, "explore");
  await pick(page, "First", "xyzzy");
  await page.getByText("No concept matches.").waitFor();
  await pick(page, "First", "femu");
  await pick(page, "Second", "tibia");
  const { measures } = (await shared.call("/info")).json;
  await expect
    .poll(() => page.locator("dd", { hasText: /\d|none/ }).count(), { timeout: 30_000 })
    .toBe(measures.length);
  await textOf(page.locator("dl div", { hasText: /^path/ })).toMatch(/0\.333/);
  await textOf(page.locator(".tree")).toMatch(/Bone.*Femur\s+Tibia.*2 links/s);
});

it("Teach labels with one key each, skips, undoes and exports, behind a token", async () => {
  const token = "0123456789abcdef";
  const page = await open(await serve({ token }), "teach");
  await page.getByLabel("Token").fill("wrong");
  await page.keyboard.press("Enter");
  await textOf(page.getByRole("alert")).toContain("not the server's token");
  await page.getByLabel("Token").fill(token);
  await page.keyboard.press("Enter");
  await choose(page, "Load documents", example("labelled.jsonl"));
  await button(page, "discharge 0 of 24").press("Enter");

  const card = page.getByRole("region", { name: "Labelling" });
  const shown = () => card.locator(".context").innerText();
  async function press(key, progress) {
    await page.keyboard.press(key);
    await textOf(card.getByRole("status")).toBe(progress);
  }
  const first = await shown();
  await press("s", "0 of 24 labelled, 1 skipped");
  expect(await shown()).not.toBe(first);
  await press("u", "0 of 24 labelled");
  await press("n", "1 of 24 labelled");
  await press("u", "0 of 24 labelled");
  expect(await shown()).toBe(first);
  const given = [];
  while (given.length < 8) {
    const context = await shown();
    const { text, sense } = DISCHARGES.find((use) => use.text === context);
    const choice = card.getByRole("button", { name: shared.annotator.kb.concept(sense).name });
    await press(await choice.locator("kbd").innerText(), `${given.push({ text, sense })} of 24 labelled`);
  }
  await textOf(card).toMatch(/\d+%\s+cross-validated/);

  await page.reload();
  await button(page, "discharge 8 of 24").waitFor();
  const instances = jsonLines(readFileSync(await exported(page, "Export labels"), "utf8"));
  expect(new Set(instances.map(({ text, sense }) => ({ text, sense })))).toEqual(new Set(given));
  expect((await readModel(await exported(page, "Export model"))).terms).toMatchObject([{ term: "discharge", uses: 8 }]);
});

it("shows markup in text, terms and definitions as text, in every view", async () => {
  const markup = "<b class=stray>bold</b> &amp;";
  const path = scratch();
  const rows = [1, 2].flatMap((n) => [`<L/${n}>,Kind ${n} ${markup},Means ${markup},L0`, `<L/${n}>,zorblax,,`]);
  writeFileSync(path("terms.csv"), ["id,term,definition,parents", `L0,Top ${markup},,`, ...rows].join("\n"));
  await buildKnowledgeBase([path("terms.csv")], path("terms.db"));
  const server = await serve({ annotator: await Annotator.open({ kb: path("terms.db") }) });
  const page = await open(server, "annotate");
  const text = `A zorblax ${markup}`;
  await annotate(page, text);
  await button(page, "zorblax").click();
  await textOf(page.getByRole("region", { name: "Result" })).toContain(text);
  await textOf(page.getByRole("complementary")).toContain(`Means ${markup}`);

  await page.getByRole("link", { name: "Explore" }).click();
  await pick(page, "First", "kind 1");
  await pick(page, "Second", "kind 2");
  await textOf(page.locator(".ancestor")).toBe(`Top ${markup}`);

  await page.getByRole("link", { name: "Teach" }).click();
  await choose(page, "Load documents", file("note.txt", text));
  await button(page, "zorblax 0 of 1").click();
  await textOf(page.locator(".context")).toBe(text);
  expect(await page.locator(".stray").count()).toBe(0);

  await server.close();
  await page.keyboard.press("1");
  await textOf(page.getByRole("alert")).toContain("does not answer");
  await textOf(page.getByRole("region", { name: "Labelling" })).toContain("0 of 1 labelled");
});
