import type { Random } from "../../core/random.ts";
import {
  between,
  cut,
  junctionAt,
  longestSide,
  middleOf,
  type Plot,
  type Point,
  quarterTurn,
  type Road,
  spanOf,
} from "./plots.ts";

export interface Block {
  readonly plot: Plot;
  readonly deadEnd: Road | null;
}

/** Junctions nearer than this share of a block's width become one. */
const SNAP = 0.36;

/**
 * Fills a district with a grid of streets that follows its longest side. `remoteness` is 0 in the middle of the city,
 * where blocks are small and streets one-way, and 1 at its edge, where blocks are long and hold dead ends.
 */
export function layStreets(district: Plot, remoteness: number, random: Random): Block[] {
  const { direction } = longestSide(district);
  const [along, across] = random() < 0.6 ? [direction, quarterTurn(direction)] : [quarterTurn(direction), direction];
  const width = (62 + 45 * remoteness) * (0.85 + 0.35 * random());
  const length = width * (1 + (0.5 + remoteness) * random());
  const oneWay = random() < 1.25 - 2.2 * remoteness;
  const skipChance = 0.04 + 0.36 * remoteness * random();

  const slice = (plot: Plot, normal: Point, spacing: number, skip: number): Plot[] => {
    const [low, high] = spanOf(district, normal);
    const count = Math.round((high - low) / spacing);
    const slices: Plot[] = [];
    let rest = plot;
    for (let street = 1; street < count; street++) {
      const offset = low + ((high - low) * street) / count;
      const [restLow, restHigh] = spanOf(rest, normal);
      if (Math.min(offset - restLow, restHigh - offset) < 0.6 * width || random() < skip) continue;
      const halves = cut(rest, { normal, offset }, SNAP * width, "street", oneWay ? (-1) ** street : 0);
      if (!halves) continue;
      slices.push(halves[0]);
      rest = halves[1];
    }
    return [...slices, rest];
  };

  return slice(district, across, width, 0)
    .flatMap((strip) => slice(strip, along, length, skipChance))
    .map((plot) => ({ plot, deadEnd: random() < remoteness - 0.2 ? deadEndInto(plot, width) : null }));
}

function deadEndInto(plot: Plot, width: number): Road | null {
  const side = longestSide(plot);
  if (side.length < 2.2 * width || side.road.roadClass !== "street" || plot.length < 4) return null;
  const mouth = junctionAt(side.road, side.middle, SNAP * width);
  return { roadClass: "service", stops: [mouth, { ...between(mouth, middleOf(plot), 1.2), host: null }], flow: 0 };
}
