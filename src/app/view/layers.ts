import type { Container, Renderer } from "pixi.js";
import type { BoardLayers } from "../../scene/board/layers.ts";
import type { Recording } from "../search/recording.ts";
import type { Projection } from "../state/camera.ts";
import type { Rgb } from "./palette.ts";
import type { StrokeList } from "./stroke-list.ts";

// Every map is drawn from two kinds of layer. Each is filled once, and a frame only tells it the time.

export interface Layer {
  readonly view: Container;
  destroy(): void;
}

/** A search as a layer shows it. */
export interface Showing {
  readonly recording: Recording;
  readonly moment: number;
  /** How many events back a settled cell still glows. */
  readonly afterglow: number;
  /** The distance between contours, or 0 for none. */
  readonly contour: number;
  /** Below 1 while the result is outdated. */
  readonly strength: number;
}

export interface CellLayer extends Layer {
  draw(layers: BoardLayers, projection: Projection, showing: Showing | null, light: Rgb): void;
}

/** One pass over a list of strokes. */
export interface Pen {
  /** In pixels: a stroke is `width` times its own width, plus `outline` on each side. */
  readonly width: number;
  readonly outline?: number;
  readonly moment?: number;
  /** One, or those of shade 0 and shade 1. */
  readonly colours: readonly string[];
  /** For a stroke whose turn has not come. */
  readonly fresh?: string;
  /** Every other band of this much shade is paler. */
  readonly band?: number;
  readonly strength?: number;
}

export interface StrokeLayer extends Layer {
  draw(projection: Projection, pens: readonly Pen[]): void;
}

/** A renderer with the layers that work on it. */
export interface Backend {
  readonly renderer: Renderer;
  cells(layers: BoardLayers): CellLayer;
  strokes(list: StrokeList): StrokeLayer;
  /** From the origin, for use as a mask. */
  rectangle(width: number, height: number): Container;
}
