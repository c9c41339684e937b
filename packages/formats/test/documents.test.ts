import { describe, expect, test } from "vitest";
import { detectFormat, documentFromRecord, readBrat } from "../src/index.js";
import { documents, input, written } from "./helpers.js";
import { SAMPLES } from "./samples.js";

describe("detection", () => {
  test.each(Object.entries(SAMPLES))("content shows %s, whatever the name", (name, text) => {
    expect(detectFormat(text, "export.txt").name).toBe(name);
  });

  test.each([
    "Fever, cough, text, id",
    "{see note} Fever began.",
    "[1] Fever began.",
    "<b>Fever</b> began.",
    "PMID- 123 was cited.",
    "BP|t|high today\nHR normal\n",
    "@relation to the patient: son",
    "Text\nFever began.",
    "The tag <head>Title</head> is HTML.",
    "",
  ])("prose stays text: %j", (text) => expect(detectFormat(text, "note").name).toBe("text"));

  test("XML of an unknown kind is refused", () => {
    expect(() => detectFormat('<?xml version="1.0"?><notes/>', "a.xml")).toThrow(/not XML of a known kind/);
  });
});

describe("JSONL", () => {
  test("offsets are code points in the file and indexes in the library", async () => {
    const [document] = await documents("jsonl", SAMPLES.jsonl);
    expect(document.mentions).toEqual([{ start: 6, end: 11, text: "fever", concept: "C1" }]);
    expect(JSON.parse(written("jsonl", [document])).mentions[0]).toMatchObject({ start: 5, end: 10 });
  });

  test("other fields pass through exactly", async () => {
    const fields = '"n":[1.0,-0,1e400,9007199254740993,2],"s":"\\"1.0\\\\","__proto__":{"a":null}';
    const line = `{"id":12345678901234567890,"text":"a",${fields},"mentions":[]}\n`;
    const [document] = await documents("jsonl", line);
    expect(document.id).toBe("12345678901234567890");
    expect(written("jsonl", [structuredClone(document)])).toBe(line);
  });

  test("a title and an abstract are joined by one space", () => {
    const document = documentFromRecord({ pmid: 5, title: "Gout.", abstract: "It hurts." });
    expect(document).toMatchObject({ id: "5", text: "Gout. It hurts.", title: { start: 0, end: 5 } });
  });

  test("a field whose name is needed is renamed, not lost", () => {
    const record = { id: 1, key: "k", text: "short", body: "Fever." };
    const document = documentFromRecord(record, { idColumn: "key", textColumns: ["body"] });
    expect(document).toEqual({ id: "k", text: "Fever.", fields: { source_id: 1, key: "k", source_text: "short" } });
  });

  test.each([
    '{"id":2,"text":secret}',
    '{"id":2,"body":"secret"}',
    '{"id":2,"text":null}',
    '["secret"]',
    '{"id":2,"text":"secret","mentions":[{"start":0,"end":7}]}',
    `{"id":2,"text":"secret","a":${"[".repeat(300)}${"]".repeat(300)}}`,
  ])("bad record %# is placed, not quoted, and can be skipped", async (bad) => {
    const text = `{"id":1,"text":"a"}\n\n${bad}\n{"id":3,"text":"c"}\n`;
    await expect(documents("jsonl", text)).rejects.toThrow(/^f:3: (?!.*secret)/);
    expect((await documents("jsonl", text, { onBad() {} })).map(({ id }) => id)).toEqual(["1", "3"]);
  });
});

