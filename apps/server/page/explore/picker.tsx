import { useId, useState } from "preact/hooks";
import type { Found } from "../../src/api/responses.js";
import { get } from "../api.js";
import { useJob } from "../hooks.js";
import { Problem } from "../parts.js";

export type Picked = Found["concepts"][number];

const search = (q: string): Promise<Found> => get(`/concepts?${new URLSearchParams({ q, limit: "8" })}`);

/** A search box whose list the arrow keys move through, and Enter picks from. */
export function Picker({ label, picked, onPick }: { label: string; picked?: Picked; onPick(concept?: Picked): void }) {
  const id = useId();
  const [typed, setTyped] = useState("");
  const [place, setPlace] = useState(0);
  const [isOpen, setOpen] = useState(false);
  const { value, error, busy, run } = useJob<Found>();
  const options = (isOpen && !error && value?.concepts) || [];

  function type(text: string): void {
    setTyped(text);
    setPlace(0);
    setOpen(true);
    onPick(undefined);
    run(async () => (text.trim() ? search(text) : undefined));
  }
  function pick(concept?: Picked): void {
    if (concept === undefined) return;
    setOpen(false);
    onPick(concept);
  }
  /** Enter may come before the list for what has been typed. */
  async function pickFirst(): Promise<Found> {
    const found = await search(typed);
    pick(found.concepts[0]);
    return found;
  }
  function press(event: KeyboardEvent): void {
    if (event.key === "Escape") setOpen(false);
    if (event.key === "Enter" && typed.trim()) busy ? run(pickFirst) : pick(options[place]);
    if (event.key !== "ArrowDown" && event.key !== "ArrowUp") return;
    event.preventDefault();
    setOpen(true);
    setPlace(Math.max(0, Math.min(options.length - 1, place + (event.key === "ArrowDown" ? 1 : -1))));
  }

  return (
    <div class="picker">
      <label>
        {label}
        <input
          type="text"
          role="combobox"
          value={picked?.name ?? typed}
          maxLength={200}
          placeholder="A term, an id or a code"
          autocomplete="off"
          spellcheck={false}
          aria-autocomplete="list"
          aria-controls={id}
          aria-expanded={options.length > 0}
          aria-activedescendant={options.length > 0 ? `${id}-${place}` : undefined}
          onInput={(event) => type(event.currentTarget.value)}
          onKeyDown={press}
          onFocus={() => setOpen(!picked)}
          onBlur={() => setOpen(false)}
        />
      </label>
      <div id={id} role="listbox" aria-label={`Matches: ${label}`} hidden={options.length === 0}>
        {options.map((concept, i) => (
          <div
            key={concept.id}
            id={`${id}-${i}`}
            role="option"
            tabIndex={-1}
            aria-selected={i === place}
            onMouseDown={() => pick(concept)}
          >
            {concept.name} <span class="quiet">{concept.term === concept.name ? concept.id : concept.term}</span>
          </div>
        ))}
      </div>
      <output class="quiet code">{picked?.id ?? (value?.concepts.length === 0 && "No concept matches.")}</output>
      <Problem error={error} />
    </div>
  );
}
