export interface Progress {
  /** What is going on, as `reading`. A new label starts the clock again. */
  label: string;
  /** Without it, only the label is shown. */
  done?: number;
  total?: number;
  /** What is counted, in the plural. `bytes` are shown in kB, MB or GB. */
  unit?: string;
  /** The share that is done, from 0 to 1, where it is not `done / total`: documents counted, but bytes known. */
  share?: number;
}

type Terminal = Pick<NodeJS.WriteStream, "isTTY" | "columns" | "write">;

const REDRAW_MS = 100;
/** A job that ends sooner needs no bar. */
const QUIET_MS = 300;
const BAR_WIDTH = 20;
const CLEAR_LINE = "\r\x1b[K";

export const formatCount = (count: number): string => String(Math.round(count)).replace(/\B(?=(\d{3})+$)/g, ",");

export function formatBytes(bytes: number): string {
  const power = Math.min(3, Math.floor(Math.log10(Math.max(1, bytes)) / 3));
  return `${(bytes / 1000 ** power).toFixed(power && 1)} ${["B", "kB", "MB", "GB"][power]}`;
}

function formatTime(seconds: number): string {
  const minutes = Math.round(seconds / 60);
  if (seconds < 100) return `${Math.ceil(seconds)} s`;
  return minutes < 100 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

function describe({ label, done, total, unit = "items", share: given }: Progress, seconds: number): string {
  if (done === undefined) return `${label}...`;
  const amount = (count: number): string => (unit === "bytes" ? formatBytes(count) : `${formatCount(count)} ${unit}`);
  const share = Math.min(1, given ?? (total ? done / total : Number.NaN));
  const bar = `[${"#".repeat(Math.round(share * BAR_WIDTH) || 0).padEnd(BAR_WIDTH, "-")}] ${Math.floor(share * 100)}%`;
  const isSettled = seconds >= 1 && done > 0;
  const parts = [
    label,
    share >= 0 ? bar : amount(done),
    isSettled && `${amount(done / seconds)}/s`,
    isSettled && share > 0 && `${formatTime((seconds * (1 - share)) / share)} left`,
  ];
  return parts.filter(Boolean).join("  ");
}

/** One line on a terminal, with the rate and the time left. In a pipe or a log it writes nothing. */
export class ProgressBar {
  private readonly isShown: boolean;
  private label: string | undefined;
  private started = 0;
  private due: number;
  private isDrawn = false;

  constructor(
    private readonly terminal: Terminal = process.stderr,
    private readonly now: () => number = () => performance.now(),
  ) {
    this.isShown = Boolean(terminal.isTTY) && process.env.TERM !== "dumb";
    this.due = now() + QUIET_MS;
  }

  /** Cheap enough to call for every item. */
  update(progress: Progress): void {
    if (!this.isShown) return;
    const now = this.now();
    const isNew = progress.label !== this.label;
    if (isNew) [this.label, this.started] = [progress.label, now];
    if (now < this.due && !(isNew && this.isDrawn)) return;
    if (!this.isDrawn) process.on("exit", this.clear);
    this.due = now + REDRAW_MS;
    this.isDrawn = true;
    this.terminal.write(
      CLEAR_LINE + describe(progress, (now - this.started) / 1000).slice(0, (this.terminal.columns || 80) - 1),
    );
  }

  /** Wipes the line, as is needed before a note. The next update draws it again. */
  readonly clear = (): void => {
    if (this.isDrawn) this.terminal.write(CLEAR_LINE);
    this.isDrawn = false;
    process.off("exit", this.clear);
  };
}

/** Runs a job with a progress bar, which is wiped however the job ends. */
export async function withProgress<T>(job: (bar: ProgressBar) => Promise<T>): Promise<T> {
  const bar = new ProgressBar();
  try {
    return await job(bar);
  } finally {
    bar.clear();
  }
}
