import { Container } from "pixi.js";
import type { Projection } from "../state/camera.ts";
import type { Backend, Pen, StrokeLayer } from "./layers.ts";
import { StrokeList } from "./stroke-list.ts";

const ITEMS_A_SLICE = 25_000;

/** Adds the strokes of one item, if it has any. */
export type AddItem = (list: StrokeList, item: number) => void;

/** Strokes that are made a slice at a time, between which the page answers. They show once all are there. */
export class SlicedStrokes implements StrokeLayer {
  readonly view = new Container();
  private readonly slices: StrokeLayer[] = [];
  private timer: ReturnType<typeof setTimeout> | undefined;

  /** A single slice is made at once. `onWhole` is called only where there are more. */
  constructor(backend: Backend, count: number, add: AddItem, onWhole: () => void) {
    const makeFrom = (first: number): void => {
      const [list, end] = [new StrokeList(), Math.min(count, first + ITEMS_A_SLICE)];
      for (let item = first; item < end; item++) add(list, item);
      if (list.count > 0) this.slices.push(backend.strokes(list));
      if (end < count) {
        this.timer = setTimeout(makeFrom, 0, end);
        return;
      }
      for (const { view } of this.slices) this.view.addChild(view);
      if (first > 0) onWhole();
    };
    if (count <= ITEMS_A_SLICE) makeFrom(0);
    else this.timer = setTimeout(makeFrom, 0, 0);
  }

  draw(projection: Projection, pens: readonly Pen[]): void {
    if (this.view.children.length > 0) for (const slice of this.slices) slice.draw(projection, pens);
  }

  destroy(): void {
    clearTimeout(this.timer);
    for (const slice of this.slices) slice.destroy();
    this.view.destroy();
  }
}
