import { CanvasSource, Sprite, Texture } from "pixi.js";
import { boundsOfCells, shapeOf, type Tiling } from "../kinds/board/cells.ts";
import type { Projection } from "../state/camera.ts";
import type { Layer } from "../view/layers.ts";
import { rgbOf } from "../view/palette.ts";
import { Floor } from "./floor.ts";

/** The most pixels along a side. On a larger board, cells share them. */
const SIDE = 640;

/** One colour over the board, with an opacity for each cell. */
export class Wash implements Layer {
  readonly view: Sprite;
  private readonly context: CanvasRenderingContext2D;
  private readonly image: ImageData;
  private readonly floor: Floor;
  /** Pixels to a map unit. Hexagons get several, to take their shape. */
  private readonly density: number;
  /** The map's height is divided by this, so that an oblong cell is one pixel as a square is. */
  private readonly stretch: number;
  private isStale = true;

  constructor(tiling: Tiling, colour: string, opacity: number) {
    const { right, bottom } = boundsOfCells(tiling);
    const isSquare = tiling.moves !== 6;
    this.stretch = isSquare ? shapeOf(tiling).tall : 1;
    const sides = [right, isSquare ? tiling.height : bottom];
    this.density = Math.min(isSquare ? 1 : 4, SIDE / Math.max(...sides));
    const [width, height] = sides.map((side) => Math.ceil(side * this.density));
    const resource = Object.assign(document.createElement("canvas"), { width, height });
    this.context = resource.getContext("2d") as CanvasRenderingContext2D;
    this.image = new ImageData(width, height);
    const pixel = [...rgbOf(colour), opacity].map((part) => 255 * part);
    for (let at = 0; at < this.image.data.length; at++) this.image.data[at] = pixel[at & 3];
    this.floor = new Floor(tiling);
    const source = new CanvasSource({ resource, scaleMode: isSquare ? "nearest" : "linear" });
    this.view = new Sprite(new Texture({ source }));
  }

  set(cell: number, opacity: number): void {
    const { data, width } = this.image;
    const { density, stretch, floor } = this;
    const half = Math.max(0, density - 1) / 2;
    const [x, y] = [floor.centreX(cell) * density, (floor.centreY(cell) * density) / stretch];
    for (let row = (y - half) | 0; row <= y + half; row++) {
      for (let column = (x - half) | 0; column <= x + half; column++)
        data[4 * (row * width + column) + 3] = 255 * opacity;
    }
    this.isStale = true;
  }

  /** Makes every cell's opacity `factor` times what it was, and at least `least`. */
  fade(factor: number, least = 0): void {
    const { data } = this.image;
    for (let at = 3; at < data.length; at += 4) data[at] = Math.max(255 * least, data[at] * factor - 1);
    this.isStale = true;
  }

  draw({ scale, x, y }: Projection, opacity = 1): void {
    const { view } = this;
    if (this.isStale) {
      this.context.putImageData(this.image, 0, 0);
      view.texture.source.update();
      this.isStale = false;
    }
    view.position.set(x, y);
    view.scale.set(scale / this.density, (scale * this.stretch) / this.density);
    view.alpha = opacity;
    view.visible = opacity > 0;
  }

  destroy(): void {
    this.view.destroy({ texture: true, textureSource: true });
  }
}
