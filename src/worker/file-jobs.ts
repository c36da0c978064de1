import type { OnProgress } from "../progress.ts";
import type { Reply, Request } from "../sandbox/files/reading.ts";
import { throttled } from "./serve.ts";

/** Reading and writing. Each job loads its code when it is first asked for. */
export class FileJobs {
  async read(request: Request, onProgress: OnProgress): Promise<Reply> {
    const { readRequest } = await import("../sandbox/files/reading.ts");
    return readRequest(request, throttled(onProgress));
  }
}
