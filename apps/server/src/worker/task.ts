import type { Annotator } from "@cuikit/annotator";
import type { RouteName } from "../api/routes.js";

/** What each thread starts with. */
export interface WorkerSetup {
  readonly annotator: ReturnType<Annotator["forWorkers"]>;
  /** The path of the labels file. */
  readonly labels: string;
}

/** A request, not yet checked or parsed. */
export interface Task {
  readonly route: RouteName;
  readonly parameters: Readonly<Record<string, string>>;
  readonly body: Uint8Array<ArrayBuffer>;
}
