import { signal } from "@preact/signals";
import { type Scene, traitsOf } from "../../../scene/scene.ts";
import { hasEndpoints } from "../../search/solve.ts";
import type { Spot } from "../activity.ts";
import type { Sandbox } from "../sandbox.ts";
import { placeMarker } from "../tools.ts";

/** What a tool makes of a click that the loop has no use for. */
interface ToolClick {
  /** Acts until there is a search. On a finished one the click resets. */
  readonly beforeSolving?: () => unknown;
  /** Acts on a finished search too. */
  readonly always?: () => unknown;
}

/** Click, click, space, click: the same on every kind of map. */
export class Loop {
  /** Why the last click or key did nothing. It holds while the scene stays the same. */
  readonly complaint = signal<{ readonly scene: Scene; readonly text: string } | null>(null);

  constructor(private readonly sandbox: Sandbox) {}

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
    this.sandbox.edit({ start: null, end: null, world: traitsOf(this.sandbox.scene.world).cleared() });
    this.sandbox.document.forgetClosedElsewhere();
  }

  private place(spot: Spot): void {
    const { sandbox } = this;
    if (!placeMarker(sandbox, sandbox.scene.start === null ? "start" : "end", spot))
      this.complain(sandbox.kind.words.missed);
  }

  private complain(text: string): void {
    this.complaint.value = { scene: this.sandbox.scene, text };
  }
}
