import fc from "fast-check";
import { expect, test } from "vitest";
import { inOrder } from "../src/jobs/in-order.js";
import { fullTasks, tasksOf } from "../src/jobs/tasks.js";

const doubling = { name: "annotate", setup: () => ({}), run: (task: number) => 2 * task };

test("nothing is read until the last result has been taken, and an error comes after the results before it", async () => {
  let read = 0;
  function* orders() {
    while (read < 3) yield { task: ++read, size: 1 };
    throw new Error("cut short");
  }
  const results = inOrder(orders(), doubling, { jobs: 1 });
  for (const task of [1, 2, 3]) expect([(await results.next()).value[1], read]).toEqual([2 * task, task]);
  await expect(results.next()).rejects.toThrow("cut short");
});

test("tasks hold every record once, in order", () => {
  fc.assert(
    fc.property(fc.array(fc.nat(200_000)), (lengths) => {
      const all = lengths.map((length, id) => ({ id, text: " ".repeat(length) }));
      expect([...tasksOf(all)].flatMap(({ task }) => task.map(({ id }) => id))).toEqual([...lengths.keys()]);
    }),
  );
});

test("small batches are joined into one task, which comes before a fault of the reader", async () => {
  async function* batches() {
    for (const text of ["a", "b", "c"]) yield [{ text }];
    throw new Error("cut short");
  }
  const tasks = fullTasks(batches());
  expect((await tasks.next()).value.task).toEqual([{ text: "a" }, { text: "b" }, { text: "c" }]);
  await expect(tasks.next()).rejects.toThrow("cut short");
});
