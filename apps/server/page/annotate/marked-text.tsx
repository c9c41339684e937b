import { Fragment } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Info, Mention } from "../../src/api/responses.js";
import { counted } from "../parts.js";

export interface Annotated {
  text: string;
  mentions: Mention[];
}

interface Props {
  info: Info;
  document: Annotated;
  selected?: Mention;
  onSelect(mention: Mention | undefined): void;
}

/** How many mentions are drawn at a time. */
const STEP = 1000;
const MOVES = new Map(Object.entries({ ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 }));

export const groupOf = ({ semanticTypes }: Info, mention: Mention): string =>
  semanticTypes.find(({ id }) => id === mention.semanticTypes[0])?.group ?? "none";

/** Each mention with the text before it. One that overlaps the last is drawn after it, in brackets. */
function layOut({ text, mentions }: Annotated) {
  const characters = Array.from(text);
  let at = 0;
  const pieces = [...mentions]
    .sort((a, b) => a.start - b.start || b.end - a.end)
    .map((mention) => {
      const overlaps = mention.start < at;
      const before = overlaps ? "" : characters.slice(at, mention.start).join("");
      if (!overlaps) at = mention.end;
      return { before, mention, overlaps };
    });
  return { pieces, rest: characters.slice(at).join("") };
}

export function MarkedText({ info, document, selected, onSelect }: Props) {
  const { pieces, rest } = useMemo(() => layOut(document), [document]);
  const groups = useMemo(() => new Set(document.mentions.map((mention) => groupOf(info, mention))), [info, document]);
  const [shown, setShown] = useState(STEP);
  const tabStop = selected ?? pieces[0]?.mention;

  function move(event: KeyboardEvent, from: number): void {
    if (event.key === "Escape") onSelect(undefined);
    const step = MOVES.get(event.key);
    if (step === undefined) return;
    event.preventDefault();
    const next = (event.currentTarget as HTMLElement).parentElement?.querySelectorAll("button")[from + step];
    next?.focus();
    next?.click();
  }

  return (
    <section class="card" aria-label="Result">
      <ul class="legend">
        <li>
          <output>
            {pieces.length > 0 ? counted(pieces.length, "mention") : "No concept was found in this text."}
          </output>
        </li>
        {info.semanticGroups
          .filter(({ id }) => groups.has(id))
          .map(({ id, name }) => (
            <li key={id} class="swatch" data-group={id}>
              {name}
            </li>
          ))}
        {document.mentions.some(({ negated }) => negated) && <li class="negated">negated</li>}
      </ul>
      <p class="reading">
        {pieces.slice(0, shown).map(({ before, mention, overlaps }, i) => (
          <Fragment key={i}>
            {before}
            <button
              type="button"
              class={`mention${mention.negated ? " negated" : ""}${overlaps ? " overlaps" : ""}`}
              data-group={groupOf(info, mention)}
              title={mention.negated ? `${mention.name}, negated` : mention.name}
              aria-pressed={mention === selected}
              tabIndex={mention === tabStop ? 0 : -1}
              onClick={() => onSelect(mention)}
              onKeyDown={(event) => move(event, i)}
            >
              {mention.text}
            </button>
          </Fragment>
        ))}
        {pieces.length > shown ? " …" : rest}
      </p>
      {pieces.length > shown && (
        <button type="button" onClick={() => setShown(shown + STEP)}>
          Show more
        </button>
      )}
    </section>
  );
}
