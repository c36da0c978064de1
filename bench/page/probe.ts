// The real page, with handles on it for bench/page.ts.
import { effect } from "@preact/signals";
import { pageOf } from "../../src/app/controls/page.ts";
import { FEATURES } from "../../src/app/features/catalogue.ts";
import type { Crowd } from "../../src/app/features/crowd/crowd.ts";
import { firstScene, makeBoard } from "../../src/app/kinds/board/maps.ts";
import { showApp } from "../../src/app/shell/app.tsx";
import { explore } from "../../src/app/state/explore/explore.ts";
import { generateMap } from "../../src/app/state/new-maps.ts";
import { Sandbox } from "../../src/app/state/sandbox.ts";
import type { Point } from "../../src/board/board.ts";
import { withWalls } from "../../src/scene/board/edits.ts";
import type { BoardLayers } from "../../src/scene/board/layers.ts";
import { mapOf } from "../../src/scene/scene.ts";
import { raceDrift, UNITS } from "./crowd.ts";

const calls = { draws: 0, uploads: 0, frames: 0 };

function countCalls(kind: keyof typeof calls, owner: object, ...names: string[]): void {
  for (const name of names) {
    const apply = (method: () => unknown, self: unknown, given: unknown[]): unknown => {
      calls[kind]++;
      return Reflect.apply(method, self, given);
    };
    Reflect.set(owner, name, new Proxy(Reflect.get(owner, name), { apply }));
  }
}

const gl = WebGL2RenderingContext.prototype;
countCalls("draws", gl, "drawElements", "drawArrays", "clear");
countCalls("draws", CanvasRenderingContext2D.prototype, "clearRect");
countCalls("uploads", gl, "bufferData", "bufferSubData", "texImage2D", "texSubImage2D");
countCalls("frames", window, "requestAnimationFrame");

const spawnWorker = (): Worker =>
  new Worker(new URL("../../src/app/worker/worker.ts", import.meta.url), { type: "module" });
const sandbox = new Sandbox(firstScene(), spawnWorker, explore);
const page = pageOf(sandbox, Object.values(FEATURES));
const { stage } = page;
showApp(document.body, page);

const pause = (milliseconds: number): Promise<void> => new Promise((done) => setTimeout(done, milliseconds));
const median = (values: number[]): number => values.sort((a, b) => a - b)[values.length >> 1];

function until(condition: () => unknown): Promise<void> {
  let stop: () => void;
  return new Promise<void>((done) => {
    stop = effect(() => void (condition() && done()));
  }).then(() => stop());
}

/** Waits for the next frame and for the graphics card to have drawn it. */
async function drawn(): Promise<void> {
  await new Promise(requestAnimationFrame);
  const context = document.querySelector("canvas")?.getContext("webgl2");
  context?.readPixels(0, 0, 1, 1, context.RGBA, context.UNSIGNED_BYTE, new Uint8Array(4));
}

async function solveAcross(): Promise<void> {
  await until(() => stage.value);
  sandbox.edit({ start: 0, end: mapOf(sandbox.scene.world).nodeCount - 1 });
  sandbox.solve();
  sandbox.search.playback.finish();
  await until(() => sandbox.search.current.value);
  await drawn();
}

/** The median time from drawing one wall to the page holding the new result. */
async function timeEdits(edited: Sandbox, edits: number): Promise<number> {
  const times = [];
  for (let edit = 1; edit <= edits; edit++) {
    await drawn();
    await pause(150);
    const layers = edited.scene.world as BoardLayers;
    const open = layers.walls.indexOf(0, 1000 * edit);
    const began = performance.now();
    edited.editWorld(withWalls(layers, [open], []));
    await until(() => edited.search.current.value);
    times.push(performance.now() - began);
  }
  return median(times);
}

const probe = {
  board: (side: number) =>
    makeBoard(sandbox, { width: side, height: side, featureSize: Math.min(300, side / 4) }).then(solveAcross),
  city: (nodes: number) => generateMap(sandbox, "City", (jobs) => jobs.city(nodes, 1)).then(solveAcross),
  graph: (nodes: number) =>
    generateMap(sandbox, "Random graph", (jobs) => jobs.randomGraph(nodes, 1)).then(solveAcross),

  /** The longest that a frame's or a task's script runs, from asking for a city until it is drawn, saved and pointed at. */
  async openCity(nodes: number): Promise<number> {
    let longest = 0;
    const observer = new PerformanceObserver((list) => {
      const frames = list.getEntries() as unknown as { scripts: PerformanceEntry[] }[];
      longest = Math.max(longest, ...frames.flatMap(({ scripts }) => scripts.map(({ duration }) => duration)));
    });
    observer.observe({ type: "long-animation-frame" });
    await generateMap(sandbox, "City", (jobs) => jobs.city(nodes, 1));
    await pause(0);
    sandbox.kind.hit(sandbox.kind.centreOf(0), 1, 1);
    await pause(8000);
    await drawn();
    observer.disconnect();
    return longest;
  },

  /** The median frame of real playback, with the panel open, and all that was uploaded during those frames. */
  async playback(frames: number): Promise<{ ms: number; uploads: number }> {
    const { playback } = sandbox.search;
    playback.speed.value = 0.05;
    playback.seek(playback.length.value / 2);
    playback.play();
    for (let frame = 0; frame < 5; frame++) await drawn();
    const before = calls.uploads;
    const times = [];
    for (let frame = 0; frame < frames; frame++) {
      const began = performance.now();
      await drawn();
      times.push(performance.now() - began);
    }
    const uploads = calls.uploads - before;
    playback.finish();
    return { ms: median(times), uploads };
  },

  async crowd(frames: number): ReturnType<typeof raceDrift> {
    await makeBoard(sandbox, { pattern: "blocks", width: 256, height: 256, featureSize: 64 });
    const { walls, width } = sandbox.scene.world as BoardLayers;
    const near = (x: number, y: number): Point =>
      mapOf(sandbox.scene.world).placeOf(walls.indexOf(0, y * width + x)) as Point;
    const spawns = [near(8, 8), near(8, 128), near(8, 248), near(128, 8), near(128, 248)];
    sandbox.edit({ simulation: "crowd", crowd: { spawns, goals: [near(240, 128)], units: UNITS, arrows: false } });
    await until(() => stage.value && sandbox.activity.value.clock);
    return raceDrift(sandbox.activity.value as Crowd, frames);
  },

  edit: (edits: number) => timeEdits(sandbox, edits),

  /** Software drawing takes both cores and holds up the page's thread, so this leaves it out. */
  async editUnseen(edits: number): Promise<number> {
    const unseen = new Sandbox(sandbox.scene, spawnWorker, explore);
    unseen.solve();
    unseen.search.playback.finish();
    await until(() => unseen.search.current.value);
    return timeEdits(unseen, edits);
  },

  async idle(milliseconds: number): Promise<{ draws: number; frames: number }> {
    await pause(500);
    const before = { ...calls };
    await pause(milliseconds);
    return { draws: calls.draws - before.draws, frames: calls.frames - before.frames };
  },
};

export type Probe = typeof probe;
Object.assign(window, { probe });
