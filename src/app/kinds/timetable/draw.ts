import { NONE, type TimetableColumns } from "../../../timetable/feed.ts";
import { NEVER } from "../../search/recording.ts";
import { between, clamp, distance } from "../../state/plane.ts";
import { longerSideOf } from "../../view/figure/sheet.ts";
import { COLOURS, SURFACES } from "../../view/palette.ts";
import type { Pane } from "../../view/pane.ts";
import type { PaneSearch, Picture } from "../../view/picture.ts";
import { blend, legibleOn } from "./colours.ts";
import { isIdle, runsOn } from "./edits.ts";
import { stagesOf } from "./journey.ts";
import { type Spread, spreadOf } from "./spread.ts";
import { type Lane, narrowingOf, type Tracks, tracksOf } from "./tracks.ts";

/** A station's halo is this share of the map across, within bounds, and takes this share of the search's time to grow. */
const HALO = { across: 0.06, time: 0.16 };
/** It grows by rings, which on a large map are fewer. */
const RINGS = { each: 12, inAll: 40_000 };
/** How much of its colour a line keeps until the search rides it, and then beside the finished route. */
const UNLIT = 0.36;
const BESIDE_ROUTE = 0.7;

/** The share of its width that a lane keeps on a date when none of its lines has a trip. */
const IDLE_WIDTH = 0.3;

/** In pixels, but for `gap`. */
export interface Sizes {
  readonly line: number;
  /** A station's radius. */
  readonly station: number;
  /** Whether the stations are too small to be seen as discs. */
  readonly areSpecks: boolean;
  /** The map units between two lanes. It changes by steps, as each change lays the lanes again. */
  readonly gap: number;
}

export function sizesOf({ geometry }: Tracks, scale: number): Sizes {
  const lineAt = (scale: number): number => clamp(0.62 * Math.sqrt(geometry.spacing * scale), 1.2, 6);
  const stepped = 2 ** (Math.round(4 * Math.log2(scale)) / 4);
  const station = clamp(0.17 * geometry.spacing * scale, 0.85, 1.1 * lineAt(scale));
  return { line: lineAt(scale), station, areSpecks: station < 2.5, gap: lineAt(stepped) / stepped };
}

export function drawTimetable(pane: Pane, picture: Picture, world: TimetableColumns): void {
  const { search, surface } = picture;
  const tracks = tracksOf(world.feed);
  const sizes = sizesOf(tracks, picture.projection.scale);
  const spread = search && spreadOf(search);
  if (search && spread) drawRegion(pane, picture, search, spread);

  const lay = (name: string, colour: string, width: number, lanes: readonly Lane[], running: boolean): void =>
    pane.strokes(name, [tracks, sizes.gap, world.closedLines, world.date], [{ width, colours: [colour] }], (list) => {
      for (const lane of lanes.filter((lane) => runsOn(world, lane) === running)) {
        const share = running && isIdle(world, lane) ? IDLE_WIDTH : 1;
        list.add(tracks.courseOf(lane, sizes.gap), { width: share * narrowingOf(lane) });
      }
    });
  lay("closed", blend(surface.background, surface.edge, 0.7), Math.max(0.8, 0.3 * sizes.line), tracks.lanes, false);
  for (const [own, lanes] of tracks.byColour) {
    const colour = blend(surface.background, legibleOn(surface.background, own), search ? UNLIT : 1);
    lay(`line ${own}`, colour, sizes.line, lanes, true);
  }
  if (search) drawHops(pane, picture, search, sizes);
  // Specks along the route would only break it up.
  if (sizes.areSpecks) drawStations(pane, picture, tracks, sizes);
  if (search) drawJourney(pane, picture, search, sizes);
  if (!sizes.areSpecks) drawStations(pane, picture, tracks, sizes);
}

