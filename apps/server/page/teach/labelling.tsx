import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { Lesson } from "../../src/api/responses.js";
import { post } from "../api.js";
import { useJob } from "../hooks.js";
import { Bar, counted, Empty, Problem, percent } from "../parts.js";

type Use = NonNullable<Lesson["next"]>;

const NONE = "None";
/** In the order of the senses. The letters n, s and u are taken. */
const SENSE_KEYS = "123456789abcdefghijklm";

const keyOf = (id: string, place: number): string | undefined => (id === NONE ? "n" : SENSE_KEYS[place]);

function Context({ use }: { use: Use }) {
  const mark = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const box = mark.current?.parentElement;
    if (box) box.scrollTop = (mark.current?.offsetTop ?? 0) - box.clientHeight / 2;
  }, [use.number]);
  return (
    <p class="reading context">
      {use.before}
      <mark ref={mark}>{use.text}</mark>
      {use.after}
    </p>
  );
}

function Progress({ lesson }: { lesson: Lesson }) {
  const { term, uses, labelled, skipped, inModel, accuracy, majority = 0 } = lesson;
  const waiting = inModel ? "Accuracy needs labels of two senses" : "Too few labels for a model";
  return (
    <div class="progress">
      <div>
        <h2>{term}</h2>
        <output class="quiet">{`${labelled} of ${uses} labelled${skipped > 0 ? `, ${skipped} skipped` : ""}`}</output>
      </div>
      <div title="The hardest uses are labelled first, so the model is usually right more often on the rest.">
        <h2 class="figure">{accuracy === undefined ? "–" : percent(accuracy)}</h2>
        <span class="quiet">
          {accuracy === undefined ? waiting : `cross-validated (commonest sense ${percent(majority)})`}
        </span>
      </div>
    </div>
  );
}

function Choices({ use, onChoose }: { use: Use; onChoose(sense: string): void }) {
  return (
    <div class="choices">
      {use.senses.map(({ id, name, definition, confidence, labelled }, i) => (
        <button
          key={id}
          type="button"
          data-key={keyOf(id, i)}
          aria-keyshortcuts={keyOf(id, i)}
          onClick={() => onChoose(id)}
        >
          <kbd>{keyOf(id, i)}</kbd>
          <span>
            <strong>{name}</strong> <span class="quiet">{labelled > 0 && counted(labelled, "label")}</span>
            <span class="quiet definition">{definition}</span>
          </span>
          <Bar share={confidence} />
          <span class="figure">{percent(confidence)}</span>
        </button>
      ))}
    </div>
  );
}

export function Labelling({
  term,
  active,
  onLesson,
}: {
  term: string;
  active: boolean;
  onLesson(lesson: Lesson): void;
}) {
  const { value: lesson, error, busy, run } = useJob<Lesson>();
  const card = useRef<HTMLElement>(null);
  // A key that is pressed before the next use has been drawn must not label it.
  const isWaiting = useRef(false);
  function ask(path: string, body: object): void {
    if (isWaiting.current) return;
    isWaiting.current = true;
    run(() => post(path, body));
  }
  useLayoutEffect(() => {
    if (lesson || error) isWaiting.current = Boolean(busy);
    if (lesson) onLesson(lesson);
  }, [lesson, error]);
  useEffect(() => {
    ask("/teach/next", { term });
    card.current?.focus();
  }, []);
  useLayoutEffect(() => {
    function press({ key, target, repeat, ctrlKey, metaKey, altKey }: KeyboardEvent): void {
      if (!active || repeat || ctrlKey || metaKey || altKey || target instanceof HTMLInputElement) return;
      card.current?.querySelector<HTMLElement>(`[data-key="${CSS.escape(key.toLowerCase())}"]`)?.click();
    }
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, [active]);

  const use = lesson?.next;
  const label = (sense: string | null) => ask("/teach/label", { use: use?.number, sense });
  return (
    <section class="card" aria-label="Labelling" aria-busy={busy} tabIndex={-1} ref={card}>
      {lesson && <Progress lesson={lesson} />}
      <Problem error={error} />
      {use && <Context use={use} />}
      {use && <Choices use={use} onChoose={label} />}
      {lesson && !use && <Empty title="No use is left">Pick another term, or export the labels and the model.</Empty>}
      <div class="actions">
        <button type="button" data-key="s" disabled={!use} onClick={() => label(null)}>
          <kbd>s</kbd> Skip
        </button>
        <button
          type="button"
          data-key="u"
          disabled={!lesson?.labelled && !lesson?.skipped}
          onClick={() => ask("/teach/undo", { term })}
        >
          <kbd>u</kbd> Undo
        </button>
        {use && <span class="quiet">From {use.document}</span>}
      </div>
    </section>
  );
}
