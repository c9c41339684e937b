import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Instance } from "@cuikit/text";
import type { KnowledgeBase } from "@cuikit/umls-core";
import { mainKnowledgeBase } from "./data/knowledge-bases.js";
import { checksum, DATA_SETS, locate, type SetName } from "./data/sets.js";
import { NotRun } from "./experiments/experiment.js";
import { knowledgeBaseAt, termsAt } from "./lab/loaded.js";
import type { UserMethod } from "./lab/methods.js";
import { Pool } from "./lab/pool.js";
import type { Material } from "./lab/trial.js";
import { Memo } from "./memo.js";

export interface BenchOptions {
  /** The folder of real data sets. Without it the run is a demonstration. */
  readonly data?: string;
  readonly kb?: string;
  readonly cache: string;
  /** The folder that the peers were installed in. Without it they are looked for on the PATH. */
  readonly peers?: string;
  readonly seed: number;
  readonly jobs: number;
  readonly methods: readonly UserMethod[];
  log(message: string): void;
}

/** What experiments work with: data, knowledge bases, threads and a scratch folder. Each is made on first use. */
export class Bench {
  readonly memo = new Memo();
  readonly pool: Pool;
  readonly demonstration: boolean;
  /** Of the peers that have run. */
  readonly versions = new Map<string, string>();
  private readonly used = new Set<SetName>();
  private readonly folder = mkdtempSync(join(tmpdir(), "cuikit-bench-"));

  constructor(readonly options: BenchOptions) {
    this.demonstration = options.data === undefined;
    this.pool = new Pool(options.jobs);
    process.once("exit", () => rmSync(this.folder, { recursive: true, force: true }));
  }

  scratch(name: string): string {
    return join(this.folder, name);
  }

  /** The size of a piece of work: smaller in a demonstration. */
  size(real: number, demonstration: number): number {
    return this.demonstration ? demonstration : real;
  }

  /** A figure from a paper. The demonstration set has nothing to do with it. */
  published<T>(figure: T): T | undefined {
    return this.demonstration ? undefined : figure;
  }

  has(set: SetName): boolean {
    return existsSync(locate(this.options.data, set) ?? "");
  }

  path(set: SetName): string {
    const path = locate(this.options.data, set);
    if (path === undefined) throw new NotRun(`The demonstration set has nothing in place of ${DATA_SETS[set].path}.`);
    if (!existsSync(path)) throw new NotRun(`The data folder lacks ${DATA_SETS[set].path}.`);
    this.used.add(set);
    return path;
  }

  checksum(set: SetName): Promise<string> {
    return this.memo.get(["checksum", set], () => checksum(this.path(set)));
  }

  async checksums(): Promise<Record<string, string>> {
    const sums = await Promise.all([...this.used].sort().map(async (set) => [set, await this.checksum(set)]));
    const { kb } = this.options;
    if (kb) sums.push(["--kb", await this.memo.get("own checksum", () => checksum(kb))]);
    return Object.fromEntries(sums);
  }

  kbPath(): Promise<string> {
    return this.memo.get("knowledge base", () => mainKnowledgeBase(this));
  }

  async kb(): Promise<KnowledgeBase> {
    return knowledgeBaseAt(await this.kbPath());
  }

  /** A sense-tagged set's instances, term by term. */
  terms(set: SetName, withoutNone = false): Promise<Instance[][]> {
    return termsAt(this.path(set), withoutNone);
  }

  /** What a job on another thread needs to work on a set. */
  async material(set: SetName): Promise<Material> {
    return { path: this.path(set), kb: await this.kbPath(), seed: this.options.seed };
  }
}
