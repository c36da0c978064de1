import { Container, Particle, ParticleContainer, Texture, WebGLRenderer } from "pixi.js";
import type { Crowd } from "../../src/app/features/crowd/crowd.ts";

export const UNITS = 10_000;
const FRAME_MS = 1000 / 60;
const ROUNDS = 4;

/** The median script time of a frame of the page's crowd, and of PixiJS alone, in turns. The first round warms them up. */
export async function raceDrift(crowd: Crowd, frames: number): Promise<{ ms: number; driftMs: number }> {
  const pageCanvas = document.querySelector("canvas") as HTMLCanvasElement;
  const drift = await drifting(pageCanvas.width, pageCanvas.height);
  const [ours, theirs]: number[][] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    ours.push(...(await timeFrames(frames, pageCanvas, (playing) => (crowd.playing.value = playing))));
    theirs.push(...(await timeFrames(frames, drift.canvas, drift.play)));
  }
  drift.canvas.remove();
  const { legs } = crowd.units;
  if (legs.endsAt.includes(Infinity)) throw new Error("Some of the crowd has no route, and so costs nothing.");
  const median = (times: number[]): number => times.slice(frames).sort((a, b) => a - b)[(times.length - frames) >> 1];
  return { ms: median(ours), driftMs: median(theirs) };
}

/**
 * The time in each frame's callbacks. They are told that frames come at 60 a second, which a software renderer cannot
 * keep up, and the drawing is waited for off the clock.
 */
async function timeFrames(
  frames: number,
  canvas: HTMLCanvasElement,
  play: (playing: boolean) => void,
): Promise<number[]> {
  const request = requestAnimationFrame;
  const gl = canvas.getContext("webgl2") as WebGL2RenderingContext;
  const times = [0];
  play(false);
  await new Promise(request);
  window.requestAnimationFrame = (callback) =>
    request(() => {
      const began = performance.now();
      callback(times.length * FRAME_MS);
      times[times.length - 1] += performance.now() - began;
    });
  play(true);
  while (times.length <= frames) {
    await new Promise(request);
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    times.push(0);
  }
  play(false);
  window.requestAnimationFrame = request;
  return times.slice(0, frames);
}

/** Particles that move in straight lines and wrap round, with nothing but their places sent each frame. */
async function drifting(
  width: number,
  height: number,
): Promise<{ canvas: HTMLCanvasElement; play(playing: boolean): void }> {
  const renderer = new WebGLRenderer();
  await renderer.init({ width, height, skipExtensionImports: true, gcActive: false });
  const { canvas } = renderer;
  document.body.append(canvas);
  canvas.style.cssText = "position: fixed; top: 0";
  const texture = Texture.WHITE;
  const particles = Array.from({ length: UNITS }, () => {
    return new Particle({ texture, x: width * Math.random(), y: height * Math.random(), scaleX: 8, scaleY: 3 });
  });
  const velocities = Float64Array.from({ length: 2 * UNITS }, Math.random);
  const root = new Container({ children: [new ParticleContainer({ texture, particles })] });
  let frame = 0;
  const tick = (): void => {
    frame = requestAnimationFrame(tick);
    for (let index = 0; index < UNITS; index++) {
      const particle = particles[index];
      particle.x += velocities[2 * index];
      particle.y += velocities[2 * index + 1];
      if (particle.x > width) particle.x -= width;
      if (particle.y > height) particle.y -= height;
    }
    renderer.render(root);
  };
  const play = (playing: boolean): void => {
    if (playing) frame = requestAnimationFrame(tick);
    else cancelAnimationFrame(frame);
  };
  return { canvas, play };
}
