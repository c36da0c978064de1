import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import { Container, Ticker } from "pixi.js";
import { TITLE } from "../state/camera.ts";
import type { Sandbox } from "../state/sandbox.ts";
import type { Backend } from "./layers.ts";
import { OverlayCanvas } from "./overlay/canvas.ts";
import { drawOverlay, type Notes } from "./overlay/overlay.ts";
import { Pane } from "./pane.ts";
import { type Picture, picturesOf } from "./picture.ts";
import { sceneryOf } from "./scenery.ts";
import { webglBackend } from "./webgl/backend.ts";

/** An answer that is replaced sooner than this is not dimmed, so that a live drag does not flicker. */
const DIM_AFTER_MILLISECONDS = 120;
/** Up to this many steps, each is on show long enough to mark even while playing. */
const FEW_STEPS = 120;
/** A simulation slows down rather than leap over a longer wait between frames. */
const LONGEST_TICK_SECONDS = 0.25;

export type Drawing = "webgl" | "canvas" | "lost";

/** The render loop. It reads the sandbox, and draws only when what it read has changed. */
export class Stage {
  readonly drawing = signal<Drawing>("webgl");
  private readonly root = new Container();
  private readonly panes: Pane[] = [];
  /** Text and markers have a canvas of their own, so they are crisp at any zoom and a hover redraws nothing else. */
  private readonly overlay = document.createElement("canvas");
  private readonly dimmed = signal(false);
  private readonly pictures: ReadonlySignal<Picture[]>;
  private readonly notes: ReadonlySignal<Notes>;
  /** Which of the two canvases no longer shows what it should. */
  private readonly stale = { map: true, overlay: true };
  private frame = 0;
  /** When the last frame began, if a simulation has been running since. */
  private lastTick: number | null = null;

  static async open(host: HTMLElement, sandbox: Sandbox): Promise<Stage> {
    const webgl = await webglBackend();
    const backend = webgl ?? (await (await import("./canvas/backend.ts")).canvasBackend());
    // PixiJS would otherwise wake on every frame for housekeeping that these layers do not need.
    Ticker.system.stop();
    const stage = new Stage(host, sandbox, backend);
    if (!webgl) stage.drawing.value = "canvas";
    return stage;
  }

  private constructor(
    host: HTMLElement,
    private readonly sandbox: Sandbox,
    private readonly backend: Backend,
  ) {
    const { search, activity, pointed } = sandbox;
    const { playing, speed, length } = search.playback;
    this.pictures = computed(() => picturesOf(sandbox, this.dimmed.value));
    this.notes = computed(() => ({
      overlay: activity.value.overlay(),
      pointed: pointed.value,
      stepping: !playing.value || speed.value === "reading" || length.value <= FEW_STEPS,
    }));
    host.append(backend.renderer.canvas, this.overlay);

    const outdated = computed(() => search.answer.value !== search.current.value);
    effect(() => {
      this.dimmed.value = false;
      const timer = outdated.value ? setTimeout(() => (this.dimmed.value = true), DIM_AFTER_MILLISECONDS) : undefined;
      return () => clearTimeout(timer);
    });
    this.pictures.subscribe(() => this.redraw("map", "overlay"));
    this.notes.subscribe(() => this.redraw("overlay"));
    computed(() => sceneryOf(activity.value)?.layersChanged.value).subscribe(() => this.redraw("map"));
    computed(() => sceneryOf(activity.value)?.labelsChanged.value).subscribe(() => this.redraw("overlay"));
    computed(() => activity.value.clock?.playing.value).subscribe(() => this.redraw());
    document.fonts.addEventListener("loadingdone", () => this.redraw("overlay"));
    document.addEventListener("visibilitychange", () => this.redraw());
    addEventListener("resize", () => this.redraw("map", "overlay"));
    this.watchPixelRatio();
    this.watchContext();
  }

  /** The view as it is now, with its labels, at the screen's resolution. */
  snapshot(): HTMLCanvasElement {
    this.stale.map = true;
    this.draw();
    const { width, height } = this.overlay;
    const copy = Object.assign(document.createElement("canvas"), { width, height });
    for (const layer of [this.backend.renderer.canvas, this.overlay])
      copy.getContext("2d")?.drawImage(layer, 0, 0, width, height);
    return copy;
  }

