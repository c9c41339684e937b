export type ArffAttribute =
  | { readonly name: string; readonly type: "numeric" | "string" }
  | { readonly name: string; readonly type: "nominal"; readonly labels: readonly string[] }
  | { readonly name: string; readonly type: "date"; readonly format?: string }
  | { readonly name: string; readonly type: "relational"; readonly attributes: readonly ArffAttribute[] };

export interface ArffHeader {
  readonly relation: string;
  readonly attributes: readonly ArffAttribute[];
}

/** A number for a numeric attribute, `null` where it is missing, and otherwise the text: a label, string or date. */
export type ArffValue = number | string | null;

export interface ArffRow {
  /** One value for each attribute or, in a sparse row, for each of `indices`. */
  readonly values: ArrayLike<ArffValue>;
  /** The attributes that a sparse row names, strictly rising. The others are 0 or their first label, not missing. */
  readonly indices?: ArrayLike<number>;
  /** Absent means 1. */
  readonly weight?: number;
  /** The line that it was read from. */
  readonly line?: number;
}
