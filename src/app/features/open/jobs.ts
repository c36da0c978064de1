import type { OnProgress } from "../../../core/progress.ts";
import { throttled } from "../../worker/messages.ts";
import { type Reply, type Request, readRequest } from "./reading.ts";

export function read(request: Request, onProgress: OnProgress): Promise<Reply> {
  return readRequest(request, throttled(onProgress));
}
