import type { GraphLists } from "../../../graph/lists.ts";
import type { BoardLayers } from "../../../scene/board/layers.ts";
import type { Scene } from "../../../scene/scene.ts";
import { fillGround } from "../../kinds/board/ground.ts";
import { boundsOf, centreOf } from "../../kinds/geometry.ts";
import { graphGeometryOf } from "../../kinds/graph/geometry.ts";
import { jobsOf, type SpawnWorker, WorkerQueue } from "../../state/worker-queue.ts";
import { COLOURS, mix, rgbOf, SURFACES } from "../../view/palette.ts";
import type * as Jobs from "./jobs.ts";

const MOST_EDGES = 20_000;
const MOST_NODES_DOTTED = 60;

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
  const { left, top, right, bottom } = boundsOf(world);
  const scale = side / Math.max(right - left, bottom - top);
  const dot = (node: number, colour: string, radius: number): void => {
    const { x, y } = centreOf(world, node);
    context.fillStyle = colour;
    context.beginPath();
    context.arc(x, y, radius / scale, 0, 2 * Math.PI);
    context.fill();
  };
  context.reset();
  context.setTransform(scale, 0, 0, scale, (side - (left + right) * scale) / 2, (side - (top + bottom) * scale) / 2);
  if (world.kind === "board") {
    context.imageSmoothingEnabled = scale < 1;
    context.drawImage(pictureOf(world), 0, 0);
  } else {
    const isSmall = world.names.length <= MOST_NODES_DOTTED;
    context.lineWidth = (isSmall ? 2 : 0.7) / scale;
    strokeEdges(context, world);
    if (isSmall) for (const node of world.names.keys()) dot(node, SURFACES.dark.text, 4);
  }
  if (start !== null) dot(start, COLOURS.start, 6);
  if (end !== null) dot(end, COLOURS.end, 6);
}

/** A pixel a cell. */
function pictureOf(layers: BoardLayers): OffscreenCanvas {
  const image = new ImageData(layers.width, layers.height);
  const pixels = new Uint8Array(image.data.buffer);
  const [low, , high] = COLOURS.terrain.map(rgbOf);
  const shades = Array.from({ length: 256 }, (_, shade) =>
    [...mix(low, high, shade / 255), 1].map((part) => 255 * part),
  );
  const wall = [0, 0, 0, 255];
  fillGround(pixels, layers, null);
  for (let at = 0; at < pixels.length; at += 4) pixels.set(pixels[at + 1] ? wall : shades[pixels[at]], at);
  const canvas = new OffscreenCanvas(layers.width, layers.height);
  canvas.getContext("2d")?.putImageData(image, 0, 0);
  return canvas;
}

function strokeEdges(context: CanvasRenderingContext2D, lists: GraphLists): void {
  const geometry = graphGeometryOf(lists);
  for (let edge = 0; edge < lists.from.length; edge += Math.ceil(lists.from.length / MOST_EDGES)) {
    const [tail, head] = [geometry.pointOf(lists.from[edge]), geometry.pointOf(lists.to[edge])];
    context.moveTo(tail.x, tail.y);
    context.lineTo(head.x, head.y);
  }
  context.strokeStyle = SURFACES.dark.road;
  context.stroke();
}
