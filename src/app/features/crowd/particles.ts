import {
  CanvasParticleContainerPipe,
  type CanvasRenderer,
  CanvasSource,
  GlParticleContainerPipe,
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

/** A particle a unit. A frame sends only their places and headings. */
export class UnitParticles implements Layer {
  readonly view: ParticleContainer;
  private readonly particles: Particle[];
  private dressed: { readonly scale: number; readonly census: Census } | null = null;

  constructor(
    renderer: Renderer,
    private readonly units: Units,
  ) {
    const texture = prepareForParticles(renderer);
    this.particles = Array.from({ length: units.count }, () => new Particle({ texture, anchorX: 0.9, anchorY: 0.5 }));
    const dynamicProperties = { position: true, rotation: true };
    this.view = new ParticleContainer({ texture, particles: this.particles, dynamicProperties, blendMode: "add" });
  }

  draw(projection: Projection, census: Census): void {
    const { particles, view } = this;
    const { legs } = this.units;
    const { now, heading } = legs;
    if (this.dressed?.scale !== projection.scale || this.dressed.census !== census) this.dress(projection, census);
    view.position.set(projection.x, projection.y);
    view.scale.set(projection.scale);
    for (let unit = 0; unit < particles.length; unit++) {
      const particle = particles[unit];
      particle.x = legs.xOf(unit, now);
      particle.y = legs.yOf(unit, now);
      particle.rotation = heading[unit] * RADIANS;
    }
  }

  destroy(): void {
    this.view.destroy();
  }

  private dress({ scale, width, height }: Projection, census: Census): void {
    const { count, isStranded } = this.units;
    const pixels = clamp(Math.min(width, height) / 75, 5, 10) * clamp(scale / 12, 1, 2.5) ** 0.5;
    const size = pixels / SPARK.length / scale;
    // A larger crowd is fainter, or its streams would be solid white.
    const alpha = clamp(55 / Math.sqrt(count), 0.3, 0.95);
    const colourOf = (tint: string): number => new Particle({ texture: this.view.texture, tint, alpha }).color;
    const [streams, stranded] = [STREAMS.map(colourOf), colourOf(STRANDED)];
    this.particles.forEach((particle, unit) => {
      particle.color = isStranded[unit] ? stranded : streams[(unit % (census.spawns || 1)) % streams.length];
      particle.scaleX = isStranded[unit] ? size / 2 : size;
      particle.scaleY = size;
    });
    this.view.update();
    this.dressed = { scale, census };
  }
}
