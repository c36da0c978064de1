import loader from "@jitl/quickjs-wasmfile-release-sync/emscripten-module";
import { QuickJSFFI } from "@jitl/quickjs-wasmfile-release-sync/ffi";
import { newQuickJSWASMModuleFromVariant, newVariant, type QuickJSContext, Scope } from "quickjs-emscripten-core";
import harness from "./harness.js?raw";
import type { Files } from "./protocol.ts";
import type { Interpreter, Result, Session } from "./session.ts";

const FILE = "your-code.js";
const PLACE = /your-code\.js:(\d+)/;
/** About a thousand calls, so that QuickJS runs out, and names the line, before the browser's own stack does. */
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
    for (const used of [scope, context, runtime]) used.dispose();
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
      return answer === undefined ? undefined : context.newString(answer);
    });
    context.setProp(host, name, scope.manage(handle));
  }
  const prepare = scope.manage(context.evalCode(harness, "harness.js")).unwrap();
  const finish = scope.manage(context.callFunction(prepare, context.undefined, host)).unwrap();
  const defined = scope.manage(context.evalCode(session.source, FILE, { type: "global" }));
  const ran = defined.error ? defined : scope.manage(context.callFunction(finish, context.undefined));
  if (!ran.error) return JSON.parse(context.getString(ran.value));
  const thrown = context.dump(ran.error);
  const { name, message, stack } = Object(thrown);
  const line = PLACE.exec(stack)?.[1];
  return { error: name ? `${name}: ${message}` : `Uncaught ${JSON.stringify(thrown)}`, line: line ? +line : null };
}
