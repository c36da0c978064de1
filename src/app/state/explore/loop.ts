import { signal } from "@preact/signals";
import { withoutDrawnWalls } from "../../../scene/board/edits.ts";
import { reopened } from "../../../scene/graph/edits.ts";
import type { Scene } from "../../../scene/scene.ts";
import { kindOf, type MapKind } from "../../kinds/geometry.ts";
import { hasEndpoints } from "../../search/solve.ts";
import type { Spot } from "../activity.ts";
import type { Sandbox } from "../sandbox.ts";
import { canStandOn } from "../tools.ts";

/** What a tool makes of a click that the loop has no use for. */
interface ToolClick {
  /** Acts until there is a search. On a finished one the click resets. */
  readonly beforeSolving?: () => unknown;
  /** Acts on a finished search too. */
  readonly always?: () => unknown;
}

const MISSED: Record<MapKind, string> = {
  board: "Choose an open cell: a wall or the area around the board will not do.",
  graph: "Choose one of the nodes.",
  streets: "That point is far from any street. Choose one nearer to a road.",
};

/** Click, click, space, click: the same on every kind of map. */
export class Loop {
  /** Why the last click or key did nothing. It holds while the scene stays the same. */
  readonly complaint = signal<{ readonly scene: Scene; readonly text: string } | null>(null);
  private readonly sandbox: Sandbox;

  constructor(sandbox: Sandbox) {
    this.sandbox = sandbox;
  }

  /** While a search is paused a click only points, so that a cell can be read at that step. */
  click(spot: Spot, { beforeSolving, always }: ToolClick): void {
    const { scene, search, document, refusal } = this.sandbox;
    if (search.playback.playing.value) search.playback.finish();
    else if (!search.playback.finished.value) return;
    else if (!hasEndpoints(scene)) this.place(spot);
    else if (always) always();
    else if (document.searching.value && !refusal.value) this.reset();
    else beforeSolving?.();
  }

  space(): void {
    const { scene, search, document } = this.sandbox;
    if (!hasEndpoints(scene)) this.complain("A search needs its endpoints first.");
    else if (!document.searching.value) this.sandbox.solve();
    else if (search.playback.playing.value) search.playback.pause();
    else if (!this.sandbox.refusal.value) search.playback.play();
  }

  reset(): void {
    const { world } = this.sandbox.scene;
    this.sandbox.edit({
      start: null,
      end: null,
      world: world.kind === "board" ? withoutDrawnWalls(world) : reopened(world),
    });
    this.sandbox.document.forgetClosedElsewhere();
  }

  private place({ node }: Spot): void {
    const { world, start } = this.sandbox.scene;
    if (canStandOn(world, node)) this.sandbox.edit(start === null ? { start: node } : { end: node });
    else this.complain(MISSED[kindOf(world)]);
  }

  private complain(text: string): void {
    this.complaint.value = { scene: this.sandbox.scene, text };
  }
}
