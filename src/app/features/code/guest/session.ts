import {
  type Ending,
  type Limit,
  LONGEST_LINE,
  MAX_CALLS,
  MAX_CHARACTERS,
  MAX_LINES,
  MAX_MEMORY_BYTES,
  type Report,
  type Task,
} from "./protocol.ts";

const WASM_PAGE_BYTES = 65_536;

export const TOO_DEEP = "It recursed too deep, past some hundreds of calls. Use a loop and a stack, or a smaller map.";

/** What `search` returned, with its nodes as text, or else what went wrong. */
export type Result =
  { readonly route: readonly string[] | null } | { readonly error: string; readonly line: number | null };

/** Runs the session's program to its end. It throws only if the interpreter itself breaks down. */
export type Interpreter = (session: Session) => Result;

/** One run: it answers the program's calls, logs them, and says when a limit is passed. */
export class Session {
  readonly source: string;
  readonly start: string;
  readonly goal: string;
  limit: Limit | null = null;
  readonly calls: number[] = [];
  readonly printed: { text: string; after: number }[] = [];
  private readonly nodeNamed = new Map<string, number>();
  private readonly deadline: number;
  private characters = 0;
  private isLineOpen = false;

  constructor(private readonly task: Task) {
    const { names, start, goal } = task.graph;
    for (const [node, name] of names.entries()) this.nodeNamed.set(name, node);
    this.source = task.source;
    this.start = names[start];
    this.goal = names[goal];
    this.deadline = performance.now() + 1000 * task.seconds;
  }

  /** As JSON, which crosses into an interpreter faster than many small values. Undefined for what is no node. */
  neighbours(name: string): string | undefined {
    const { names, firstArc, head, weight } = this.task.graph;
    const node = this.nodeNamed.get(name);
    if (node === undefined) return;
    if (this.calls.length === MAX_CALLS) this.limit ??= "calls";
    if (!this.limit) this.calls.push(node);
    const pairs: [string, number][] = [];
    for (let arc = firstArc[node]; arc < firstArc[node + 1]; arc++) pairs.push([names[head[arc]], weight[arc]]);
    return JSON.stringify(pairs);
  }

  estimate(name: string): number | undefined {
    return this.task.graph.estimates[this.nodeNamed.get(name) ?? -1];
  }

  write(text: string): void {
    if (this.limit) return;
    const { printed } = this;
    const room = MAX_CHARACTERS - this.characters;
    this.characters += text.length;
    for (const [piece] of text.slice(0, room).matchAll(/[^\n]*\n|[^\n]+/g)) {
      if (!this.isLineOpen && printed.length === MAX_LINES) this.characters = Infinity;
      if (this.characters === Infinity) break;
      if (!this.isLineOpen) printed.push({ text: "", after: this.calls.length });
      this.isLineOpen = !piece.endsWith("\n");
      const line = printed[printed.length - 1];
      const whole = line.text + (this.isLineOpen ? piece : piece.slice(0, -1));
      line.text = whole.length > LONGEST_LINE ? `${whole.slice(0, LONGEST_LINE - 1)}…` : whole;
    }
    if (this.characters > MAX_CHARACTERS) this.limit = "output";
  }

  /** An interpreter asks this every so often. */
  mustStop(): boolean {
    if (performance.now() > this.deadline) this.limit ??= "time";
    return this.limit !== null;
  }

  endingOf(result: Result): Ending {
    if (this.limit) return { kind: "stopped", limit: this.limit, line: "line" in result ? result.line : null };
    if ("error" in result) return { kind: "error", text: result.error.slice(0, LONGEST_LINE), line: result.line };
    if (!result.route?.length) return { kind: "none" };
    const route = Int32Array.from(result.route, (name) => this.nodeNamed.get(name) ?? -1);
    const stray = route.indexOf(-1);
    if (stray < 0) return { kind: "route", route };
    return {
      kind: "error",
      text: `The route holds ${result.route[stray].slice(0, 60)}, which is no node.`,
      line: null,
    };
  }
}

export function runTask(interpreter: Interpreter, task: Task): Report {
  const session = new Session(task);
  let result: Result;
  let spent = false;
  try {
    result = withMemoryLimit(session, () => interpreter(session));
  } catch (error) {
    // Deep recursion can use up the browser's stack before the interpreter's own, and leaves it half way.
    result = { error: error instanceof RangeError ? TOO_DEEP : String(error), line: null };
    spent = true;
  }
  const { calls, printed, limit } = session;
  // WebAssembly gives no memory back.
  spent ||= limit === "memory";
  return { calls: Int32Array.from(calls), printed, ending: session.endingOf(result), spent };
}

/** Both interpreters keep all that a program makes in one WebAssembly memory, and ask for more by `grow`. */
function withMemoryLimit(session: Session, run: () => Result): Result {
  const { prototype } = WebAssembly.Memory;
  const { grow } = prototype;
  prototype.grow = function (this: WebAssembly.Memory, pages: number): number {
    if (this.buffer.byteLength + pages * WASM_PAGE_BYTES <= MAX_MEMORY_BYTES) return grow.call(this, pages);
    session.limit ??= "memory";
    throw new RangeError("Out of memory");
  };
  try {
    return run();
  } finally {
    prototype.grow = grow;
  }
}
