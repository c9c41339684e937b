/** Prints records as MetaMap does, for round trips. */
const STATUS = { kept: 0, excluded: 1, pruned: 2 };
const yesOrNo = (flag) => (flag ? "yes" : "no");

const atom = (text) => (/^[a-z]\w*$/.test(text) ? text : `'${text.replace(/['\\]/g, "\\$&")}'`);
const string = (text) => `"${text.replaceAll("\\", "\\\\").replaceAll('"', '""')}"`;
const list = (items, write = atom) => `[${items.map((item) => write(item))}]`;
const at = ({ start, length }) => `${start}/${length}`;
const matchMap = (m) => `[[${m.textStart},${m.textEnd}],[${m.conceptStart},${m.conceptEnd}],${m.variation}]`;
const ev = (c) =>
  `ev(${[-c.score, atom(c.cui), atom(c.matched), atom(c.preferred), list(c.matchedWords), list(c.semanticTypes), list(c.matchMaps, matchMap), yesOrNo(c.isHead), yesOrNo(c.isOvermatch), list(c.sources), list(c.positions, at), STATUS[c.status], +c.negated]})`;
const unit = (u) =>
  `${u.type}([inputmatch(${list(u.inputMatch)}),${u.partOfSpeech ? `tag(${u.partOfSpeech}),` : ""}tokens(${list(u.tokens)})])`;
const aa = (a) =>
  `${string(a.short)}*${string(a.long)}*(${[a.shortTokens, a.shortLength, a.longTokens, a.longLength]},${a.position.start}:${a.position.length})*${list(a.cuis)}`;
const negation = (n) =>
  `negation(${[n.type, atom(n.trigger), list(n.triggerPositions, at), list(n.concepts, (c) => `${atom(c.cui)}:${atom(c.matched)}`), list(n.conceptPositions, at)]})`;

const prolog = (record) => [
  `args(${atom(record.command)},${list(record.options, ({ name, value }) => `${name}-${value ? atom(value) : "[]"}`)}).`,
  `aas(${list(record.abbreviations, aa)}).`,
  `neg_list(${list(record.negations, negation)}).`,
  ...record.utterances.flatMap((u) => [
    `utterance(${atom(`${u.documentId}.${u.section}.${u.number}`)},${string(u.text)},${at(u.position)}).`,
    ...u.phrases.flatMap((p) => [
      `phrase(${atom(p.text)},${list(p.syntax, unit)},${at(p.position)}).`,
      `candidates(${list(p.candidates, ev)}).`,
      `mappings(${list(p.mappings, (m) => `map(${-m.score},${list(m.candidates, ev)})`)}).`,
    ]),
    "'EOU'.",
  ]),
];

const positions = (all) => all.map(({ start, length }) => ({ StartPos: start, Length: length }));
const candidate = (c) => ({
  CandidateScore: -c.score,
  CandidateCUI: c.cui,
  CandidateMatched: c.matched,
  CandidatePreferred: c.preferred,
  MatchedWords: c.matchedWords,
  SemTypes: c.semanticTypes,
  MatchMaps: c.matchMaps.map((m) => ({
    TextMatchStart: m.textStart,
    TextMatchEnd: m.textEnd,
    ConcMatchStart: m.conceptStart,
    ConcMatchEnd: m.conceptEnd,
    LexVariation: m.variation,
  })),
  IsHead: yesOrNo(c.isHead),
  IsOverMatch: yesOrNo(c.isOvermatch),
  Sources: c.sources,
  ConceptPIs: positions(c.positions),
  Status: STATUS[c.status],
  Negated: +c.negated,
});
const phrase = (p) => ({
  PhraseText: p.text,
  SyntaxUnits: p.syntax.map((u) => ({
    SyntaxType: u.type,
    InputMatch: u.inputMatch.join(" "),
    LexCat: u.partOfSpeech,
    Tokens: u.tokens,
  })),
  PhraseStartPos: p.position.start,
  PhraseLength: p.position.length,
  Candidates: p.candidates.map(candidate),
  Mappings: p.mappings.map((m) => ({ MappingScore: -m.score, MappingCandidates: m.candidates.map(candidate) })),
});
const tree = (record) => ({
  CmdLine: { Command: record.command, Options: record.options.map((o) => ({ OptName: o.name, OptValue: o.value })) },
  AAs: record.abbreviations.map((a) => ({
    AAText: a.short,
    AAExp: a.long,
    AATokenNum: a.shortTokens,
    AALen: a.shortLength,
    AAExpTokenNum: a.longTokens,
    AAExpLen: a.longLength,
    AAStartPos: a.position.start,
    AACUIs: a.cuis,
  })),
  Negations: record.negations.map((n) => ({
    NegType: n.type,
    NegTrigger: n.trigger,
    NegTriggerPIs: positions(n.triggerPositions),
    NegConcepts: n.concepts.map((c) => ({ NegConcCUI: c.cui, NegConcMatched: c.matched })),
    NegConcPIs: positions(n.conceptPositions),
  })),
  Utterances: record.utterances.map((u) => ({
    PMID: u.documentId,
    UttSection: u.section,
    UttNum: u.number,
    UttText: u.text,
    UttStartPos: u.position.start,
    UttLength: u.position.length,
    Phrases: u.phrases.map(phrase),
  })),
});

function element(name, value) {
  if (value === undefined) return "";
  const item = name === "MappingCandidates" ? "Candidate" : name.slice(0, -1);
  if (Array.isArray(value))
    return `<${name} Count="${value.length}">${value.map((one) => element(item, one)).join("")}</${name}>`;
  if (typeof value !== "object")
    return `<${name}>${String(value).replace(/[<>&]/g, (c) => `&#${c.charCodeAt(0)};`)}</${name}>`;
  return `<${name}>${Object.entries(value)
    .map((field) => element(...field))
    .join("")}</${name}>`;
}

const PROLOGUE = '<?xml version="1.0" encoding="UTF-8"?>\n<!DOCTYPE MMOs SYSTEM "MMOtoXML_v5.dtd">\n';
const asStrings = (_, value) => (typeof value === "number" ? String(value) : value);

export const WRITERS = {
  prolog: (records) => records.map((record) => `${prolog(record).join("\n")}\n`).join(""),
  xml: (records) => records.map((record) => `${PROLOGUE}<MMOs>${element("MMO", tree(record))}</MMOs>\n`).join(""),
  json: (records) =>
    `{"AllDocuments":[\n${records.map((record) => JSON.stringify({ Document: tree(record) }, asStrings)).join(",\n")}\n]}\n`,
};
