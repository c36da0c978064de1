import { Buffer, BufferUsage, Container, Geometry, Mesh, type Shader, type WebGLRenderer } from "pixi.js";
import type { Projection } from "../../state/camera.ts";
import type { Pen, StrokeLayer } from "../layers.ts";
import { COLOURS, rgbOf } from "../palette.ts";
import { BACKWARD_SHADE, STROKE_FIELDS, type StrokeList } from "../stroke-list.ts";
import { HEADER, PLACE, shaderOf, vec3 } from "./glsl.ts";

// Four vertices carry each stroke's row, and spread into a box around it.
const VERTEX = `${HEADER}${PLACE}
in vec4 aEnds;
in vec3 aTimes;
in vec2 aLook;
uniform vec3 uView, uNear, uFar, uFresh;
uniform float uWidth, uOutline, uMoment, uBand;
out vec2 vPlace;
flat out vec2 vSize;
flat out vec3 vColour;

void main() {
  vec2 tail = aEnds.xy * uView.z + uView.xy, along = (aEnds.zw - aEnds.xy) * uView.z;
  vSize = vec2(length(along), 0.5 * aLook.x * uWidth + uOutline);
  along = vSize.x > 0.0 ? along / vSize.x : vec2(1.0, 0.0);
  float edge = vSize.y + 0.75;
  vPlace = vec2((gl_VertexID & 1) == 0 ? -edge : vSize.x + edge, (gl_VertexID & 2) == 0 ? -edge : edge);
  bool shown = uMoment >= aTimes.x && uMoment < aTimes.z;
  gl_Position = shown ? place(tail + along * vPlace.x + vec2(-along.y, along.x) * vPlace.y) : vec4(2.0, 2.0, 0.0, 1.0);

  float shade = mod(aLook.y, ${BACKWARD_SHADE}.0);
  vColour = aLook.y > shade ? mix(${vec3(COLOURS.backward[0])}, ${vec3(COLOURS.backward[1])}, 0.5 + 0.5 * shade) : mix(uNear, uFar, shade);
  if (uBand > 0.0 && mod(shade / uBand, 2.0) >= 1.0) vColour = mix(vColour, vec3(1.0), 0.45);
  if (uMoment < aTimes.y) vColour = uFresh;
}`;

const FRAGMENT = `${HEADER}
in vec2 vPlace;
flat in vec2 vSize;
flat in vec3 vColour;
uniform float uStrength, uPixelRatio;
out vec4 colour;

void main() {
  float away = length(vec2(vPlace.x - clamp(vPlace.x, 0.0, vSize.x), vPlace.y));
  float cover = clamp((vSize.y - away) * uPixelRatio + 0.5, 0.0, min(1.0, 2.0 * vSize.y * uPixelRatio));
  colour = vec4(vColour, 1.0) * cover * uStrength;
}`;

/** Strokes in buffers made once. Panning, zooming and playing only set uniforms. */
export class ShadedStrokes implements StrokeLayer {
  readonly view = new Container<Mesh<Geometry, Shader>>();
  private readonly geometry: Geometry;
  private readonly origin: StrokeList["origin"];

  constructor({ rows, count, origin }: StrokeList, renderer: WebGLRenderer) {
    this.origin = origin;
    const vertices = new Float32Array(4 * count * STROKE_FIELDS);
    const indices = new Uint32Array(6 * count);
    for (let vertex = 0; vertex < 4 * count; vertex++) {
      const row = (vertex >> 2) * STROKE_FIELDS;
      for (let field = 0; field < STROKE_FIELDS; field++) vertices[vertex * STROKE_FIELDS + field] = rows[row + field];
    }
    const corners = [0, 1, 2, 2, 1, 3];
    for (let index = 0; index < indices.length; index++)
      indices[index] = 4 * Math.floor(index / 6) + corners[index % 6];
    const shared = { buffer: new Buffer({ data: vertices, usage: BufferUsage.VERTEX }), stride: 4 * STROKE_FIELDS };
    // Uploaded now, so that a map that is made in slices is not uploaded in one frame.
    renderer.buffer.updateBuffer(shared.buffer);
    this.geometry = new Geometry({
      attributes: {
        aEnds: { ...shared, format: "float32x4", offset: 0 },
        aTimes: { ...shared, format: "float32x3", offset: 16 },
        aLook: { ...shared, format: "float32x2", offset: 28 },
      },
      indexBuffer: indices,
    });
  }

  draw({ scale, x, y }: Projection, pens: readonly Pen[]): void {
    pens.forEach((pen, pass) => {
      const mesh =
        this.view.children[pass] ??
        this.view.addChild(new Mesh({ geometry: this.geometry, shader: shaderOf(VERTEX, FRAGMENT) }));
      Object.assign(mesh.shader?.resources.frame.uniforms, {
        uView: [x + this.origin.x * scale, y + this.origin.y * scale, scale],
        uNear: rgbOf(pen.colours[0]),
        uFar: rgbOf(pen.colours[1] ?? pen.colours[0]),
        uFresh: rgbOf(pen.fresh ?? pen.colours[0]),
        uWidth: pen.width,
        uOutline: pen.outline ?? 0,
        uMoment: pen.moment ?? 0,
        uBand: pen.band ?? 0,
        uStrength: pen.strength ?? 1,
        uPixelRatio: devicePixelRatio,
      });
    });
  }

  destroy(): void {
    for (const { shader } of this.view.children) shader?.destroy();
    this.view.destroy({ children: true });
    this.geometry.destroy(true);
  }
}
