import type { Point } from "../../../board/board.ts";
import type { NodeState } from "../../state/activity.ts";
import type { Rect } from "../../state/plane.ts";

/** Pale fills and dark lines, which stay apart in a black and white print. */
export const PAPER = {
  white: "#ffffff",
  ink: "#16181d",
  quiet: "#5b606b",
  edge: "#8b9099",
  grid: "#c4c7cd",
  wall: "#26282e",
  water: "#9fd6d2",
  dearest: "#aaa394",
  settled: "#b4cdfb",
  frontier: "#ffe98a",
  frontierLine: "#f0a500",
  tree: "#2450e6",
  route: "#0c9444",
  end: "#d21f2d",
  portal: "#a3199b",
  smoothed: "#f26a00",
} as const;

/** Colours are `#rrggbb`. */
export interface Pen {
  readonly colour: string;
  readonly width: number;
  readonly dashed?: boolean;
}

export interface Text {
  readonly text: string;
  /** Its middle. */
  readonly at: Point;
  readonly size: number;
  readonly colour: string;
  readonly bold?: boolean;
  /** Whether it lies on a white plate. */
  readonly plated?: boolean;
}

/** Several lines or polygons that look alike share a shape, which keeps the files small. */
export type Shape =
  | { readonly is: "lines"; readonly lines: readonly (readonly Point[])[]; readonly pen: Pen }
  | { readonly is: "areas"; readonly areas: readonly (readonly Point[])[]; readonly fill: string; readonly pen?: Pen }
  | { readonly is: "disc"; readonly at: Point; readonly radius: number; readonly fill?: string; readonly pen: Pen }
  | ({ readonly is: "text" } & Text);

/** A drawing for paper, in points, with y downward. Shapes go from the bottom up, and are cut off at the box. */
export interface Figure {
  readonly box: Rect;
  readonly shapes: readonly Shape[];
  /** False where the nodes are too many, or lie too close, to carry their figures. */
  readonly labelled: boolean;
}

/** What a search, or someone who works one by hand, knows of a node. */
export interface Known {
  readonly state?: NodeState;
  readonly parent: number;
  readonly caption?: string;
}

/** What there is to show on a map. */
export interface Subject {
  /** The part of the map to draw, in map units. All of it unless set. */
  readonly area?: Rect;
  readonly start: number | null;
  readonly end: number | null;
  readonly route: readonly number[];
  /** Those of a smoothed route. */
  readonly waypoints?: readonly number[];
  knownOf(node: number): Known | null;
  /** For a cell, which has no name of its own. */
  nameOf?(node: number): string;
  /** What to write as a node's estimate, if anything. */
  estimateOf?(node: number): string | undefined;
}

/** How one map is drawn on paper. */
export interface Illustrator {
  /** What the size of its figures goes by: "cells". */
  readonly parts: string;
  count(area: Rect): number;
  draw(subject: Subject): Figure;
}
