import { batch } from "@preact/signals";
import { transfer } from "comlink";
import { traitsOf } from "../../../scene/scene.ts";
import { lineOf } from "../../search/recording.ts";
import { toPane } from "../../state/camera.ts";
import type { Rect } from "../../state/plane.ts";
import type { Sandbox } from "../../state/sandbox.ts";
import type { WorkerQueue } from "../../state/worker-queue.ts";
import { jobsOf } from "../../state/worker-queue.ts";
import type { Stage } from "../../view/stage.ts";
import type * as Jobs from "./jobs.ts";

const GIF_LONGEST_SIDE = 960;
/** In pixels around the map, where a GIF leaves out the empty part of the view. */
const GIF_MARGIN = 8;
const SEARCH = { frames: 50, milliseconds: 3000 };
const TRACE = { frames: 15, milliseconds: 900 };
const HOLD_MILLISECONDS = { first: 500, last: 2500 };
const SLOWEST_FRAME_MILLISECONDS = 400;

export function pngOf(sandbox: Sandbox, stage: Stage): Promise<Blob | null> {
  const { width, height } = sandbox.camera.stage.value;
  const { canvas } = photograph(sandbox, stage, { left: 0, top: 0, right: width, bottom: height }, devicePixelRatio);
  return new Promise((resolve) => canvas.toBlob(resolve));
}

/** Films the search on show by moving the playhead, and puts the playhead back. Undefined if it is cancelled. */
export async function gifOf(sandbox: Sandbox, stage: Stage, queue: WorkerQueue): Promise<Blob | undefined> {
  const { playback, current } = sandbox.search;
  const answer = current.value;
  const playhead = playback.finished.value ? Infinity : playback.step.value;
  const frames = framesOf(sandbox);
  const crop = cropOf(sandbox);
  const scale = Math.min(1, GIF_LONGEST_SIDE / Math.max(crop.right - crop.left, crop.bottom - crop.top));
  const shoot = (step: number): ImageData => {
    if (current.value !== answer) throw new Error("The search changed while it was being recorded. Export it again.");
    const context = batch(() => {
      sandbox.pointed.value = null;
      playback.seek(step);
      // A paused search marks its last step, which in a film would flit about.
      playback.playing.value = true;
      const shot = photograph(sandbox, stage, crop, scale);
      playback.pause();
      return shot;
    });
    return context.getImageData(0, 0, context.canvas.width, context.canvas.height);
  };
  try {
    return await queue.run("Recording the GIF", async (jobs, onProgress) => {
      const gif = jobsOf<typeof Jobs>(jobs, "export");
      const samples = [0, 0.25, 0.5, 0.7, 1].map((part) => shoot(frames[Math.round(part * (frames.length - 1))].step));
      const { width, height, data } = samples[0];
      const joined = new Uint8ClampedArray(samples.length * data.length);
      for (const [index, sample] of samples.entries()) joined.set(sample.data, index * data.length);
      await gif.beginGif(width, height, transfer(joined, [joined.buffer]));
      for (const [index, { step, milliseconds }] of frames.entries()) {
        const pixels = shoot(step).data;
        onProgress(index / frames.length);
        await gif.addGifFrame(transfer(pixels, [pixels.buffer]), milliseconds);
      }
      return gif.finishGif();
    });
  } finally {
    if (current.value === answer) playback.seek(playhead);
  }
}

/** The bare map, the search, the route traced back, and a hold on the answer. */
function framesOf({ search }: Sandbox): { step: number; milliseconds: number }[] {
  const traced = Math.max(0, ...search.recordings.value.map((recording) => lineOf(recording).length - 1));
  const searched = search.playback.length.value - traced;
  const act = (first: number, steps: number, pace: typeof SEARCH): { step: number; milliseconds: number }[] => {
    const length = Math.min(steps, pace.frames);
    const milliseconds = Math.min(SLOWEST_FRAME_MILLISECONDS, pace.milliseconds / length);
    return Array.from({ length }, (_, frame) => ({
      step: first + Math.round(((frame + 1) * steps) / length),
      milliseconds,
    }));
  };
  return [
    { step: 0, milliseconds: HOLD_MILLISECONDS.first },
    ...[...act(0, searched, SEARCH), ...act(searched, traced, TRACE)].slice(0, -1),
    { step: Infinity, milliseconds: HOLD_MILLISECONDS.last },
  ];
}

/** The part of the view that has map in it, in whole pixels. Labels beside discs may lie anywhere, so they keep all. */
function cropOf({ camera, document, scene, kind }: Sandbox): Rect {
  const { width, height } = camera.stage.value;
  if (kind.nodeLook(1).disc > 0) return { left: 0, top: 0, right: width, bottom: height };
  const frame = document.frame.value;
  const first = toPane(camera.projection.value, { x: frame.left, y: frame.top });
  const last = toPane(camera.projection.value, { x: frame.right, y: frame.bottom });
  const [lastPane] = camera.panes.value.slice(-1);
  return {
    left: Math.max(0, Math.floor(first.x - GIF_MARGIN)),
    // Compared searches have their names above the map.
    top: scene.compareWith ? 0 : Math.max(0, Math.floor(first.y - GIF_MARGIN)),
    right: Math.min(width, Math.ceil(lastPane.left + last.x + GIF_MARGIN)),
    bottom: Math.min(height, Math.ceil(lastPane.top + last.y + GIF_MARGIN)),
  };
}

/** Part of the view, with any credit that the page shows beside it. */
function photograph(sandbox: Sandbox, stage: Stage, crop: Rect, scale: number): CanvasRenderingContext2D {
  const { scene, camera } = sandbox;
  const [width, height] = [crop.right - crop.left, crop.bottom - crop.top].map((side) => Math.round(side * scale));
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
  context.scale(scale, scale);
  context.translate(-crop.left, -crop.top);
  context.imageSmoothingQuality = "high";
  context.drawImage(stage.snapshot(), 0, 0, camera.stage.value.width, camera.stage.value.height);
  const { credit } = traitsOf(scene.world);
  if (credit) writeCredit(context, credit.text, crop);
  return context;
}

function writeCredit(context: CanvasRenderingContext2D, text: string, { right, bottom }: Rect): void {
  const style = getComputedStyle(document.body);
  context.font = `600 12px ${style.fontFamily}`;
  const [width, height] = [context.measureText(text).width + 14, 22];
  const [x, y] = [right - width - 4, bottom - height - 4];
  context.fillStyle = style.backgroundColor;
  context.beginPath();
  context.roundRect(x, y, width, height, 6);
  context.fill();
  context.fillStyle = style.color;
  context.textAlign = "center";
  context.textBaseline = "middle";
  context.fillText(text, x + width / 2, y + height / 2);
}
