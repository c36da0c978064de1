import type { Files, Task } from "./protocol.ts";
import { type Interpreter, runTask } from "./session.ts";

/**
 * Makes this worker a guest. Its first message brings the files and a port, and each task then comes through that
 * port with one of its own for the report.
 */
export function serve(start: (files: Files) => Promise<Interpreter>): void {
  const begin = async ({ data: files, ports: [port] }: MessageEvent<Files>): Promise<void> => {
    try {
      const interpreter = await start(files);
      port.onmessage = ({ data, ports: [reply] }: MessageEvent<Task>) => reply.postMessage(runTask(interpreter, data));
      port.postMessage(null);
    } catch (error) {
      port.postMessage(String(error));
    }
  };
  addEventListener("message", begin, { once: true });
}
