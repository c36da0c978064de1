import type { Scene } from "../../../scene/scene.ts";
import { kindOf } from "../../kinds/catalogue.ts";
import { jobsOf, type SpawnWorker, WorkerQueue } from "../../state/worker-queue.ts";
import { COLOURS } from "../../view/palette.ts";
import type * as Jobs from "./jobs.ts";

let worker: WorkerQueue | undefined;
let queue: Promise<unknown> = Promise.resolve();

/** Draws a saved scene, one at a time so that only one is in memory. One that cannot be read stays blank. */
export function drawThumbnail(canvas: HTMLCanvasElement, file: Blob, spawn: SpawnWorker, unwanted: AbortSignal): void {
  const next = async (): Promise<void> => {
    worker ??= new WorkerQueue(spawn);
    const scene =
      !unwanted.aborted && (await worker.run("Drawing", (jobs) => jobsOf<typeof Jobs>(jobs, "autosave").sceneIn(file)));
    if (scene) draw(canvas.getContext("2d") as CanvasRenderingContext2D, scene);
  };
  queue = queue.then(next).catch(() => {});
}

function draw(context: CanvasRenderingContext2D, { world, start, end }: Scene): void {
  const side = context.canvas.width;
  const { left, top, right, bottom } = kindOf(world).bounds;
  const scale = side / Math.max(right - left, bottom - top);
  const dot = (node: number, colour: string, radius: number): void => {
    const { x, y } = kindOf(world).centreOf(node);
    context.fillStyle = colour;
    context.beginPath();
    context.arc(x, y, radius / scale, 0, 2 * Math.PI);
    context.fill();
  };
  context.reset();
  context.setTransform(scale, 0, 0, scale, (side - (left + right) * scale) / 2, (side - (top + bottom) * scale) / 2);
  kindOf(world).sketch(context, scale);
  if (start !== null) dot(start, COLOURS.start, 6);
  if (end !== null) dot(end, COLOURS.end, 6);
}
