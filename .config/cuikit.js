// `pnpm run cuikit`: brings the bundle up to date, then runs it in the folder where the user typed the command.
import { spawnSync } from "node:child_process";

const turbo = [".config/turbo.js", "run", "//#bundle", "--output-logs=errors-only"];
const { status, stdout, stderr } = spawnSync(process.execPath, turbo, { stdio: ["ignore", "pipe", "pipe"] });
if (status === 0) {
  process.chdir(process.env.INIT_CWD ?? ".");
  await import("../dist/main.mjs");
} else {
  process.stderr.write(`${stdout}${stderr}`);
  process.exitCode = 1;
}
