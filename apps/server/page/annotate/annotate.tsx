import { useState } from "preact/hooks";
import type { Documents, Info, Mention } from "../../src/api/responses.js";
import { post, upload } from "../api.js";
import { useJob } from "../hooks.js";
import { DropZone, Empty, FileButton, Problem } from "../parts.js";
import { Details } from "./details.js";
import { type Annotated, MarkedText } from "./marked-text.js";

const EXAMPLE =
  "A retired teacher with asthma and atrial fibrillation (AF) caught a cold last week and still has a sore throat and a cough. She denies fever or chest pain. She uses albuterol as needed and takes warfarin for the AF. An X-ray of the lung shows no pneumonia.";
const MAX_LISTED = 1000;

function DocumentPicker({ documents, onPick }: { documents: Documents; onPick(text: string): void }) {
  const { length } = documents;
  return (
    <label class="inline">
      {length > MAX_LISTED ? `Document (first ${MAX_LISTED} of ${length})` : "Document"}
      <select onChange={(event) => onPick(documents[event.currentTarget.selectedIndex].text)}>
        {documents.slice(0, MAX_LISTED).map(({ id }, i) => (
          <option key={i}>{id}</option>
        ))}
      </select>
    </label>
  );
}

export function Annotate({ info }: { info: Info }) {
  const [text, setText] = useState("");
  const [documents, setDocuments] = useState<Documents>([]);
  const [selected, setSelected] = useState<Mention>();
  const { value: result, error, busy, run } = useJob<Annotated>();

  async function annotated(chosen: string): Promise<Annotated> {
    setText(chosen);
    const answer = await post<Annotated>("/annotate?explain=true", { text: chosen });
    setSelected(undefined);
    return answer;
  }
  function annotateOwn(own: string): void {
    setDocuments([]);
    if (own.trim()) run(() => annotated(own));
  }
  const open = ([file]: File[]) =>
    run(async () => {
      setDocuments([]);
      const read = await upload<Documents>("/read", file);
      setDocuments(read);
      return annotated(read[0].text);
    });

  return (
    <DropZone label="Annotate" onFiles={open}>
      <div class="stack">
        <div class="card">
          <label>
            Text
            <textarea
              rows={4}
              value={text}
              spellcheck={false}
              autocomplete="off"
              placeholder="Paste a note or an abstract, or drop a file here. Ctrl+Enter annotates."
              onInput={(event) => setText(event.currentTarget.value)}
              onKeyDown={(event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && annotateOwn(text)}
            />
          </label>
          <div class="actions">
            <button type="button" class="primary" disabled={!text.trim()} onClick={() => annotateOwn(text)}>
              Annotate
            </button>
            <FileButton onFiles={open}>Open a file</FileButton>
            <button type="button" onClick={() => annotateOwn(EXAMPLE)}>
              Try an example
            </button>
            {documents.length > 1 && <DocumentPicker documents={documents} onPick={(it) => run(() => annotated(it))} />}
            <output class="quiet">{busy && "Working…"}</output>
          </div>
          <Problem error={error} />
        </div>
        {result && !error && <MarkedText info={info} document={result} selected={selected} onSelect={setSelected} />}
      </div>
      <aside
        class={selected && !error ? "card details chosen" : "card details"}
        aria-label="Details"
        aria-live="polite"
      >
        {selected && !error ? (
          <Details info={info} mention={selected} onClose={() => setSelected(undefined)} />
        ) : (
          <Empty title={result?.mentions.length && !error ? "Select a mention" : "No mentions yet"}>
            Each shows its definition, its other senses and the words that decided. The arrow keys move between them.
          </Empty>
        )}
      </aside>
    </DropZone>
  );
}
