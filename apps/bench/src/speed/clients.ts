import { Agent, request } from "node:http";

export interface Traffic {
  readonly requests: number;
  readonly errors: number;
  readonly seconds: number;
  /** In milliseconds. */
  readonly median: number;
  readonly p99: number;
}

function succeeds(url: string, agent: Agent, body: string): Promise<boolean> {
  return new Promise((resolve) => {
    const sent = request(url, { method: "POST", agent }, (response) => {
      response.resume().on("close", () => resolve(response.complete && response.statusCode === 200));
    });
    sent.on("error", () => resolve(false)).end(body);
  });
}

/** Each client posts a body as soon as its last was answered, until `bodyAt` gives none. */
export async function drive(
  url: string,
  clients: number,
  bodyAt: (turn: number) => string | undefined,
): Promise<Traffic> {
  const [agent, began] = [new Agent({ keepAlive: true }), performance.now()];
  const times: number[] = [];
  let [turn, errors] = [0, 0];
  async function client(): Promise<void> {
    for (let body = bodyAt(turn++); body !== undefined; body = bodyAt(turn++)) {
      const start = performance.now();
      if (!(await succeeds(url, agent, body))) errors++;
      times.push(performance.now() - start);
    }
  }
  await Promise.all(Array.from({ length: clients }, client));
  agent.destroy();
  times.sort((a, b) => a - b);
  const quantile = (share: number): number => times[Math.floor(share * (times.length - 1))];
  return {
    requests: times.length,
    errors,
    seconds: (performance.now() - began) / 1000,
    median: quantile(0.5),
    p99: quantile(0.99),
  };
}
