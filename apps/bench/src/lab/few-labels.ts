/** How accuracy grows with the labels. */
import { foldsOf } from "@cuikit/annotator";
import { mean } from "@cuikit/classifiers";
import { chooseNext } from "@cuikit/server";
import type { Disambiguator, Instance, Split } from "@cuikit/text";
import { knowledgeBaseAt, willReread } from "./loaded.js";
import { type MethodSpec, methodOf } from "./methods.js";
import { halves, unlabelled } from "./protocols.js";
import { chosenTerms, type Material, type TermResult, type Trial } from "./trial.js";

/** The number of right answers in each split's test part. */
function rightIn(method: Disambiguator, uses: readonly Instance[], splits: readonly Split[]): number[] {
  const decisions =
    method.crossValidate?.(uses, splits) ??
    splits.map(({ train, test }) => {
      const trained = method.train?.(Array.from(train, (row) => uses[row])) ?? method;
      return Array.from(test, (row) => trained.disambiguate(unlabelled(uses[row])));
    });
  return splits.map(({ test }, i) => test.filter((row, k) => decisions[i][k].sense === uses[row].sense).length);
}

function firstOfEachSense(uses: readonly Instance[], rows: Int32Array, count: number): Int32Array {
  const seen = new Map<string | undefined, number>();
  return rows.filter((row) => {
    const before = seen.get(uses[row].sense) ?? 0;
    seen.set(uses[row].sense, before + 1);
    return before < count;
  });
}

/** For each size, ten folds whose training parts keep that many random labels of each sense. */
export async function learningCurve(material: Material, trial: Trial, sizes: number[]): Promise<TermResult[][]> {
  const method = await methodOf(knowledgeBaseAt(material.kb), trial);
  const curve = sizes.map((): TermResult[] => []);
  for (const uses of await chosenTerms(material, trial)) {
    const folds = foldsOf(uses, { seed: material.seed });
    if (folds.length === 0) continue;
    const splits = sizes.flatMap((size) =>
      folds.map(({ train, test }) => ({ train: firstOfEachSense(uses, train, size), test })),
    );
    const right = rightIn(method, uses, splits);
    for (const [i, results] of curve.entries()) {
      const perFold = mean(right.slice(i * folds.length, (i + 1) * folds.length));
      results.push({ term: uses[0].term, accuracy: (100 * perFold * folds.length) / uses.length });
    }
  }
  return curve;
}

function leastCertainFirst(method: Disambiguator, pool: readonly Instance[], count: number): number[] {
  const order: number[] = [];
  const open = [...pool.keys()];
  const hidden = pool.map(unlabelled);
  while (order.length < count && open.length > 0) {
    const labelled = order.map((row) => pool[row]);
    const { place = 0 } =
      chooseNext(
        method,
        labelled,
        open.map((row) => hidden[row]),
      ) ?? {};
    order.push(...open.splice(place, 1));
  }
  return order;
}

/** The mean accuracy on one half of each term after 1 to `count` labels from the other, in either order. */
export async function labellingOrder(
  material: Material,
  trial: MethodSpec & { every: number },
  count: number,
): Promise<{ leastCertain: number; random: number }[]> {
  const method = await methodOf(knowledgeBaseAt(material.kb), trial);
  const perTerm = (await chosenTerms(material, trial)).map((uses) => {
    const [pool, unseen] = halves(uses, material.seed);
    willReread(pool);
    const test = Int32Array.from(unseen.keys(), (row) => pool.length + row);
    const splits = [leastCertainFirst(method, pool, count), [...pool.keys()]].flatMap((order) =>
      Array.from({ length: count }, (_, last) => ({ train: Int32Array.from(order.slice(0, last + 1)), test })),
    );
    return rightIn(method, [...pool, ...unseen], splits).map((right) => (100 * right) / test.length);
  });
  const at = (place: number): number => mean(perTerm.map((accuracies) => accuracies[place]));
  return Array.from({ length: count }, (_, i) => ({ leastCertain: at(i), random: at(count + i) }));
}
