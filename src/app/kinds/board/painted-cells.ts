import { CanvasSource, Sprite, Texture } from "pixi.js";
import type { BoardLayers } from "../../../scene/board/layers.ts";
import { Mark } from "../../search/recording.ts";
import { type Projection, visibleRect } from "../../state/camera.ts";
import type { Rect } from "../../state/plane.ts";
import type { CellLayer, Showing } from "../../view/layers.ts";
import { COLOURS, mix, type Rgb, rgbOf } from "../../view/palette.ts";
import { placesIn, type Shape, shapeOf, type Tiling } from "./cells.ts";
import { fillGround } from "./ground.ts";
import { paintHexagons } from "./paint-hexagons.ts";

/** The most cells painted along a side. A wider view takes every second or third. */
const SIDE = 640;
const [LOW, MIDDLE, HIGH] = COLOURS.terrain.map(rgbOf);
const WATER = rgbOf(COLOURS.water);
const BLUES = [COLOURS.settled.map(rgbOf), COLOURS.backward.map(rgbOf)];
const [WALL, MARGIN, FRONTIER, WHITE] = [COLOURS.wall, COLOURS.margin, COLOURS.frontier, COLOURS.focus].map(rgbOf);

/** Paints the visible cells, one pixel each, and enlarges them: squares by the renderer, hexagons row by row. */
export class PaintedCells implements CellLayer {
  readonly view: Sprite;
  private readonly context: CanvasRenderingContext2D;
  private readonly ground: Uint8Array;
  /** Of the size of the pane, once hexagons have been drawn. */
  private enlarged: CanvasRenderingContext2D | null = null;
  private shown: BoardLayers | null = null;

  constructor({ width, height }: Tiling) {
    const resource = Object.assign(document.createElement("canvas"), { width: SIDE, height: SIDE });
    this.context = resource.getContext("2d") as CanvasRenderingContext2D;
    this.view = new Sprite(textureOf(resource));
    this.ground = new Uint8Array(4 * width * height);
  }

  draw(layers: BoardLayers, projection: Projection, showing: Showing | null, light: Rgb): void {
    fillGround(this.ground, layers, this.shown);
    this.shown = layers;
    const places = placesIn(layers, visibleRect(projection));
    const { left, top } = places;
    const [across, down] = [Math.max(1, places.right - left), Math.max(1, places.bottom - top)];
    const stride = Math.ceil(Math.max(across, down) / SIDE);
    const image = new ImageData(Math.ceil(across / stride), Math.ceil(down / stride));
    for (let y = top, pixel = 0; y < top + down; y += stride) {
      for (let x = left; x < left + across; x += stride) {
        const colour = this.colourOf(y * layers.width + x, showing);
        for (let part = 0; part < 3; part++) image.data[pixel++] = 255 * light[part] * colour[part];
        image.data[pixel++] = 255;
      }
    }
    this.context.clearRect(0, 0, SIDE, SIDE);
    this.context.putImageData(image, 0, 0);
    const shape = shapeOf(layers);
    if (layers.moves === 6) this.enlargeAsHexagons(shape, places, stride, projection);
    else {
      this.view.position.set(projection.x + left * projection.scale, projection.y + top * projection.scale);
      this.view.scale.set(projection.scale * stride);
    }
    this.view.texture.source.update();
  }

  destroy(): void {
    this.view.destroy({ texture: true, textureSource: true });
  }

  private enlargeAsHexagons(shape: Shape, places: Rect, stride: number, { scale, x, y, ...pane }: Projection): void {
    const ratio = devicePixelRatio;
    const [width, height] = [pane.width, pane.height].map((side) => Math.max(1, Math.ceil(side * ratio)));
    if (this.enlarged?.canvas.width !== width || this.enlarged.canvas.height !== height) {
      const resource = Object.assign(document.createElement("canvas"), { width, height });
      const outgrown = this.view.texture;
      this.view.texture = textureOf(resource);
      // The first texture's canvas holds the cells, and destroying its source would empty it.
      outgrown.destroy(this.enlarged !== null);
      this.enlarged = resource.getContext("2d") as CanvasRenderingContext2D;
    }
    this.view.scale.set(1 / ratio);
    this.enlarged.reset();
    this.enlarged.setTransform(scale * ratio, 0, 0, scale * ratio, x * ratio, y * ratio);
    paintHexagons(this.enlarged, shape, this.context.canvas, places, scale * ratio, stride);
  }

  private colourOf(node: number, showing: Showing | null): Rgb {
    const at = 4 * node;
    if (this.ground[at + 1]) return WALL;
    if (this.ground[at + 2]) return MARGIN;
    const shade = this.ground[at] / 255;
    const land = shade < 0.5 ? mix(LOW, MIDDLE, 2 * shade) : mix(MIDDLE, HIGH, 2 * shade - 1);
    const terrain = this.ground[at + 3] ? WATER : land;
    if (!showing) return terrain;
    const { recording, moment, contour, strength } = showing;
    const { marks, nearest, farthest } = recording;
    if (marks[at + Mark.reachedAt] > moment) return terrain;
    if (marks[at + Mark.settledAt] > moment) return mix(terrain, FRONTIER, strength);
    const distance = marks[at + Mark.distance];
    const [near, far] = BLUES[marks[at + Mark.backward]];
    const blue = mix(terrain, mix(near, far, (distance - nearest) / (farthest - nearest || 1)), 0.72 * strength);
    return contour > 0 && (distance / contour) % 2 >= 1 ? mix(blue, WHITE, 0.2) : blue;
  }
}

function textureOf(resource: HTMLCanvasElement): Texture {
  return new Texture({ source: new CanvasSource({ resource, scaleMode: "nearest" }) });
}
