import { transfer } from "comlink";
import type { OnProgress } from "../../core/progress.ts";
import { kindNameOf, loadKind } from "../../scene/kinds.ts";

/** A file as the page holds it. Only a worker looks at its bytes. */
export interface NamedBlob {
  readonly name: string;
  readonly blob: Blob;
}

const MILLISECONDS_BETWEEN_REPORTS = 80;

/** Every report is a message to the page, so most are dropped. */
export function throttled(onProgress: OnProgress): OnProgress {
  let reportedAt = performance.now();
  return (fraction) => {
    if (performance.now() - reportedAt < MILLISECONDS_BETWEEN_REPORTS) return;
    reportedAt = performance.now();
    onProgress(fraction);
  };
}

/** Moves the result's typed arrays to the page instead of copying them. The worker must keep none of them. */
export function handedOver<Result>(result: Result): Result {
  return transfer(result, [...new Set(buffersIn(result))]);
}

function buffersIn(value: unknown): ArrayBuffer[] {
  if (ArrayBuffer.isView(value)) return [value.buffer as ArrayBuffer];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(buffersIn) : [];
}

/** Gives a message back once the code for any world in it has been fetched. Both the page and a worker receive by it. */
export async function received<Message>(message: Message): Promise<Message> {
  await Promise.all(kindsIn(message).map(loadKind));
  return message;
}

/** Lists may be long, and hold no worlds. */
function kindsIn(value: unknown): unknown[] {
  if (value?.constructor !== Object) return [];
  return [kindNameOf(value), ...Object.values(value).flatMap(kindsIn)];
}
