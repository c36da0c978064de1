import type { Point } from "../../../board/board.ts";
import { cached } from "../../../core/cached.ts";
import type { TimetableColumns } from "../../../timetable/feed.ts";
import { toPane } from "../../state/camera.ts";
import { between, clamp, distance } from "../../state/plane.ts";
import { shortened } from "../../state/wording.ts";
import { type OverlayCanvas, SHADOW } from "../../view/overlay/canvas.ts";
import { COLOURS } from "../../view/palette.ts";
import type { PaneSearch, Picture } from "../../view/picture.ts";
import { coloursOf, inkOn, legibleOn } from "./colours.ts";
import { sizesOf } from "./draw.ts";
import { closedStationsOf } from "./edits.ts";
import { spreadOf } from "./spread.ts";
import { narrowingOf, type Tracks, tracksOf } from "./tracks.ts";
import { minuteOf, minutesBetween } from "./words.ts";

/** Past this many in view, vehicles are too many to carry their lines' names. */
const MOST_NAMED = 45;
const LONGEST_BADGE = 9;

/** A line's name on its colour. False if it gave way to other text. */
export function drawBadge(
  canvas: OverlayCanvas,
  { feed }: TimetableColumns,
  line: number,
  at: Point,
  size: number,
): boolean {
  const plate = coloursOf(feed)[line];
  const name = shortened(feed.lines.name[line], LONGEST_BADGE);
  return canvas.text(name, at, { size, plate, colour: inkOn(plate), yields: true });
}

export function drawClosedStations(canvas: OverlayCanvas, { projection }: Picture, world: TimetableColumns): void {
  const closed = closedStationsOf(world);
  if (closed.length === 0) return;
  const tracks = tracksOf(world.feed);
  const arm = clamp(sizesOf(tracks, projection.scale).station + 1, 4, 8);
  const trace = (): void => {
    for (const station of closed) {
      const { x, y } = toPane(projection, tracks.stations.point[station]);
      for (const tilt of [arm, -arm])
        canvas.trace([
          { x: x - arm, y: y - tilt },
          { x: x + arm, y: y + tilt },
        ]);
    }
  };
  canvas.stroke(trace, COLOURS.warning, 3, SHADOW);
}

/** Those that carry the search, each where its timetable has it, and whoever is on foot. */
export function drawVehicles(canvas: OverlayCanvas, { projection, surface }: Picture, search: PaneSearch): void {
  const spread = spreadOf(search);
  if (!spread.hasClock || search.moment === 0) return;
  const tracks = tracksOf(spread.world.feed);
  const sizes = sizesOf(tracks, projection.scale);
  const now = spread.now(search);
  const underWay = spread.hops.flatMap(({ from, to, stands, leaves, arrives, ride }) => {
    if (now < stands || now >= arrives || search.traced > 0) return [];
    const course = ride
      ? tracks.courseOf(ride.lane, sizes.gap, from)
      : [from, to].map((end) => tracks.stations.point[end]);
    const [tail, head] = course.map((point) => toPane(projection, point));
    return { ride, tail, head, at: between(tail, head, now <= leaves ? 0 : (now - leaves) / (arrives - leaves)) };
  });
  for (const { ride, tail, at } of underWay) {
    const colour = ride ? legibleOn(surface.background, ride.lane.colour) : COLOURS.settled[1];
    const clear = (sizes.station + sizes.line) / distance(tail, at);
    if (clear < 1)
      canvas.stroke(
        () => canvas.trace([between(tail, at, clear), at]),
        colour,
        sizes.line * (ride ? narrowingOf(ride.lane) : 0.3),
      );
  }
  const inView = underWay.filter(
    ({ ride, at }) => ride && at.x > 0 && at.y > 0 && at.x < projection.width && at.y < projection.height,
  );
  const areFew = inView.length <= MOST_NAMED;
  const width = 1.3 * sizes.line + (areFew ? 3 : 1.2);
  for (const { ride, tail, head, at } of inView) {
    const half = (0.55 * width) / (distance(tail, head) || 1);
    const ends = [-half, half].map((share) => ({
      x: at.x + (head.x - tail.x) * share,
      y: at.y + (head.y - tail.y) * share,
    }));
    canvas.stroke(() => canvas.trace(ends), surface.frontier, 1.4 * width, SHADOW);
    canvas.stroke(() => canvas.trace(ends), ride?.lane.colour ?? "", 0.8 * width);
  }
  for (const { ride, at } of areFew ? inView : []) {
    if (ride) drawBadge(canvas, spread.world, ride.line, { x: at.x + 0.6 * width + 6, y: at.y - width - 6 }, 10.5);
  }
}

/** Of the map's two upper corners. */
const isBusierOnLeft = cached(({ geometry }: Tracks): boolean => {
  const { left, top, right, bottom } = geometry.bounds;
  const [width, corner] = [0.3 * (right - left), { top, bottom: top + 0.2 * (bottom - top) }];
  const countFrom = (left: number): number => geometry.nodesIn({ ...corner, left, right: left + width }).length;
  return countFrom(left) > countFrom(right - width);
});

/** In the emptier corner of the pane, so that a picture or a film of the search has it too. */
export function drawClock(canvas: OverlayCanvas, { surface, projection }: Picture, search: PaneSearch): void {
  const spread = spreadOf(search);
  if (!spread.hasClock) return;
  const { depart } = spread.world;
  const now = depart + spread.now(search);
  const size = clamp(projection.width / 22, 24, 38);
  const write = (text: string, size: number, y: number, colour: string): void => {
    const width = canvas.widthOf(text, size);
    const left = isBusierOnLeft(tracksOf(spread.world.feed)) ? projection.width - 16 - width : 16;
    canvas.text(text, { x: left + width / 2, y }, { size, colour, halo: surface.background });
    for (let x = left; x < left + width; x += size) canvas.reserve({ x, y }, 0.7 * size);
  };
  write(minuteOf(now), size, 10 + 0.7 * size, surface.text);
  write(`${minutesBetween(depart, now)} from ${minuteOf(depart)}`, 12, 20 + 1.25 * size, surface.quietText);
}