describe("tables", () => {
  test("other columns are kept", async () => {
    const [first] = await documents("csv", SAMPLES.csv);
    expect(first).toEqual({ id: "1", text: 'Fever, then "chills".', fields: { ward: "A" } });
  });

  test("columns are chosen by name, and rows are numbered if there is no id", async () => {
    const found = await documents("csv", "History;Plan\nGout.;Rest.\n", { textColumns: ["history", "plan"] });
    expect(found).toMatchObject([{ id: "1", text: "Gout. Rest." }]);
    await expect(documents("csv", "a,b\n1,2\n")).rejects.toThrow(/--text-column/);
  });

  test("a row for each mention, in which no text is a formula", () => {
    const mentions = [{ start: 0, end: 4, text: "=1+1", concept: "C1", confidence: 1 / 3 }];
    const rows = written("csv", [
      { id: "@a", text: "=1+1", mentions, fields: { "+n": -5 } },
      { id: "b", text: "=1+1", mentions, fields: { late: "x" } },
    ]).split("\n");
    expect(rows[0]).toMatch(/^id,start,end,text,concept,.*,'\+n,otherFields$/);
    expect(rows[1]).toBe("'@a,0,4,'=1+1,C1,,,,0.3333,,,,,,-5,");
    expect(rows[2]).toContain('"{""late"":""x""}"');
  });
});

test("the terminal view holds no control characters", () => {
  const mention = { start: 0, end: 3, text: "a\u001b[2J\u202e", name: "N\u009b", concept: "C1", negated: true };
  const view = written("table", [{ id: "n\u0007", text: "abc", mentions: [mention] }]);
  expect(view).toMatch(/0-3 .* C1 .* negated/);
  expect(view.replaceAll("\n", "")).not.toMatch(/[\p{Cc}\p{Cf}]/u);
});

describe("citations", () => {
  test("MEDLINE", async () => {
    expect(await documents("medline", SAMPLES.medline)).toMatchObject([
      { id: "21", text: "A long title. An abstract.", fields: { year: "2001", doi: "10.1/x", mesh: ["Gout"] } },
      { id: "22", text: "Only a title." },
    ]);
  });

  test("PubMed XML", async () => {
    const [article, book] = await documents("pubmed", SAMPLES.pubmed);
    expect(article.text).toBe("CO2 in mice. AIM: To see β. RESULT: We saw.");
    expect(article.sections[1]).toEqual({ start: 28, end: 43, heading: "RESULT" });
    expect(book).toMatchObject({ id: "32", text: "A book" });
  });

  test("JATS", async () => {
    expect(await documents("jats", SAMPLES.jats)).toMatchObject([
      {
        id: "PMC41",
        text: "On gout Short.\n\nMethods\n\nOne [1].\n\na b",
        sections: [{ start: 16, end: 38, heading: "Methods" }],
      },
    ]);
  });
});

describe("labelled mentions", () => {
  test("PubTator", async () => {
    const [document] = await documents("pubtator", SAMPLES.pubtator);
    expect(document.mentions).toEqual([
      { start: 12, end: 17, text: "fever", concept: "C0015967", label: "Disease" },
      { start: 18, end: 35, text: "Knee and hip pain", concept: "D1", concepts: ["D1", "D2"], label: "Composite" },
      { start: 0, end: 4, text: "Gout", label: "Disease" },
      { start: 0, end: 4, text: "Gout", concept: "c|SUB|G|12|C", label: "Variant" },
    ]);
    expect(await documents("pubtator", SAMPLES.pubtator.replaceAll("\n", "  \n"))).toEqual([document]);
    expect(written("pubtator", [document])).toContain("11\tCID\tD1\tD2\n");
    await expect(documents("pubtator", SAMPLES.pubtator.replace("11\t16", "10\t15"))).rejects.toThrow(/^f:3: /);
  });

  test("BioC, with offsets in code points or in bytes", async () => {
    const [document] = await documents("bioc", SAMPLES.bioc);
    expect(document.text).toBe("Knee or hip pain β heart failure (HF)");
    expect(document.mentions[0]).toMatchObject({ concept: "D1", end: 16, pieces: [{ end: 4 }, { start: 12 }] });
    expect(document.abbreviations).toEqual([{ short: { start: 34, end: 36 }, long: { start: 19, end: 32 } }]);
  });

  test("brat", async () => {
    const lines = "N1\tReference T1 MESH:D1\tKnee pain\nT1\tDisease 0 4;12 16\tKnee pain\nA1\tNegation T1\n";
    const { mentions } = await readBrat(input("Knee or hip pain"), input(lines));
    expect(mentions).toMatchObject([{ concept: "MESH:D1", label: "Disease", negated: true, start: 0, end: 16 }]);
    await expect(readBrat(input("Other text, as long"), input(lines, "a.ann"))).rejects.toThrow(/^a.ann:2: /);
  });

  test("MMI groups the places of each trigger", () => {
    const text = "Gout. No gout, gout (GT).";
    const at = (start, negated) => ({ start, end: start + 4, text: text.slice(start, start + 4), negated });
    const document = {
      id: "n|1",
      text,
      title: { start: 0, end: 5 },
      mentions: [at(0, false), at(9, true), at(15, true)].map((it) => ({ ...it, concept: "C1", name: "Gout" })),
      abbreviations: [{ short: { start: 21, end: 23 }, long: { start: 15, end: 19 } }],
    };
    const rank = () => [{ concept: "C1", score: 5.184, semanticTypes: ["dsyn"] }];
    expect(written("mmi", [document], { rank }).split("\n")).toEqual([
      'n 1|MMI|5.18|Gout|C1|[dsyn]|["Gout"-ti-1-"Gout"-UNKNOWN-0,"Gout"-ab-1-"gout"-UNKNOWN-1]|TI;AB|0/4;[9/4],[15/4]|',
      "n 1|AA|GT|gout|1|2|1|4|21:2",
      "",
    ]);
  });
});

test("a line of metadata that starts with Title is no header", async () => {
  const read = await documents("csv", "Title,Ward notes\nAuthor,Ward 3\n\nid,text\nn1,Fever.\n");
  expect(read).toEqual([{ id: "n1", text: "Fever." }]);
});

test("a long field of concept ids is read in linear time", async () => {
  const [{ mentions }] = await documents("pubtator", `1|t|a\n1|a|b\n1\t0\t1\ta\tX\t${"0".repeat(1e6)}:|x\n`);
  expect(mentions[0].concept).toHaveLength(1e6 + 3);
});

test.each([
  ["Ward notes,,\n,,\nid,text,ward\nn1,Fever.,A\n", "csv"],
  ["sep=;\nid;text\nn1;Fever.\n", "csv"],
  ["id, text\nn1, Fever.\n", "csv"],
  ["Ward notes\n\nid\ttext\nn1\tFever.\n", "tsv"],
  ["Orders so far:\nID|Title\n1|Chest film\n", "text"],
  ["Bring your ID, text, or call.\nFever is gone.\n", "text"],
  ["Fever.\n| ID | Text |\n|---|---|\n", "text"],
  ["Call, text, ID\nFever is gone.\n", "text"],
])("without a name, %j is %s", (head, name) => expect(detectFormat(head).name).toBe(name));