/** A halo grows round each station from when it is reached, and together they make a region. */
function drawRegion(pane: Pane, { projection, surface }: Picture, search: PaneSearch, spread: Spread): void {
  const { stations, geometry } = tracksOf(spread.world.feed);
  const { recording, contour, strength } = search;
  const farthest = recording.farthest || 1;
  const { spacing, bounds } = geometry;
  const radius = clamp((HALO.across / 2) * longerSideOf(bounds), 0.55 * spacing, 4 * spacing);
  const count = clamp(Math.floor(RINGS.inAll / stations.point.length), 1, RINGS.each);
  const seconds = HALO.time * farthest;
  const colours = COLOURS.settled.map((blue, far) => blend(surface.background, blue, (far ? 0.32 : 0.46) * strength));
  const pen = { width: 2 * radius * projection.scale, moment: spread.now(search), colours, band: contour / farthest };
  pane.strokes("region", [recording], [pen], (list) => {
    const rings = stations.point.flatMap((point, station) =>
      Array.from({ length: spread.reached[station] === NEVER ? 0 : count }, (_, ring) => {
        const time = spread.seconds[station] + (seconds * ring) / count;
        return { point, time, width: (ring + 1) / count, from: spread.hasClock ? time : spread.reached[station] };
      }),
    );
    for (const { point, time, width, from } of rings.sort((one, other) => other.time - one.time)) {
      list.add([point], { width, from, shade: Math.min(1, time / farthest) });
    }
  });
}

/** What has been ridden takes its full colour. */
function drawHops(pane: Pane, { surface }: Picture, search: PaneSearch, sizes: Sizes): void {
  const spread = spreadOf(search);
  const tracks = tracksOf(spread.world.feed);
  const { recording, strength, traced } = search;
  const pen = { moment: spread.now(search), strength };
  const walked = { ...pen, width: Math.max(0.8, 0.3 * sizes.line), colours: [COLOURS.settled[1]] };
  pane.strokes("walks", [recording], [walked], (list) => {
    for (const { from, to, shown, ride } of spread.hops) {
      if (!ride) list.add([tracks.stations.point[from], tracks.stations.point[to]], { from: shown });
    }
  });
  const fading = recording.outcome.status === "found" ? traced * (1 - BESIDE_ROUTE) : 0;
  for (const own of tracks.byColour.keys()) {
    const colour = blend(legibleOn(surface.background, own), surface.background, fading);
    pane.strokes(
      `ridden ${own}`,
      [recording, sizes.gap],
      [{ ...pen, width: sizes.line, colours: [colour] }],
      (list) => {
        for (const { ride, shown } of spread.hops) {
          if (ride?.lane.colour === own)
            list.add(tracks.courseOf(ride.lane, sizes.gap), { from: shown, width: narrowingOf(ride.lane) });
        }
      },
    );
  }
}

/** White with a dark rim in either theme. During a search they are grey until offered, and yellow until reached. */
function drawStations(pane: Pane, { surface, search }: Picture, { stations }: Tracks, sizes: Sizes): void {
  const width = 2 * sizes.station;
  const rim = { width, outline: clamp(0.5 * sizes.station - 0.2, 0, 2), colours: [SURFACES.dark.background] };
  const face = { width, colours: [SURFACES.dark.text] };
  const pens = search ? [{ width, colours: [surface.edge] }] : [rim, face];
  pane.strokes("stations", [stations, !search], pens, (list) => {
    for (const point of stations.point) list.add([point]);
  });
  if (!search) return;
  const spread = spreadOf(search);
  const shown = { moment: spread.now(search), strength: search.strength };
  const lit = [
    { ...rim, ...shown },
    { ...face, ...shown, fresh: surface.frontier },
  ];
  pane.strokes("reached", [search.recording], lit, (list) => {
    for (const [station, point] of stations.point.entries()) {
      const [from, turn] = [spread.offered[station], spread.reached[station]];
      if (from !== NEVER) list.add([point], { from, turn });
    }
  });
}

/** A green line, traced back from the end. It is dotted where one walks. */
function drawJourney(pane: Pane, { projection }: Picture, search: PaneSearch, sizes: Sizes): void {
  const { recording, traced, strength } = search;
  const width = sizes.line + 2.5;
  const pen = { width, moment: traced, strength, colours: [COLOURS.route] };
  const pens = [{ ...pen, outline: 1.6, colours: [COLOURS.routeOutline] }, pen];
  pane.strokes("route", [recording, sizes.gap], pens, (list) => {
    const pieces = stagesOf(spreadOf(search).world.feed, recording).flatMap(({ course, line }) =>
      course.slice(1).map((to, step) => ({ from: course[step], to, isWalk: line === NONE })),
    );
    for (const [step, { from, to, isWalk }] of pieces.entries()) {
      const shown = (pieces.length - step - 0.5) / pieces.length;
      const dots = isWalk ? clamp(Math.round((distance(from, to) * projection.scale) / (1.4 * width)), 1, 400) : 0;
      for (let dot = 0; dot < dots; dot++)
        list.add([between(from, to, (dot + 0.5) / dots)], { from: shown, width: 0.7 });
      if (!isWalk) list.add([from, to], { from: shown });
    }
  });
}
