#!/usr/bin/env node
import { constants } from "node:os";
import { CuikitError } from "@cuikit/text";
import { errorCode, fileError } from "@cuikit/text/io";
import { createProgram } from "./program.js";

function report(error: unknown): void {
  const message = error instanceof CuikitError ? error.message : error instanceof Error ? error.stack : String(error);
  process.stderr.write(`cuikit: ${message}\n`);
  process.exitCode = 1;
}

// A reader that has seen enough, such as `head`, closes the pipe. That is no failure.
process.stdout.on("error", (error) => {
  if (errorCode(error) !== "EPIPE") report(fileError(error, "standard output"));
  process.exit();
});

function exitOnSignals(): void {
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
    if (process.listenerCount(signal) === 0) process.once(signal, () => process.exit(128 + constants.signals[signal]));
  }
}
// Leaving through `exit` removes any partly written file. But a handler has to wait for a long computation, so signals
// keep their instant default until there is something to remove. A container's first process has no such default.
process.on("newListener", (event) => event === "exit" && exitOnSignals());
if (process.pid === 1) exitOnSignals();

await createProgram().parseAsync().catch(report);
