import type { Concept, Info, Mention } from "../../src/api/responses.js";
import { ApiError, get } from "../api.js";
import { useLoaded } from "../hooks.js";
import { Bar, Problem, percent } from "../parts.js";
import { groupOf } from "./marked-text.js";

const STATES = { negated: "Negated", uncertain: "Uncertain", historical: "In the past", otherPerson: "Someone else" };

function Definition({ id }: { id: string }) {
  const { value, error, busy } = useLoaded(id, () => get<Concept>(`/concepts/${encodeURIComponent(id)}`));
  // A model's sense may be one that the knowledge base lacks.
  if (error && !(error instanceof ApiError && error.code === "UNKNOWN_CONCEPT")) return <Problem error={error} />;
  const text = value?.definitions[0]?.text;
  return <p class={text ? "meaning" : "quiet"}>{text ?? (busy ? "…" : "The knowledge base has no definition.")}</p>;
}

export function Details({ info, mention, onClose }: { info: Info; mention: Mention; onClose(): void }) {
  const { concept, name, codes, alternatives, evidence = [] } = mention;
  const types = info.semanticTypes.filter(({ id }) => mention.semanticTypes.includes(id));
  // A word and the concept of the same name read as one.
  const words = new Map(evidence.map(({ text }) => [text.toLowerCase(), text]));
  return (
    <>
      <button type="button" class="close" aria-label="Close" onClick={onClose}>
        ×
      </button>
      <div>
        <h2>{name}</h2>
        <p class="quiet code">{[concept, ...codes.slice(0, 4)].join(" · ")}</p>
      </div>
      <ul class="chips">
        {types.map(({ id, name }) => (
          <li key={id} data-group={groupOf(info, mention)}>
            {name}
          </li>
        ))}
        {Object.entries(STATES).map(([field, label]) => mention[field] === true && <li class="state">{label}</li>)}
      </ul>
      <Definition id={concept} />
      <h3>{alternatives.length > 0 ? "Senses" : "Only sense"}</h3>
      <ol class="senses">
        {[mention, ...alternatives].map((sense) => (
          <li key={sense.concept} title={sense.concept}>
            <span>{sense.name ?? sense.concept}</span>
            <Bar share={sense.confidence} />
            <span class="figure">{percent(sense.confidence)}</span>
          </li>
        ))}
      </ol>
      {evidence.length > 0 && (
        <>
          <h3>Decided by</h3>
          <ul class="chips" aria-label="Decided by">
            {[...words].map(([key, text]) => (
              <li key={key}>{text}</li>
            ))}
          </ul>
        </>
      )}
    </>
  );
}
