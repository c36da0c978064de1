import type { Scene } from "../../../scene/scene.ts";
import { traitsOf } from "../../../scene/scene.ts";
import type { Source } from "../../state/document.ts";
import type { Sandbox } from "../../state/sandbox.ts";
import { canStandOn } from "../../state/tools.ts";
import type { Opener } from "./opener.ts";

/** Puts the markers where a scenario's query has them. */
export function pickQuery(sandbox: Sandbox, index: number): void {
  const { world, queries } = sandbox.scene;
  const { start, end } = queries[index];
  if (canStandOn(world, start) && canStandOn(world, end)) sandbox.edit({ start, end, toEveryNode: false });
  else sandbox.notices.show({ tone: "warning", text: `Query ${index + 1} starts or ends on a wall. Pick another.` });
}

/** Asks again for the open tile map's walls. On the same level, the answer is an edit that keeps what was drawn. */
export function pickTilesAgain(sandbox: Sandbox, opener: Opener): void {
  const { files, picked } = sandbox.document.source.value;
  if (!files || !picked) return;
  const place = (read: Scene, source: Source): void => {
    const { scene } = sandbox;
    const isSameLevel = source.picked?.level === picked.level;
    const world = isSameLevel && traitsOf(scene.world).withMapOf?.(read.world);
    if (!world) {
      sandbox.load(read, {}, source);
      return;
    }
    const [start, end] = [scene.start, scene.end].map((node) =>
      node !== null && canStandOn(world, node) ? node : null,
    );
    sandbox.rebuild({ ...scene, world, start, end }, source);
  };
  opener.picking.value = { files, options: picked, place };
}
