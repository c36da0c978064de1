import { batch, signal } from "@preact/signals";
import type { Activity, Overlay, Spot, Status, Stroke, Tool } from "../../state/activity.ts";
import { byDevice } from "../../state/device.ts";
import type { Sandbox } from "../../state/sandbox.ts";
import { panTool } from "../../state/tools.ts";
import type { Gesture } from "../../state/undo-stack.ts";
import { UndoStack } from "../../state/undo-stack.ts";
import { counted } from "../../state/wording.ts";
import { costOf, type DrawnRoute, drawnTo, tipOf } from "./drawn-route.ts";
import { type Level, levelLink } from "./level.ts";
import { type Scores, scoreOf } from "./scores.ts";

/** Draw the route that looks cheapest, then watch the search. No search runs until the route is whole. */
export class BeatDijkstra implements Activity {
  readonly id = "beat-dijkstra";
  readonly ownsScene = true;
  readonly history: UndoStack<DrawnRoute>;
  private readonly toolset: readonly Tool[];
  /** The route as it was when a wall last kept it from the pointer. */
  private readonly blocked = signal<DrawnRoute | null>(null);

  constructor(
    private readonly sandbox: Sandbox,
    readonly level: Level,
    private readonly scores: Scores,
  ) {
    this.history = new UndoStack<DrawnRoute>([level.scene.start], () => this.resumeDrawing());
    const click = (spot: Spot): void => {
      if (sandbox.search.playback.playing.value) sandbox.search.playback.finish();
      else if (spot.node !== null) this.drawTo(spot, {});
    };
    this.toolset = [{ id: "draw", name: "Draw your route", click, drag: (from) => this.stroke(from) }, panTool(click)];
  }

  get route(): DrawnRoute {
    return this.history.position;
  }

  get cost(): number {
    return costOf(this.level.board, this.route);
  }

  get racing(): boolean {
    return this.sandbox.document.searching.value;
  }

  /** Null until the search has been played to its end. */
  get score(): number | null {
    const { current, playback } = this.sandbox.search;
    return current.value && playback.finished.value ? scoreOf(this.cost, this.level.cheapest) : null;
  }

  tools(): readonly Tool[] {
    return this.toolset;
  }

  canSolve(): boolean {
    return tipOf(this.route) === this.level.scene.end;
  }

  status(): Status {
    if (this.racing) return this.raceStatus();
    const { cost, route } = this;
    if (this.canSolve()) {
      return {
        text: `Your route costs ${cost}. ${byDevice("Press space or Solve", "Tap Solve")}`,
        hint: `Or ${byDevice("click", "tap")} the line to redraw from there.`,
      };
    }
    const inTheWay = this.blocked.value === route ? "A wall is in the way. Draw round it." : undefined;
    if (route.length === 1) {
      const hint =
        inTheWay ??
        byDevice("Drag, click cell by cell, or hold Shift and use the arrows.", "Drag, or tap cell by cell.");
      return { text: "Draw the cheapest route from the start to the end", hint };
    }
    const hint = inTheWay ?? "Go on to the end. Back up over the line to shorten it.";
    return { text: `${cost} so far, in ${counted(route.length - 1, "step")}`, hint };
  }

  overlay(): Overlay {
    const paths = [{ nodes: this.route, tone: "rival" as const }];
    // Blank captions take the place of the search's distances and arrows, which would bury the two routes.
    if (this.racing) return { paths, captions: new Map(Array.from(this.level.board.walls, (_, node) => [node, " "])) };
    if (this.route.length === 1) return {};
    const tip = tipOf(this.route);
    return { paths, rings: [{ node: tip, tone: "rival" }], captions: new Map([[tip, `${this.cost}`]]) };
  }

  space(): void {
    const { playback } = this.sandbox.search;
    if (!this.canSolve()) return;
    if (playback.playing.value) playback.pause();
    else if (this.racing) playback.play();
    else {
      this.scores.record(this.level.number, scoreOf(this.cost, this.level.cheapest));
      this.sandbox.solve();
    }
  }

  escape(): void {
    this.sandbox.clearSearch();
  }

  reset(): void {
    batch(() => {
      if (this.route.length > 1) this.history.make([this.level.scene.start]);
      this.resumeDrawing();
    });
  }

  link(): string {
    return levelLink(this.level.number);
  }

  private raceStatus(): Status {
    const { cost, score } = this;
    const { cheapest } = this.level;
    if (score === null) {
      const { playing, finished } = this.sandbox.search.playback;
      if (!playing.value && !finished.value) return { text: "Paused", hint: `Your route costs ${cost}.` };
      return {
        text: "Dijkstra is searching…",
        hint: `Your route costs ${cost}. A ${byDevice("click", "tap")} skips to the end.`,
      };
    }
    const verdict = cost === cheapest ? "a perfect route" : `${cost - cheapest} to save`;
    return { text: `You ${cost} · Dijkstra ${cheapest} · ${verdict}`, hint: "Yours is orange. Reset to try again." };
  }

  private stroke(from: Spot): Stroke | null {
    if (this.racing || from.node === null) return null;
    const gesture = {};
    this.drawTo(from, gesture);
    return { move: (to) => this.drawTo(to, gesture), cancel: () => this.history.revert(gesture) };
  }

  /** A pointer that strays off the board draws along its edge. */
  private drawTo({ point }: Spot, gesture: Gesture): void {
    if (this.racing) return;
    const { board, scene } = this.level;
    const within = (value: number, size: number): number => Math.min(size - 1, Math.max(0, Math.floor(value)));
    const target = { x: within(point.x, board.width), y: within(point.y, board.height) };
    batch(() => {
      this.history.make(drawnTo(board, this.route, target, scene.end), gesture);
      this.blocked.value = tipOf(this.route) === board.nodeOf(target) ? null : this.route;
    });
  }

  /** The keyboard's cursor follows the route's tip, so that drawing goes on from there. */
  private resumeDrawing(): void {
    this.sandbox.clearSearch();
    this.sandbox.cursor.value = tipOf(this.route);
  }
}
