import { vi } from "vitest";
import { pageOf } from "../../../src/app/controls/page.ts";
import { whileInScene } from "../../../src/app/controls/simulations.ts";
import { Crowd } from "../../../src/app/features/crowd/crowd.ts";
import { Explorer } from "../../../src/app/features/explorer/explorer.ts";
import { play } from "../harness.ts";

/** A sandbox that runs the simulation which its scene names, with nothing drawn. */
export function simulating(scene) {
  const page = play(scene);
  const { sandbox } = page;
  whileInScene("crowd", async () => () => new Crowd(sandbox).run())(pageOf(sandbox));
  whileInScene("explorer", async () => () => new Explorer(sandbox).run())(pageOf(sandbox));
  const running = (id) =>
    vi.waitUntil(() => sandbox.activity.value.id === id && sandbox.activity.value, { interval: 1 });
  return { ...page, running };
}
