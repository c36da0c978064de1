import { expect, test } from "vitest";
import { kindOf } from "../../src/app/kinds/catalogue.ts";
import { toPane } from "../../src/app/state/camera.ts";
import { contains, distance } from "../../src/app/state/plane.ts";
import { OverlayCanvas } from "../../src/app/view/overlay/canvas.ts";
import { drawOverlay } from "../../src/app/view/overlay/overlay.ts";
import { picturesOf } from "../../src/app/view/picture.ts";
import { Graph } from "../../src/graph/graph.ts";
import { nineNodes } from "../../src/graph/samples.ts";
import { sceneOf } from "../../src/scene/scene.ts";
import { boardScene, play } from "../app/harness.ts";

/** The texts and the middles of the arrowheads that the overlay draws, with letters 7 pixels wide. */
function drawn(sandbox) {
  const [texts, arrowheads] = [[], []];
  const heard = {
    measureText: (text) => ({ width: 7 * text.length }),
    fillText: (text, x, y) => texts.push({ text, x, y }),
  };
  const canvas = new OverlayCanvas(new Proxy(heard, { get: (context, name) => context[name] ?? (() => {}) }));
  canvas.arrowhead = (from, tip, length) => {
    const share = length / 2 / distance(from, tip);
    arrowheads.push({ x: tip.x + share * (from.x - tip.x), y: tip.y + share * (from.y - tip.y) });
  };
  drawOverlay(canvas, picturesOf(sandbox, false)[0], { overlay: {}, pointed: null, stepping: true });
  return { texts, arrowheads, words: texts.map(({ text }) => text) };
}

async function pausedAt(step, scene) {
  const { sandbox, answer } = play({ ...scene, options: { ...scene.options, algorithm: "astar" } });
  sandbox.solve();
  await answer();
  sandbox.search.playback.seek(step);
  return sandbox;
}

test("a long name keeps clear of arrowheads from above and below", () => {
  const names = ["The one above", "The one between", "The one below"];
  const edges = [0, 2].map((tail) => [names[tail], names[1], 1]);
  const { lists } = Graph.fromEdges(edges, { directed: true });
  const { sandbox } = play(sceneOf("Names", { ...lists, positions: Float64Array.of(0, 0, 0, 1, 0, 2) }));
  const { texts, arrowheads, words } = drawn(sandbox);
  expect(words).toEqual(expect.arrayContaining(names));
  expect(arrowheads).toHaveLength(2);
  for (const { text, x, y } of texts) {
    const box = { left: x - 3.5 * text.length, right: x + 3.5 * text.length, top: y - 9, bottom: y + 9 };
    expect(arrowheads.filter((middle) => contains(box, middle))).toEqual([]);
  }
});

test("A* shows its estimates on the cells, and tags the next cell until it has ended", async () => {
  const sandbox = await pausedAt(3, boardScene("S5.E"));
  const { texts, words } = drawn(sandbox);
  expect(words).toEqual(expect.arrayContaining(["+3", "+2"]));
  const next = toPane(sandbox.camera.projection.value, kindOf(sandbox.scene.world).centreOf(1));
  expect(texts.find(({ text }) => text === "next").x).toBe(next.x);
  sandbox.search.playback.finish();
  expect(drawn(sandbox).words).not.toContain("next");
});

test("on a graph, a node's caption is its distance plus its estimate", async () => {
  const sandbox = await pausedAt(1, sceneOf("Nine", nineNodes(), { start: 0, end: 4 }));
  expect(drawn(sandbox).words).toContain("0 + 3.333");
});
