import { Container, Graphics } from "pixi.js";
import type { GraphLists } from "../../graph/lists.ts";
import type { BoardLayers } from "../../scene/board/layers.ts";
import { nodeRadius, spacingOf } from "../kinds/geometry.ts";
import { graphGeometryOf } from "../kinds/graph/geometry.ts";
import type { Backend, CellLayer, Layer, Pen, StrokeLayer } from "./layers.ts";
import { COLOURS } from "./palette.ts";
import type { PaneSearch, Picture } from "./picture.ts";
import {
  closedStrokes,
  edgeStrokes,
  nodeStrokes,
  reachedStrokes,
  routeStrokes,
  shortcutStrokes,
  treeStrokes,
} from "./search-strokes.ts";
import type { StrokeList } from "./stroke-list.ts";

interface Kept {
  readonly sources: readonly unknown[];
  readonly layer: Layer | null;
}

/** The settled blue, lightened to show as a thin line. */
const TREE = ["#2f63ff", "#38b0ff"] as const;
/** For a tree that lies on the blue. */
const PALE_TREE = ["#b9d2ff", "#d5efff"] as const;
/** On a larger board the tree shows only as each cell's arrow. */
const MOST_TREE_CELLS = 256 * 256;

/** One view of the map. A frame lists its layers from the bottom up, and each is kept while its sources stay the same. */
export class Pane {
  readonly view = new Container();
  private readonly layers = this.view.addChild(new Container({ sortableChildren: true }));
  private readonly clip = this.view.addChild(new Graphics());
  private readonly backend: Backend;
  private readonly kept = new Map<string, Kept>();
  private readonly used = new Set<string>();
  private clipped = "";

  constructor(backend: Backend) {
    this.backend = backend;
  }

  draw(picture: Picture, sharesStage: boolean): void {
    const { world } = picture.scene;
    this.place(picture, sharesStage);
    this.used.clear();
    if (world.kind === "board") this.drawBoard(picture, world);
    else if (world.streets) this.drawStreets(picture, world);
    else this.drawGraph(picture, world);
    for (const name of this.kept.keys()) if (!this.used.has(name)) this.drop(name);
  }

  destroy(): void {
    for (const name of this.kept.keys()) this.drop(name);
    this.view.destroy({ children: true });
  }

  private drawBoard(picture: Picture, layers: BoardLayers): void {
    const { projection, search } = picture;
    const { width, height } = layers;
    this.layer<CellLayer>("cells", [width, height], () => this.backend.cells(width, height))?.draw(
      layers,
      projection,
      search,
    );
    // Where a search jumps, its parents are not neighbours and need lines.
    const jumps = !!search?.recording.counts.scanned;
    const wholeTree = picture.scene.toEveryNode && projection.scale >= 4 && width * height <= MOST_TREE_CELLS;
    if (search && (jumps || wholeTree)) this.drawTree(picture, search, clamp(0.1 * projection.scale, 1, 3), PALE_TREE);
    this.drawRoute(picture, clamp(0.32 * projection.scale, 3, 9));
  }

  private drawStreets(picture: Picture, lists: GraphLists): void {
    const { projection, surface, search } = picture;
    const width = clamp(0.42 * Math.sqrt(spacingOf(lists) * projection.scale), 0.55, 4);
    this.drawEdges(picture, lists, { width, colours: [surface.edge, surface.road] });
    if (search) this.drawTree(picture, search, 1.3 * width);
    this.drawClosed(picture, lists, 2.4 * width + 2);
    this.drawRoute(picture, 2 * width + 2);
  }

  private drawGraph(picture: Picture, lists: GraphLists): void {
    const { projection, surface, search } = picture;
    const radius = nodeRadius(lists, projection.scale);
    const width = clamp(radius / 7, 0.7, 2.2);
    this.drawEdges(picture, lists, { width, colours: flat(surface.edge) });
    if (search) this.drawTree(picture, search, 2 * width);
    this.drawClosed(picture, lists, 1.3 * width);
    this.drawRoute(picture, 2 * width + 2);
    const disc = { width: 2 * radius };
    this.strokes(picture, "nodes", [graphGeometryOf(lists)], () => nodeStrokes(lists), [
      { ...disc, outline: width, colours: flat(surface.edge) },
      { ...disc, colours: flat(radius < 5 ? surface.road : surface.node) },
    ]);
    if (!search) return;
    const { recording, answer } = search;
    this.strokes(picture, "reached", [recording], () => reachedStrokes(answer.scene.world, recording), [
      { ...searchPen(picture, search), ...disc, band: 0, outline: width, colours: COLOURS.settledNode },
    ]);
  }

  private drawEdges(picture: Picture, lists: GraphLists, pen: Pen): void {
    this.strokes(picture, "edges", [graphGeometryOf(lists)], () => edgeStrokes(lists), [pen]);
  }

  private drawClosed(picture: Picture, lists: GraphLists, width: number): void {
    const pens = [{ width, colours: flat(COLOURS.warning) }];
    this.strokes(picture, "closed", [graphGeometryOf(lists), lists.closed], () => closedStrokes(lists), pens);
  }

  private drawTree(picture: Picture, search: PaneSearch, width: number, colours: Pen["colours"] = TREE): void {
    const { recording, answer } = search;
    const pens = [{ ...searchPen(picture, search), width, colours }];
    this.strokes(picture, "tree", [recording], () => treeStrokes(answer.scene.world, recording), pens);
  }

  private drawRoute(picture: Picture, width: number): void {
    if (!picture.search) return;
    const { recording, answer, moment, traced, strength } = picture.search;
    const { world } = answer.scene;
    this.strokes(picture, "shortcuts", [recording], () => shortcutStrokes(world, recording), [
      { width: 0.75 * width, moment, strength, colours: flat(COLOURS.rival) },
    ]);
    const colour = recording.outcome.status === "negative-cycle" ? COLOURS.warning : COLOURS.route;
    this.strokes(picture, "route", [recording], () => routeStrokes(world, recording), [
      { width, moment: traced, strength, outline: 1.6, colours: flat(COLOURS.routeOutline) },
      { width, moment: traced, strength, colours: flat(colour) },
    ]);
  }

  private strokes(picture: Picture, name: string, sources: unknown[], fill: () => StrokeList, pens: Pen[]): void {
    const make = (): StrokeLayer | null => {
      const list = fill();
      return list.count > 0 ? this.backend.strokes(list) : null;
    };
    this.layer(name, sources, make)?.draw(picture.projection, pens);
  }

  private layer<Made extends Layer>(name: string, sources: unknown[], make: () => Made | null): Made | null {
    if (!this.kept.get(name)?.sources.every((source, index) => source === sources[index])) {
      this.drop(name);
      const layer = make();
      this.kept.set(name, { sources, layer });
      if (layer) this.layers.addChild(layer.view);
    }
    const layer = this.kept.get(name)?.layer as Made | null;
    if (layer) layer.view.zIndex = this.used.size;
    this.used.add(name);
    return layer;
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
    this.clip.clear();
    if (sharesStage) this.clip.rect(0, 0, width, height).fill(COLOURS.focus);
    this.layers.mask = sharesStage ? this.clip : null;
  }
}

function searchPen(
  { surface }: Picture,
  { recording, moment, contour, strength }: PaneSearch,
): Omit<Pen, "width" | "colours"> {
  const band = contour / (recording.farthest - recording.nearest || 1);
  return { moment, strength, band, fresh: surface.frontier };
}

function flat(colour: string): [string, string] {
  return [colour, colour];
}

function clamp(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, value));
}
