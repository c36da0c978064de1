import type { Task } from "./guest/protocol.ts";
import type { Runtime } from "./runtimes.ts";

/** Nothing may be fetched. A worker made from a `data:` address is held to its maker's policy. */
const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval' data:; worker-src data:";

/** All that runs in the frame itself. A program runs in the worker, which has no window to navigate or post to. */
const DOCUMENT = `<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<script>
  onmessage = ({ source, data: { script, files }, ports: [port, failures] }) => {
    if (source !== parent) return;
    self.guest = new Worker("data:text/javascript," + encodeURIComponent(script), { type: "module" });
    guest.onerror = ({ message }) => failures.postMessage(message ?? "The browser would not start its worker.");
    guest.postMessage(files, [port, ...Object.values(files)]);
  };
</script>`;

/** An interpreter in a worker, in a frame of no origin: so it has no storage, no network and no way into the page. */
export interface Guest {
  /** Gives whatever the guest sends back first, which is not to be trusted. */
  run(task: Task): Promise<unknown>;
}

/** The guest lasts until `closing` aborts. */
export async function openGuest(runtime: Runtime, closing: AbortSignal): Promise<Guest> {
  closing.throwIfAborted();
  const frame = Object.assign(document.createElement("iframe"), { hidden: true, title: "Your code", srcdoc: DOCUMENT });
  frame.setAttribute("sandbox", "allow-scripts");
  closing.addEventListener("abort", () => frame.remove());
  await new Promise((loaded) => document.body.appendChild(frame).addEventListener("load", loaded));

  const [tasks, failures] = [new MessageChannel(), new MessageChannel()];
  frame.contentWindow?.postMessage(runtime, "*", [tasks.port2, failures.port2, ...Object.values(runtime.files)]);
  const failure = await Promise.race([firstMessage(tasks.port1), firstMessage(failures.port1)]);
  failures.port1.close();
  if (failure !== null) throw new Error(`The interpreter did not start. ${failure}`);
  return {
    run(task: Task): Promise<unknown> {
      const { port1, port2 } = new MessageChannel();
      tasks.port1.postMessage(task, [port2]);
      return firstMessage(port1).finally(() => port1.close());
    },
  };
}

function firstMessage(port: MessagePort): Promise<unknown> {
  return new Promise((resolve) => {
    port.addEventListener("message", ({ data }) => resolve(data), { once: true });
    port.start();
  });
}
