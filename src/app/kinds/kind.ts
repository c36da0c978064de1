import type { ReadonlySignal } from "@preact/signals";
import type { Need } from "../../algorithms/algorithm.ts";
import type { Point } from "../../board/board.ts";
import type { BoardLayers } from "../../scene/board/layers.ts";
import type { World } from "../../scene/scene.ts";
import type { Recording } from "../search/recording.ts";
import type { Spot, Tool } from "../state/activity.ts";
import type { Loop } from "../state/explore/loop.ts";
import type { Formatter } from "../state/formatter.ts";
import type { Sentence } from "../state/narration/event-sentences.ts";
import type { Rect } from "../state/plane.ts";
import type { Moment, Timeline } from "../state/playback.ts";
import type { Sandbox } from "../state/sandbox.ts";
import type { OverlayCanvas } from "../view/overlay/canvas.ts";
import type { Notes } from "../view/overlay/overlay.ts";
import type { Pane } from "../view/pane.ts";
import type { Picture } from "../view/picture.ts";

/** One map as the page lays it out, hits, edits, draws and describes it. `scale` is pixels to a map unit. */
export interface MapKind {
  readonly bounds: Rect;
  /** What the view fits to, if not the bounds. */
  frame?(): Rect;
  /** Stands for the way that its nodes are laid out. An edit that changes it fits the view anew. */
  readonly shape?: object;
  /** Set where the map is a floor of cells, on which units can walk. */
  readonly cells?: BoardLayers;
  /** About how far apart neighbouring nodes lie. */
  readonly spacing: number;
  centreOf(node: number): Point;
  /** The line along which one travels between two nodes. */
  courseBetween(from: number, to: number): Point[];
  /** Set where edges are things of their own. Empty for an edge that there is not. */
  courseOf?(edge: number): Point[];

  /** What a pointer means, which may miss by `reach`. */
  hit(point: Point, reach: number, scale: number): Pick<Spot, "node" | "edge" | "snapped">;
  /** Set where a marker that snapped to a node may be better off at another. The reason follows "The start ". */
  betterPlaceThan?(node: number): { node: number; reason: string } | null;
  /** Where the keyboard's cursor appears, given the middle of the view. */
  nodeNear(point: Point): number;
  /** The next node that way, or the same one at the edge of the map. */
  nodeToward(node: number, way: Point): number;

  /** Those for exploring. It is the same function for every map of a kind. */
  readonly tools: (sandbox: Sandbox, loop: Loop) => Tool[];
  deleteSelection?(sandbox: Sandbox): void;
  /** The map changed to meet an algorithm's needs, with a name for each change. */
  suitedTo?(needs: readonly Need[]): { world: World; edits: string[] };

  /** Set where the code that draws it is fetched when it is first drawn. It changes as that arrives. */
  readonly lateCode?: ReadonlySignal<unknown>;
  /** Lists the pane's layers, from the bottom up. */
  draw(pane: Pane, picture: Picture): void;
  /** What lies on the map but under the markers. */
  mark?(canvas: OverlayCanvas, picture: Picture): void;
  label(canvas: OverlayCanvas, picture: Picture, notes: Notes): void;
  /** A thumbnail, on a context that is set to map units. */
  sketch(context: CanvasRenderingContext2D, scale: number): void;
  nodeLook(scale: number): NodeLook;
  /** Whether the map hides the theme's background, so that what is drawn on it keeps one colour. */
  readonly opaque: boolean;
  /** One in this many edges and nodes is drawn. A route is always whole. */
  readonly thinning: number;
  /** By node, a factor on the width of the search's lines. A line takes the smaller of its ends'. */
  lineWidths?(): (node: number) => number;

  /** `node` heads a node's name, and `missed` answers a click that could place no marker. */
  readonly words: { readonly node: string; readonly missed: string };
  readonly legend: readonly LegendEntry[];
  /** What the inspector says of a node, besides its name and what the search knows. */
  factsOf?(node: number): Fact[];
  /** Set where a cost is time that passes: the time of day that it comes to. */
  timeAt?(cost: number): string;
  /** For a search that follows that time, whose playhead is then a clock. */
  timelineOf?(recording: Recording): Timeline | null;
  /** What a step did, in the map's own terms. Null leaves it to the usual words. */
  sentenceAt?(format: Formatter, recording: Recording, moment: Moment): Sentence | null;
  /** For the status line, in place of what it would say of a route or of every node. */
  summaryOf?(recording: Recording): string[];
}

/** In pixels, from a node's middle to the side of each thing that is drawn there. */
export interface NodeLook {
  /** Its own disc, or 0 if it has none. */
  readonly disc: number;
  readonly ring: number;
  /** The patch that colours it as settled. */
  readonly patch: number;
  readonly marker: number;
  readonly tag: number;
  /** Whether there is room to mark a single step. */
  readonly showsSteps: boolean;
  /** Adds a ring or a patch to the context's path. */
  outline(context: CanvasRenderingContext2D, at: Point, half: number): void;
}

export interface LegendEntry {
  readonly label: string;
  readonly colours: readonly string[];
  readonly shape?: "ramp" | "line" | "disc" | "ring" | "diamond" | "triangle";
  readonly shown?: boolean;
}

export type Fact = readonly [name: string, value: string];
