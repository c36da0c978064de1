import loader from "@jitl/quickjs-wasmfile-release-sync/emscripten-module";
import { QuickJSFFI } from "@jitl/quickjs-wasmfile-release-sync/ffi";
import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSContext,
  type QuickJSHandle,
  Scope,
} from "quickjs-emscripten-core";
import harness from "./harness.js?raw";
import type { Files } from "./protocol.ts";
import { type Interpreter, type Result, type Session, TOO_DEEP } from "./session.ts";

const FILE = "your-code.js";
const PLACE = /your-code\.js:(\d+)/;
const EXPORT = /^\s*export\b/m;
/** About a thousand calls, which is also what the stack of a browser's worker holds. QuickJS names the line if it is first. */
const STACK_BYTES = 250_000;

/** QuickJS, which has the language and nothing of the browser. Each run gets a new one. */
export async function startJavaScript(files: Files): Promise<Interpreter> {
  const variant = { type: "sync", importFFI: async () => QuickJSFFI, importModuleLoader: async () => loader } as const;
  const options = { wasmBinary: files["quickjs.wasm"], locateFile: String };
  const quickJs = await newQuickJSWASMModuleFromVariant(newVariant(variant, options));
  return (session) => {
    const runtime = quickJs.newRuntime({ maxStackSizeBytes: STACK_BYTES, interruptHandler: () => session.mustStop() });
    const context = runtime.newContext();
    const scope = new Scope();
    const result = runIn(context, scope, session);
    // Out of memory, QuickJS cannot tidy up, and its worker is ended in any case.
    if (session.limit !== "memory") for (const used of [scope, context, runtime]) used.dispose();
    return result;
  };
}

function runIn(context: QuickJSContext, scope: Scope, session: Session): Result {
  const calls = {
    neighbours: (name: string) => session.neighbours(name),
    estimate: (name: string) => session.estimate(name)?.toString(),
    write: (text: string) => void session.write(text),
    endpoint: (role: string) => (role === "start" ? session.start : session.goal),
  };
  const host = scope.manage(context.newObject());
  for (const [name, call] of Object.entries(calls)) {
    const handle = context.newFunction(name, (given) => {
      const answer = call(context.getString(given));
      return answer === undefined ? context.null : context.newString(answer);
    });
    context.setProp(host, name, scope.manage(handle));
  }
  const prepare = scope.manage(context.evalCode(harness, "harness.js")).unwrap();
  const finish = scope.manage(context.callFunction(prepare, context.undefined, host)).unwrap();
  const isModule = EXPORT.test(session.source);
  const defined = scope.manage(context.evalCode(session.source, FILE, { type: isModule ? "module" : "global" }));
  if (defined.error) return failureOf(context, defined.error);
  const begun = scope.manage(
    context.callFunction(finish, context.undefined, isModule ? defined.value : context.undefined),
  );
  if (begun.error) return failureOf(context, begun.error);
  const jobs = scope.manage(context.runtime.executePendingJobs());
  if (jobs.error) return failureOf(context, jobs.error);
  const ran = context.getPromiseState(begun.value);
  if (ran.type === "pending") return { error: "It waits for a promise that is never settled.", line: null };
  if (ran.type === "rejected") return failureOf(context, scope.manage(ran.error));
  return JSON.parse(context.getString(scope.manage(ran.value)));
}

function failureOf(context: QuickJSContext, error: QuickJSHandle): Result {
  const thrown = context.dump(error);
  const { name, message, stack } = Object(thrown);
  const line = Number(PLACE.exec(stack)?.[1]) || null;
  if (name === "InternalError" && message === "stack overflow") return { error: TOO_DEEP, line };
  return { error: name ? `${name}: ${message}` : `Uncaught ${JSON.stringify(thrown)}`, line };
}
