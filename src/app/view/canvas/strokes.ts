import { Graphics } from "pixi.js";
import type { Projection } from "../../state/camera.ts";
import type { Pen, StrokeLayer } from "../layers.ts";
import { COLOURS, mix, type Rgb, rgbOf } from "../palette.ts";
import { BACKWARD_SHADE, STROKE_FIELDS, type StrokeList } from "../stroke-list.ts";

/** Shades are rounded to this many, so that strokes of one look are one path. */
const SHADES = 24;
const FRESH = -1;

type Batch = { width: number; shade: number; ends: number[][] };

export class PaintedStrokes implements StrokeLayer {
  readonly view = new Graphics();
  private drawn = "";

  constructor(private readonly list: StrokeList) {}

  draw(projection: Projection, pens: readonly Pen[]): void {
    const wanted = JSON.stringify([projection, pens]);
    if (wanted === this.drawn) return;
    this.drawn = wanted;
    this.view.clear();
    for (const pen of pens) {
      for (const { width, shade, ends } of this.batches(projection, pen.moment ?? 0)) {
        // A line of no length has no caps, so each is given a little.
        for (const [x1, y1, x2, y2] of ends) this.view.moveTo(x1, y1).lineTo(x2 + 0.01, y2);
        const pixels = width * pen.width + 2 * (pen.outline ?? 0);
        this.view.stroke({ width: pixels, color: colourOf(pen, shade), alpha: pen.strength ?? 1, cap: "round" });
      }
    }
  }

  destroy(): void {
    this.view.destroy();
  }

  private batches({ scale, x, y }: Projection, moment: number): Iterable<Batch> {
    const { rows, count, origin } = this.list;
    const [left, top] = [x + origin.x * scale, y + origin.y * scale];
    const batches = new Map<string, Batch>();
    for (let row = 0; row < count * STROKE_FIELDS; row += STROKE_FIELDS) {
      const [x1, y1, x2, y2, from, turn, until, width, exactShade] = rows.subarray(row, row + STROKE_FIELDS);
      if (moment < from || moment >= until) continue;
      const shade = moment < turn ? FRESH : Math.round(exactShade * SHADES) / SHADES;
      const batch = batches.get(`${width} ${shade}`) ?? { width, shade, ends: [] };
      batches.set(`${width} ${shade}`, batch);
      batch.ends.push([left + x1 * scale, top + y1 * scale, left + x2 * scale, top + y2 * scale]);
    }
    return batches.values();
  }
}

function colourOf({ colours, fresh = colours[0], band }: Pen, shade: number): Rgb {
  if (shade === FRESH) return rgbOf(fresh);
  const [near, far = near] = (shade >= BACKWARD_SHADE ? COLOURS.backward : colours).map(rgbOf);
  const share = shade % BACKWARD_SHADE;
  return mix(mix(near, far, share), [1, 1, 1], band && (share / band) % 2 >= 1 ? 0.45 : 0);
}
