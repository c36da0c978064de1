import { Container } from "pixi.js";
import { kindOf } from "../kinds/catalogue.ts";
import type { Backend, Layer, Pen } from "./layers.ts";
import { COLOURS } from "./palette.ts";
import type { Picture } from "./picture.ts";
import type { Scenery } from "./scenery.ts";
import { addReached, addRoute, addShortcuts, addTree } from "./search-strokes.ts";
import { type AddItem, SlicedStrokes } from "./sliced-strokes.ts";
import { StrokeList } from "./stroke-list.ts";

interface Kept {
  readonly sources: readonly unknown[];
  readonly layer: Layer | null;
}

/** The settled blue, lightened to show as a thin line. */
const TREE = ["#2f63ff", "#38b0ff"] as const;

/** One view of the map. A frame lists its layers from the bottom up, and each is kept while its sources stay the same. */
export class Pane {
  readonly view = new Container();
  private readonly layers = this.view.addChild(new Container({ sortableChildren: true }));
  private readonly kept = new Map<string, Kept>();
  private readonly used = new Set<string>();
  private clip: Container | null = null;
  private clipped = "";
  /** The one being drawn. */
  private picture!: Picture;

  /** `redraw` asks for another frame. */
  constructor(
    readonly backend: Backend,
    private readonly redraw: () => void,
  ) {}

  draw(picture: Picture, sharesStage: boolean, scenery?: Scenery): void {
    this.picture = picture;
    this.place(picture, sharesStage);
    this.used.clear();
    picture.kind.draw(this, picture);
    scenery?.draw(this, picture);
    for (const name of this.kept.keys()) if (!this.used.has(name)) this.drop(name);
  }

  destroy(): void {
    for (const name of this.kept.keys()) this.drop(name);
    this.view.destroy({ children: true });
  }

  tree(width: number, colours: Pen["colours"] = TREE): void {
    this.ofSearch("tree", addTree, { ...this.searchPen(), width, colours });
  }

  /** A disc on each node that the search has come to. */
  reached(pen: Pen): void {
    this.ofSearch("reached", addReached, { ...this.searchPen(), ...pen, band: 0 });
  }

  route(width: number): void {
    const { recording, moment, traced, strength } = this.picture.search ?? {};
    // On a board the halves are chords between corners, which the finished route would not hide.
    if (traced !== 1)
      this.ofSearch("shortcuts", addShortcuts, { width: 0.75 * width, moment, strength, colours: [COLOURS.rival] });
    const colour = recording?.outcome.status === "negative-cycle" ? COLOURS.warning : COLOURS.route;
    const pen = { width, moment: traced, strength, colours: [colour] };
    this.ofSearch("route", addRoute, { ...pen, outline: 1.6, colours: [COLOURS.routeOutline] }, pen);
  }

  strokes(name: string, sources: unknown[], pens: Pen[], fill: (list: StrokeList) => void): void {
    this.layer(name, sources, (backend) => {
      const list = new StrokeList();
      fill(list);
      return list.count > 0 ? backend.strokes(list) : null;
    })?.draw(this.picture.projection, pens);
  }

  /** For so many items that making their strokes in one go would stall the page. */
  manyStrokes(name: string, sources: unknown[], pens: Pen[], count: number, add: AddItem): void {
    const layer = this.layer(name, sources, (backend) => new SlicedStrokes(backend, count, add, this.redraw));
    layer.draw(this.picture.projection, pens);
  }

  layer<Made extends Layer | null>(name: string, sources: unknown[], make: (backend: Backend) => Made): Made {
    if (!this.kept.get(name)?.sources.every((source, index) => source === sources[index])) {
      this.drop(name);
      const layer = make(this.backend);
      this.kept.set(name, { sources, layer });
      if (layer) this.layers.addChild(layer.view);
    }
    const layer = this.kept.get(name)?.layer as Made;
    if (layer) layer.view.zIndex = this.used.size;
    this.used.add(name);
    return layer;
  }

  /** An outdated search is drawn on the map that it ran on. */
  private ofSearch(name: string, add: typeof addTree, ...pens: Pen[]): void {
    if (!this.picture.search) return;
    const { recording, answer } = this.picture.search;
    this.strokes(name, [recording], pens, (list) => add(list, kindOf(answer.scene.world), recording));
  }

  private searchPen(): Partial<Pen> {
    if (!this.picture.search) return {};
    const { recording, moment, contour, strength } = this.picture.search;
    const band = contour / (recording.farthest - recording.nearest || 1);
    return { moment, strength, band, fresh: this.picture.surface.frontier };
  }

  private drop(name: string): void {
    this.kept.get(name)?.layer?.destroy();
    this.kept.delete(name);
  }

  private place({ rect, projection: { width, height } }: Picture, sharesStage: boolean): void {
    this.view.position.set(rect.left, rect.top);
    const clipped = sharesStage ? `${width} ${height}` : "";
    if (clipped === this.clipped) return;
    this.clipped = clipped;
    const outdated = this.clip;
    this.clip = sharesStage ? this.view.addChild(this.backend.rectangle(width, height)) : null;
    this.layers.mask = this.clip;
    outdated?.destroy();
  }
}
