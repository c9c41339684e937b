import { useState } from "preact/hooks";
import type { Info, Score } from "../../src/api/responses.js";
import { post } from "../api.js";
import { useLoaded } from "../hooks.js";
import { Empty, Problem } from "../parts.js";
import { Paths } from "./paths.js";
import { type Picked, Picker } from "./picker.js";

const FAMILIES = Object.entries({
  profiles: "Concept profiles",
  path: "Paths",
  ancestors: "Shared ancestors",
  information: "Information content",
  definitions: "Definitions",
});

interface FamilyProps {
  title: string;
  measures: Info["measures"];
  a: string;
  b: string;
}

const figure = (score: number | null): string => (score === null ? "none" : score.toFixed(3));

/** Each family is asked for by itself, since some take a while to set up. */
function Family({ title, measures, a, b }: FamilyProps) {
  const pairs = measures.map(({ name }) => ({ a, b, measure: name }));
  const { value, error } = useLoaded(`${a}\n${b}`, () => post<Score[]>("/similarity", pairs));
  return (
    <section>
      <h3>{title}</h3>
      <Problem error={error} />
      <dl class="scores">
        {measures.map(({ name, kind, citation }, i) => (
          <div key={name} title={citation}>
            <dt>
              {name} {kind === "distance" && <span class="quiet">↓</span>}
            </dt>
            <dd class="figure">{value ? figure(value[i].score) : "…"}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

export function Explore({ info }: { info: Info }) {
  const [a, setA] = useState<Picked>();
  const [b, setB] = useState<Picked>();
  return (
    <section aria-label="Explore" class="stack">
      <div class="card halves">
        <Picker label="First concept" picked={a} onPick={setA} />
        <Picker label="Second concept" picked={b} onPick={setB} />
      </div>
      {a && b ? (
        <div class="halves">
          <div class="card">
            <h2>Paths to the common ancestor</h2>
            <Paths a={a.id} b={b.id} />
          </div>
          <div class="card">
            <h2>Measures</h2>
            {FAMILIES.map(([name, title]) => (
              <Family
                key={name}
                title={title}
                measures={info.measures.filter(({ family }) => family === name)}
                a={a.id}
                b={b.id}
              />
            ))}
            <p class="quiet">↓ marks a distance, which is lower for closer concepts.</p>
          </div>
        </div>
      ) : (
        <div class="card">
          <Empty title="Choose two concepts">
            See how close they are by each measure, and where they meet in the hierarchy. Try hand and femur.
          </Empty>
        </div>
      )}
    </section>
  );
}
