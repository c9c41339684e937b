import { useEffect, useRef, useState } from "preact/hooks";

export interface Outcome<T> {
  readonly value?: T;
  readonly error?: Error;
  readonly busy?: boolean;
}

export interface Job<T> extends Outcome<T> {
  /** The last value stays until the new one comes. Work that later work has overtaken is ignored. */
  run(work: () => Promise<T | undefined>): Promise<void>;
}

export function useJob<T>(): Job<T> {
  const [outcome, setOutcome] = useState<Outcome<T>>({});
  const latest = useRef(0);
  async function run(work: () => Promise<T | undefined>): Promise<void> {
    const turn = ++latest.current;
    setOutcome(({ value }) => ({ value, busy: true }));
    try {
      const value = await work();
      if (turn === latest.current) setOutcome({ value });
    } catch (error) {
      if (turn === latest.current) setOutcome(({ value }) => ({ value, error: error as Error }));
    }
  }
  return { ...outcome, run };
}

/** What `load` gives for the present `key`, and never what it gave for an earlier one. */
export function useLoaded<T>(key: string, load: () => Promise<T>): Outcome<T> {
  const [outcome, setOutcome] = useState<Outcome<T> & { key?: string }>({});
  useEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setOutcome({ key, value }),
      (error) => wanted && setOutcome({ key, error }),
    );
    return () => {
      wanted = false;
    };
  }, [key]);
  return outcome.key === key ? outcome : { busy: true };
}
