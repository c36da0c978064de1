import {
  CanvasParticleContainerPipe,
  type CanvasRenderer,
  CanvasSource,
  GlParticleContainerPipe,
  type IParticle,
  Particle,
  ParticleContainer,
  type Renderer,
  Texture,
  WebGLRenderer,
} from "pixi.js";
import { cached } from "../../../core/cached.ts";
import type { Projection } from "../../state/camera.ts";
import { clamp } from "../../state/plane.ts";
import type { Layer } from "../../view/layers.ts";
import { STRANDED, STREAMS } from "./colours.ts";
import { TURN } from "./flow.ts";
import type { Legs } from "./legs.ts";
import type { Census } from "./status.ts";
import type { Units } from "./units.ts";

/** The picture of a unit, in pixels: a spark that heads right, with its tail behind it. */
const SPARK = { length: 32, width: 12 };
const RADIANS = (2 * Math.PI) / TURN;

/** A renderer takes up its pipes as it starts, which is before this code is fetched. Gives the picture of a unit. */
const prepareForParticles = cached((renderer: Renderer): Texture => {
  const pipe =
    renderer instanceof WebGLRenderer
      ? new GlParticleContainerPipe(renderer)
      : new CanvasParticleContainerPipe(renderer as CanvasRenderer);
  Object.assign(renderer.renderPipes, { particle: pipe });
  const { length, width } = SPARK;
  const resource = Object.assign(document.createElement("canvas"), { width: length, height: width });
  const context = resource.getContext("2d") as CanvasRenderingContext2D;
  const fading = context.createLinearGradient(0, 0, length, 0);
  fading.addColorStop(0, "#ffffff00");
  fading.addColorStop(0.8, "#ffffff");
  context.ellipse(length / 2, width / 2, length / 2 - 1, width / 2 - 2, 0, 0, 2 * Math.PI);
  Object.assign(context, { fillStyle: fading }).fill();
  return new Texture({ source: new CanvasSource({ resource, autoGenerateMipmaps: true }) });
});

/** What all the units from one spawn point share, or all that are walled in. */
type Look = Omit<IParticle, "x" | "y" | "rotation">;

/** A unit as PixiJS reads it. It holds no copy of the unit's place, which would have to be written at every frame. */
class Spark implements IParticle {
  constructor(
    private readonly legs: Legs,
    private readonly unit: number,
    public look: Look,
  ) {}

  get x(): number {
    return this.legs.xOf(this.unit);
  }
  get y(): number {
    return this.legs.yOf(this.unit);
  }
  get rotation(): number {
    return this.legs.heading[this.unit] * RADIANS;
  }
  get scaleX(): number {
    return this.look.scaleX;
  }
  get scaleY(): number {
    return this.look.scaleY;
  }
  get anchorX(): number {
    return this.look.anchorX;
  }
  get anchorY(): number {
    return this.look.anchorY;
  }
  get color(): number {
    return this.look.color;
  }
  get texture(): Texture {
    return this.look.texture;
  }
}

/** A particle a unit. A frame sends only their places and headings. */
export class UnitParticles implements Layer {
  readonly view: ParticleContainer<Spark>;
  private dressed: { readonly scale: number; readonly census: Census } | null = null;

  constructor(
    renderer: Renderer,
    private readonly units: Units,
  ) {
    const texture = prepareForParticles(renderer);
    const plain = new Particle(texture);
    const particles = Array.from({ length: units.count }, (_, unit) => new Spark(units.legs, unit, plain));
    const dynamicProperties = { position: true, rotation: true };
    this.view = new ParticleContainer({ texture, particles, dynamicProperties, blendMode: "add" });
  }

  draw(projection: Projection, census: Census): void {
    if (this.dressed?.scale !== projection.scale || this.dressed.census !== census) this.dress(projection, census);
    this.view.position.set(projection.x, projection.y);
    this.view.scale.set(projection.scale);
  }

  destroy(): void {
    this.view.destroy();
  }

  private dress({ scale, width, height }: Projection, census: Census): void {
    const { count, isStranded, homeOf } = this.units;
    const { texture, particleChildren } = this.view;
    const pixels = clamp(Math.min(width, height) / 70, 5, 10) * clamp(scale / 12, 1, 2.5) ** 0.5;
    const size = pixels / SPARK.length / scale;
    // A denser crowd is fainter, or its streams would be solid white.
    const alpha = clamp((0.085 * Math.min(width, height)) / Math.sqrt(count), 0.2, 0.9);
    const lookOf = (tint: string, length: number): Look =>
      new Particle({ texture, tint, alpha, scaleX: length * size, scaleY: size, anchorX: 0.9, anchorY: 0.5 });
    const [streams, stranded] = [STREAMS.map((tint) => lookOf(tint, 1)), lookOf(STRANDED, 0.5)];
    particleChildren.forEach((spark, unit) => {
      spark.look = isStranded[unit] ? stranded : streams[homeOf[unit] % streams.length];
    });
    this.view.update();
    this.dressed = { scale, census };
  }
}
