import { afterEach, expect, test, vi } from "vitest";
import { ProgressBar } from "../src/progress.js";

afterEach(() => vi.unstubAllEnvs());

function drawn(isTTY, ...steps) {
  vi.stubEnv("TERM", "xterm");
  const lines = [];
  let time = 0;
  const bar = new ProgressBar(
    { isTTY, columns: 80, write: (line) => lines.push(line.replace("\r\x1b[K", "")) },
    () => time,
  );
  for (const [at, progress] of steps) {
    time = at;
    bar.update(progress);
  }
  bar.clear();
  return lines;
}

const reading = (done) => ({ label: "reading", done, total: 8e6, unit: "bytes" });

test("the bar shows the share, the rate and the time left, and is wiped at the end", () => {
  expect(
    drawn(true, [0, reading(0)], [2000, reading(2e6)], [2001, reading(3e6)], [2002, { label: "merging" }]),
  ).toEqual(["reading  [#####---------------] 25%  1.0 MB/s  6 s left", "merging...", ""]);
});

test("without a total it shows the count", () => {
  const step = (done) => ({ label: "annotating", done, unit: "documents" });
  expect(drawn(true, [0, step(0)], [2000, step(12_000)])[0]).toBe("annotating  12,000 documents  6,000 documents/s");
});

test("nothing is written to a pipe, or for a short job", () => {
  expect(drawn(false, [0, reading(0)], [2000, reading(1)])).toEqual([]);
  expect(drawn(true, [0, reading(0)], [200, reading(8e6)])).toEqual([]);
});
