import { BufferImageSource, Geometry, Mesh, type Shader } from "pixi.js";
import type { BoardLayers } from "../../../scene/board/layers.ts";
import type { Projection } from "../../state/camera.ts";
import type { CellLayer, Showing } from "../../view/layers.ts";
import type { Rgb } from "../../view/palette.ts";
import { shaderOf } from "../../view/webgl/glsl.ts";
import { CELL_VERTEX, SQUARE_FRAGMENT } from "./cell-shader.ts";
import { boundsOfCells, shapeOf, type Tiling } from "./cells.ts";
import { fillGround } from "./ground.ts";
import { hexagonFragment } from "./hexagon-shader.ts";

const NO_MARKS = new Float32Array(4);

/** The whole board as one quad over two textures, so a frame costs the same whatever the board's size. */
export class ShadedCells implements CellLayer {
  readonly view: Mesh<Geometry, Shader>;
  protected readonly shader: Shader;
  private readonly ground: BufferImageSource;
  private readonly marks: BufferImageSource;
  private shown: BoardLayers | null = null;

  /** `squares` is the fragment shader for square cells, and `textures` are any more that it reads. */
  constructor(tiling: Tiling, squares = SQUARE_FRAGMENT, textures: object = {}) {
    const { width, height } = tiling;
    // These hold numbers and not colours, so they must not be multiplied by their fourth part.
    const data = { alphaMode: "no-premultiply-alpha", width, height } as const;
    const resource = new Uint8Array(4 * width * height);
    this.ground = new BufferImageSource({ ...data, resource, format: "rgba8unorm", scaleMode: "linear" });
    this.marks = new BufferImageSource({ ...data, resource: NO_MARKS, width: 1, height: 1, scaleMode: "nearest" });
    const shape = shapeOf(tiling);
    const fragment = tiling.moves === 6 ? hexagonFragment(shape) : squares;
    this.shader = shaderOf(CELL_VERTEX, fragment, { uGround: this.ground, uMarks: this.marks, ...textures });
    this.shader.resources.frame.uniforms.uSize = [width, height];
    const { right, bottom } = boundsOfCells(tiling);
    const corners = [0, 0, right, 0, right, bottom, 0, bottom];
    const geometry = new Geometry({ attributes: { aPosition: corners }, indexBuffer: [0, 1, 2, 0, 2, 3] });
    this.view = new Mesh({ geometry, shader: this.shader });
  }

  draw(layers: BoardLayers, { scale, x, y }: Projection, showing: Showing | null, light: Rgb): void {
    if (layers !== this.shown) {
      fillGround(this.ground.resource as Uint8Array, layers, this.shown);
      this.ground.update();
      this.shown = layers;
    }
    const marks = showing?.recording.marks ?? NO_MARKS;
    if (marks !== this.marks.resource) {
      this.marks.resource = marks;
      this.marks.resize(showing ? layers.width : 1, showing ? layers.height : 1);
      this.marks.update();
    }
    this.view.position.set(x, y);
    this.view.scale.set(scale);
    const { uniforms } = this.shader.resources.frame;
    Object.assign(uniforms, {
      uScale: scale,
      uLight: light,
      uPixelRatio: devicePixelRatio,
      uStrength: showing?.strength ?? 0,
    });
    if (!showing) return;
    const { nearest, farthest } = showing.recording;
    Object.assign(uniforms, {
      uMoment: showing.moment,
      uAfterglow: Math.max(showing.afterglow, 1e-9),
      uContour: showing.contour,
      uNearest: nearest,
      uRange: farthest - nearest || 1,
    });
  }

  destroy(): void {
    const { geometry } = this.view;
    this.view.destroy();
    geometry.destroy(true);
    this.shader.destroy();
    this.ground.destroy();
    this.marks.destroy();
  }
}
