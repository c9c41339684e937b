import { Command, Option } from "commander";
import {
  type AnnotatorFlags,
  addMappingFlags,
  addModelFlags,
  explainOption,
  openAnnotator,
} from "../annotator-flags.js";
import { tuneForBatches } from "../compiler.js";
import { workerFile } from "../jobs/worker-file.js";
import { addMethodFlags } from "../method-flags.js";
import { note } from "../output.js";
import { integerFrom, list } from "../parse-flags.js";

interface ServeFlags extends AnnotatorFlags {
  port?: number;
  host?: string;
  token?: string;
  allowHost?: string[];
  labels?: string;
  jobs?: number;
}

const EXAMPLES = `
Examples:
  cuikit serve
  cuikit serve --kb mesh.db --model taught.model --port 9000
  CUIKIT_TOKEN=$(cat token.txt) cuikit serve --host 0.0.0.0
  curl localhost:8420/annotate -d '{"id": "n1", "text": "No fever, only a cold."}'`;

/** Takes over from the command's usual handlers, which exit at once. A second signal still does. */
function stopSignal(): Promise<void> {
  const signals = ["SIGINT", "SIGTERM"] as const;
  return new Promise((resolve) => {
    function stop(): void {
      for (const signal of signals) process.off(signal, stop);
      resolve();
    }
    for (const signal of signals) process.removeAllListeners(signal).on(signal, stop);
  });
}

async function serve(flags: ServeFlags): Promise<void> {
  tuneForBatches();
  const { startServer } = await import("@cuikit/server");
  const { port, host, labels, jobs } = flags;
  const server = await startServer({
    annotator: await openAnnotator(flags),
    ...{ port, host, labels, jobs },
    token: flags.token || undefined,
    allowedHosts: flags.allowHost,
    worker: new URL(workerFile()),
    onFailure: note,
  });
  const stopping = stopSignal();
  process.stdout.write(`${server.url}\n`);
  note("Open that address in a browser. /openapi.json describes the API. Ctrl+C stops the server.");
  await stopping;
  await server.close();
}

export function serveCommand(): Command {
  const command = new Command("serve")
    .description("Start the HTTP API and the web page, and print their address.")
    .option("-p, --port <number>", "the port; 0 picks a free one (default: 8420)", integerFrom(0, 65535))
    .option("--host <address>", "the address; any but loopback needs a token (default: 127.0.0.1)")
    .addOption(
      new Option("--token <text>", "what clients must send; the variable keeps it out of `ps`").env("CUIKIT_TOKEN"),
    )
    .option("--allow-host <list>", "the names that the server goes by, as through a proxy; needs a token", list)
    .option("--labels <file>", "where Teach keeps its labels (default: labels.db in your data folder)")
    .option("--encoding <name>", "the encoding of --abbreviations (default: utf-8)")
    .option("-j, --jobs <count>", "how many cores to use (default: all, up to 8)", integerFrom(1, 256));
  addMappingFlags(addModelFlags(command)).addOption(explainOption());
  return addMethodFlags(command, "how senses are chosen (default: unsupervised)")
    .addHelpText("after", EXAMPLES)
    .action(serve);
}