  /** Asks for a frame, in which these are drawn again. */
  private redraw(...canvases: (keyof Stage["stale"])[]): void {
    for (const canvas of canvases) this.stale[canvas] = true;
    this.frame ||= requestAnimationFrame((now) => this.tick(now));
  }

  /** While something plays the next frame is asked for here. Asked for by the change itself, it would come a frame late. */
  private tick(now: number): void {
    const { activity, search } = this.sandbox;
    const { clock } = activity.value;
    const runs = !!clock?.playing.value && !document.hidden;
    const seconds = Math.min(LONGEST_TICK_SECONDS, (now - (this.lastTick ?? now)) / 1000);
    this.lastTick = runs ? now : null;
    if (runs) clock?.advance(seconds * clock.speed.value);
    this.frame = 0;
    this.draw();
    if (runs || search.playback.playing.value) this.redraw();
  }

  private draw(): void {
    const { map, overlay } = this.stale;
    const isRescaled = this.backend.renderer.resolution !== devicePixelRatio;
    this.stale.map = this.stale.overlay = false;
    if ((map || isRescaled) && this.drawing.value !== "lost") this.drawMap(this.pictures.value);
    if (overlay || isRescaled) this.drawOverlays(this.pictures.value);
  }

  private drawMap(pictures: Picture[]): void {
    const { renderer } = this.backend;
    const { width, height } = this.sandbox.camera.stage.value;
    const { screen, resolution } = renderer;
    const fits = screen.width === width && screen.height === height && resolution === devicePixelRatio;
    if (!fits) renderer.resize(width, height, devicePixelRatio);
    for (const spare of this.panes.splice(pictures.length)) spare.destroy();
    pictures.forEach((picture, index) => {
      this.panes[index] ??= new Pane(this.backend, () => this.redraw("map"));
      if (!this.panes[index].view.parent) this.root.addChild(this.panes[index].view);
      this.panes[index].draw(picture, pictures.length > 1, sceneryOf(this.sandbox.activity.value));
    });
    renderer.background.color = pictures[0].surface.background;
    renderer.render(this.root);
  }

  private drawOverlays(pictures: Picture[]): void {
    const { overlay } = this;
    const stage = this.sandbox.camera.stage.value;
    const [width, height] = [stage.width, stage.height].map((side) => Math.round(side * devicePixelRatio));
    if (overlay.width !== width || overlay.height !== height) Object.assign(overlay, { width, height });
    const context = overlay.getContext("2d") as CanvasRenderingContext2D;
    context.clearRect(0, 0, width, height);
    for (const picture of pictures) {
      context.save();
      context.scale(devicePixelRatio, devicePixelRatio);
      context.translate(picture.rect.left, picture.rect.top);
      const canvas = new OverlayCanvas(context);
      if (picture.title) {
        const size = 15 * Math.min(1, picture.projection.width / canvas.widthOf(`${picture.title}  `, 15));
        const above = { x: picture.projection.width / 2, y: -0.35 * TITLE };
        canvas.text(picture.title, above, { size, colour: picture.surface.text });
      }
      context.beginPath();
      context.rect(0, 0, picture.projection.width, picture.projection.height);
      context.clip();
      sceneryOf(this.sandbox.activity.value)?.label(canvas, picture);
      drawOverlay(canvas, picture, this.notes.value);
      context.restore();
    }
  }

  private watchPixelRatio(): void {
    this.redraw("map", "overlay");
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", () => this.watchPixelRatio(), {
      once: true,
    });
  }

  private watchContext(): void {
    const { canvas } = this.backend.renderer;
    canvas.addEventListener("webglcontextlost", () => {
      this.drawing.value = "lost";
      for (const pane of this.panes.splice(0)) pane.destroy();
    });
    canvas.addEventListener("webglcontextrestored", () => {
      this.drawing.value = "webgl";
      this.redraw("map");
    });
  }
}
