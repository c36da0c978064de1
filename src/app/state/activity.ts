import type { Signal } from "@preact/signals";
import type { Point } from "../../board/board.ts";
import type { LegendEntry } from "../kinds/kind.ts";

/** A place on the map, and what lies there. */
export interface Spot {
  /** In map units. */
  readonly point: Point;
  readonly node: number | null;
  readonly edge: number | null;
  /** Set where the node is only the nearest, and may be far from the point. */
  readonly snapped?: boolean;
  /** How far, in map units, a pointer may miss something and still mean it. */
  readonly reach: number;
}

/** A drag under way. */
export interface Stroke {
  move(to: Spot): void;
  end?(): void;
  /** Takes back all that the stroke did. */
  cancel(): void;
}

export type ToolId =
  "wall" | "portal" | "raise" | "lower" | "eraser" | "pan" | "route" | "edit" | "draw" | "pick" | "goal" | "spawn";

export interface Tool {
  readonly id: ToolId;
  readonly name: string;
  /** What there is to do with it before solving. */
  readonly prompt?: string;
  /** Set where it takes every click itself, and so says what to do. */
  status?(): Status;
  /** Set for a brush, in pixels. */
  readonly radius?: number;
  click(spot: Spot): void;
  /** Null leaves the drag to pan the view. */
  drag(from: Spot): Stroke | null;
}

export type NodeState = "settled" | "frontier";

export type Tone = "route" | "rival" | "focus" | "warning" | NodeState;

/** What an activity draws over the map. */
export interface Overlay {
  readonly paths?: readonly { readonly nodes: ArrayLike<number>; readonly tone: Tone }[];
  readonly edges?: readonly { readonly edge: number; readonly tone: Tone }[];
  readonly rings?: readonly { readonly node: number; readonly tone: Tone }[];
  /** The outline of a brush. Its radius is in pixels. */
  readonly brush?: { readonly node: number; readonly radius: number };
  /** Nodes to colour as a search would. */
  readonly states?: ReadonlyMap<number, NodeState>;
  /** Short text beside a node, where a search would put its distance. */
  readonly captions?: ReadonlyMap<number, string>;
}

export interface Status {
  /** What to do next, or the outcome. */
  readonly text: string;
  /** A quieter second part. */
  readonly hint?: string;
  /** Set while the text only says that an answer is on its way. */
  readonly waiting?: boolean;
  /** A button that does what the words ask for. */
  readonly action?: { readonly label: string; run(): void };
}

/** What the person is doing: exploring, reading a routing table, playing. Its methods may read signals. */
export interface Activity {
  readonly id: string;
  /** Set where its work stops with its turn. It takes the place of `Sandbox.begin`, and starts that work. */
  begin?(): void;
  /** The first is the default. */
  tools(): readonly Tool[];
  status(): Status;
  overlay(): Overlay;
  /** The space key, and the Solve button. */
  space(): void;
  escape(): void;
  reset(): void;
  /** Set where Undo and Redo mean the activity's own moves, and not edits to the scene. */
  readonly history?: Undoable;
  /** Set where the scene is the activity's own: the controls that would change it or give its answer away go. */
  readonly ownsScene?: boolean;
  /** False while space and the Solve button have nothing to do. */
  canSolve?(): boolean;
  /** The fragment, such as "#level=3", that Share gives in place of a link to the scene. */
  link?(): string;
  /** Set where the activity runs in time of its own. The controls below the map then drive that, and not a search. */
  readonly clock?: Clock;
  /** In place of a search's entries. */
  readonly legend?: readonly LegendEntry[];
}

export interface Clock {
  readonly playing: Signal<boolean>;
  readonly speed: Signal<number>;
  /** The stage calls it before each frame while it plays, with the time that has passed times the speed. */
  advance(seconds: number): void;
  /** Pauses, a little further on. */
  step(): void;
}

export interface Undoable {
  canUndo(): boolean;
  canRedo(): boolean;
  undo(): void;
  redo(): void;
}
