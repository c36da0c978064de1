import { signal } from "@preact/signals";
import type { Language } from "../../../scene/code.ts";
import { type Guest, openGuest } from "./frame.ts";
import type { Report, Task } from "./guest/protocol.ts";
import { bareReport, reportIn } from "./report.ts";
import { fetchRuntime } from "./runtimes.ts";

/** How long past its time a guest may be silent. One that is deep in a built-in function cannot stop itself. */
const GRACE_SECONDS = 3;

/** Runs programs in one language, one at a time, in a guest that is kept for as long as it behaves. */
export class Runner {
  readonly starting = signal(false);
  private open: { readonly guest: Promise<Guest>; readonly closer: AbortController } | null = null;
  private turn: Promise<unknown> = Promise.resolve();

  constructor(private readonly language: Language) {}

  /** Rejects as soon as `stop` aborts, or if the interpreter is not to be had. */
  run(task: Task, stop: AbortSignal): Promise<Report> {
    const report = this.turn.then(() => this.runNow(task, stop));
    this.turn = report.catch(() => {});
    return report;
  }

  private async runNow(task: Task, stop: AbortSignal): Promise<Report> {
    stop.throwIfAborted();
    const guest = await unlessStopped(this.start(), stop);
    let watchdog: ReturnType<typeof setTimeout> | undefined;
    const overdue = new Promise<Report>((resolve) => {
      const report = bareReport({ kind: "stopped", limit: "time", line: null });
      watchdog = setTimeout(resolve, 1000 * (task.seconds + GRACE_SECONDS), report);
    });
    const answered = guest.run(task).then((message) => reportIn(message, task));
    let report: Report | undefined;
    try {
      report = await unlessStopped(Promise.race([answered, overdue]), stop);
      return report;
    } finally {
      clearTimeout(watchdog);
      if (!report || report.spent) this.close();
    }
  }

  private start(): Promise<Guest> {
    if (this.open) return this.open.guest;
    const closer = new AbortController();
    const guest = fetchRuntime(this.language).then((runtime) => openGuest(runtime, closer.signal));
    this.open = { guest, closer };
    this.starting.value = true;
    guest.catch(() => this.close()).finally(() => (this.starting.value = false));
    return guest;
  }

  private close(): void {
    this.open?.closer.abort();
    this.open = null;
  }
}

function unlessStopped<Result>(work: Promise<Result>, stop: AbortSignal): Promise<Result> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(stop.reason);
    stop.addEventListener("abort", abort);
    work.then(resolve, reject).finally(() => stop.removeEventListener("abort", abort));
  });
}
