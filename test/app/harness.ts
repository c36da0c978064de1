import { expose } from "comlink";
import { onTestFinished, vi } from "vitest";
import { firstScene } from "../../src/app/kinds/board/maps.ts";
import { kindOf } from "../../src/app/kinds/catalogue.ts";
import { toPane } from "../../src/app/state/camera.ts";
import { explore } from "../../src/app/state/explore/explore.ts";
import { Sandbox } from "../../src/app/state/sandbox.ts";
import { Jobs } from "../../src/app/worker/jobs.ts";
import { Board } from "../../src/board/board.ts";
import { Gestures } from "../../src/input/gestures.ts";
import { layersOf, Wall } from "../../src/scene/board/layers.ts";
import { sceneOf } from "../../src/scene/scene.ts";

/** The real jobs behind a real message channel, on this thread. */
export function spawnWorker() {
  const { port1, port2 } = new MessageChannel();
  expose(new Jobs(), port1);
  return Object.assign(port2, { terminate: () => port2.close() });
}

/** From rows such as "S.#5E": a digit is a cost, and # is one of the map's own walls. */
export function boardScene(...rows) {
  const cells = rows.join("");
  const costs = [...cells].map((cell) => (cell === "#" ? Infinity : Number(cell) || 1));
  const [start, end] = ["S", "E"].map((marker) => (cells.includes(marker) ? cells.indexOf(marker) : null));
  return sceneOf("Test", layersOf(Board.fromCosts(rows[0].length, rows.length, costs)), { start, end });
}

/** A sandbox with made-up pointers. A target is a node, or `[x, y]` for a cell. */
export function play(scene = firstScene()) {
  const sandbox = new Sandbox(scene, spawnWorker, explore);
  const gestures = new Gestures(sandbox);
  onTestFinished(() => sandbox.clearSearch());
  let time = 0;

  function pointerAt(target, id = 1, pane = 0) {
    const point = Array.isArray(target)
      ? { x: target[0] + 0.5, y: target[1] + 0.5 }
      : kindOf(sandbox.scene.world).centreOf(target);
    const { x, y } = toPane(sandbox.camera.projection.value, point);
    const { left, top } = sandbox.camera.panes.value[pane];
    return { x: left + x, y: top + y, id, time };
  }

  return {
    sandbox,
    gestures,
    pointerAt,
    status: () => sandbox.activity.value.status().text,
    space: () => sandbox.activity.value.space(),
    click(target, millisecondsLater = 1000) {
      time += millisecondsLater;
      gestures.press(pointerAt(target));
      gestures.release(pointerAt(target));
    },
    drag(first, ...rest) {
      gestures.press(pointerAt(first));
      for (const target of rest) gestures.move(pointerAt(target));
      gestures.release(pointerAt(rest.at(-1)));
    },
    /** Waits for the answer to the scene as it is now. */
    answer: () => vi.waitUntil(() => sandbox.search.current.value, { interval: 2, timeout: 30_000 }),
    /** The board as rows: + is a drawn wall. */
    rows() {
      const { world, start, end } = sandbox.scene;
      const cells = Array.from(world.walls, (wall, node) =>
        wall ? (wall === Wall.drawn ? "+" : "#") : node === start ? "S" : node === end ? "E" : ".",
      );
      return cells.join("").match(new RegExp(`.{${world.width}}`, "g"));
    },
  };
}
