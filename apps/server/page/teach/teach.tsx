import { useEffect, useState } from "preact/hooks";
import type { Added, Lesson, TeachTerms } from "../../src/api/responses.js";
import { download, get, upload } from "../api.js";
import { useJob } from "../hooks.js";
import { counted, DropZone, Empty, FileButton, Problem } from "../parts.js";
import { Labelling } from "./labelling.js";

const MAX_LISTED = 200;

async function store(files: File[]): Promise<string> {
  const total = { documents: 0, repeated: 0, uses: 0 };
  for (const file of files) {
    const added = await upload<Added>("/teach/documents", file);
    for (const field of ["documents", "repeated", "uses"] as const) total[field] += added[field];
  }
  const repeats = total.repeated > 0 ? ` Left out ${counted(total.repeated, "repeat")}.` : "";
  return `Added ${counted(total.documents, "document")}, with ${counted(total.uses, "ambiguous use")}.${repeats}`;
}

function TermList({
  terms,
  chosen,
  onChoose,
}: {
  terms: TeachTerms["terms"];
  chosen?: string;
  onChoose(term: string): void;
}) {
  const [filter, setFilter] = useState("");
  const matching = terms.filter(({ term }) => term.toLowerCase().includes(filter.trim().toLowerCase()));
  return (
    <>
      <label>
        Ambiguous terms
        <input type="search" placeholder="Filter" onInput={(event) => setFilter(event.currentTarget.value)} />
      </label>
      <ul class="terms">
        {matching.slice(0, MAX_LISTED).map(({ term, uses, labelled }) => (
          <li key={term}>
            <button type="button" aria-pressed={term === chosen} onClick={() => onChoose(term)}>
              {term} <span class="quiet figure">{`${labelled} of ${uses}`}</span>
            </button>
          </li>
        ))}
        {matching.length > MAX_LISTED && <li class="quiet">Filter to see the other {matching.length - MAX_LISTED}.</li>}
        {matching.length === 0 && <li class="quiet">No term matches.</li>}
      </ul>
    </>
  );
}

export function Teach({ active }: { active: boolean }) {
  const stored = useJob<TeachTerms>();
  const action = useJob<string>();
  const [chosen, setChosen] = useState<string>();
  const refresh = () => stored.run(() => get("/teach/terms"));
  useEffect(() => {
    if (active) refresh();
  }, [active]);

  const load = (files: File[]) => action.run(() => store(files)).then(refresh);
  const save = (path: string, name: string) => action.run(() => download(path, name).then(() => `Exported ${name}.`));
  /** The list keeps its order while a term is being labelled. */
  const count = ({ term, labelled }: Lesson) =>
    stored.run(
      async () =>
        stored.value && { ...stored.value, terms: terms.map((it) => (it.term === term ? { ...it, labelled } : it)) },
    );
  const { terms = [], documents = 0, file } = stored.value ?? {};
  const nothingLabelled = !terms.some(({ labelled }) => labelled > 0);

  return (
    <DropZone label="Teach" onFiles={load}>
      {chosen === undefined ? (
        <div class="card">
          <Empty
            title={
              terms.length > 0 ? "Pick a term" : documents > 0 ? "No ambiguous term was found" : "Load some documents"
            }
          >
            cuikit finds the terms that have several senses, asks about the uses that it is least sure of, and learns
            from each answer. Drop text, JSON Lines, CSV or PubMed files here.
          </Empty>
        </div>
      ) : (
        <Labelling key={`${documents} ${chosen}`} term={chosen} active={active} onLesson={count} />
      )}
      <aside class="card" aria-label="Documents and terms">
        <div class="actions">
          <FileButton multiple onFiles={load}>
            Load documents
          </FileButton>
          <span class="quiet">{counted(documents, "document")}</span>
        </div>
        <output class="quiet">{action.busy ? "Working…" : !action.error && action.value}</output>
        <Problem error={action.error ?? stored.error} />
        {terms.length > 0 && <TermList terms={terms} chosen={chosen} onChoose={setChosen} />}
        <div class="actions">
          <button type="button" disabled={nothingLabelled} onClick={() => save("/teach/instances", "labels.jsonl")}>
            Export labels
          </button>
          <button type="button" disabled={nothingLabelled} onClick={() => save("/teach/model", "taught.model")}>
            Export model
          </button>
        </div>
        {file && (
          <p class="quiet">
            Passages and labels are kept in <span class="code">{file}</span>
          </p>
        )}
      </aside>
    </DropZone>
  );
}
