import type { Point } from "../../../board/board.ts";
import { arrivalAt } from "../../../scene/timetable/itinerary.ts";
import { NONE, type TimetableColumns } from "../../../timetable/feed.ts";
import { placesIn } from "../../../timetable/layout.ts";
import { distance, rectAround } from "../../state/plane.ts";
import { shortened } from "../../state/wording.ts";
import { COLOURS, SURFACES } from "../../view/palette.ts";
import { discLook } from "../graph/kind.ts";
import type { Fact, MapKind } from "../kind.ts";
import { legibleOn } from "./colours.ts";
import { drawTimetable, sizesOf } from "./draw.ts";
import { isClosed } from "./edits.ts";
import { Labels } from "./labels.ts";
import { drawClock, drawClosedStations, drawVehicles } from "./marks.ts";
import { sentenceAt } from "./sentences.ts";
import { timelineOf } from "./timeline.ts";
import { timetableTools } from "./tools.ts";
import { tracksOf } from "./tracks.ts";
import { changesOf, minuteOf, minutesBetween } from "./words.ts";

/** In pixels: how far a click snaps to a station. */
const SNAP = 40;
/** Room for the names of the outermost stations, as a share of the map's longer side. */
const MARGIN = 0.04;
const LONGEST_LINES = 28;

/** Lines in their own colours, and a search that follows the clock. Map units are metres. */
export function timetableKind(world: TimetableColumns): MapKind {
  const { feed, depart } = world;
  const tracks = tracksOf(feed);
  const { stations, geometry, lanes } = tracks;
  const placeCount = placesIn(feed).count;
  const { left, top, right, bottom } = geometry.bounds;
  const stationNear = (point: Point): number => geometry.nodeNear(point, Infinity) ?? 0;
  return {
    bounds: rectAround(
      [
        { x: left, y: top },
        { x: right, y: bottom },
      ],
      MARGIN * Math.max(right - left, bottom - top),
    ),
    spacing: geometry.spacing,
    centreOf: (node) => stations.pointOf(node),
    // Only a ride leads from being ready to board to having arrived.
    courseBetween(from, to) {
      const way = to < placeCount ? tracks.wayBetween(stations.at(from), stations.at(to)) : undefined;
      return way?.map((station) => stations.point[station]) ?? [stations.pointOf(from), stations.pointOf(to)];
    },
    hit(point, reach, scale) {
      const sizes = sizesOf(tracks, scale);
      const station = geometry.nodeNear(point, SNAP / scale);
      const edge = tracks.laneNear(point, reach, sizes.gap);
      if (station === null) return { node: null, edge };
      const snapped = distance(point, stations.point[station]) * scale > sizes.station + 5;
      return { node: stations.place[station], edge, snapped };
    },
    nodeNear: (point) => stations.place[stationNear(point)],
    nodeToward: (node, way) =>
      stations.place[
        geometry.nodeToward(stations.at(node) === NONE ? stationNear(stations.pointOf(node)) : stations.at(node), way)
      ],
    tools: timetableTools,
    draw: (pane, picture) => drawTimetable(pane, picture, world),
    mark(canvas, picture) {
      drawClosedStations(canvas, picture, world);
      if (!picture.search) return;
      drawClock(canvas, picture, picture.search);
      drawVehicles(canvas, picture, picture.search);
    },
    label: (canvas, picture) => new Labels(canvas, picture, world).draw(),
    sketch(context, scale) {
      Object.assign(context, { lineWidth: (lanes.length < 100 ? 3 : 1.2) / scale, lineCap: "round" });
      for (const [colour, alike] of tracks.byColour) {
        context.beginPath();
        for (const [a, b] of alike.map((lane) => tracks.courseOf(lane, 1 / scale))) {
          context.moveTo(a.x, a.y);
          context.lineTo(b.x, b.y);
        }
        Object.assign(context, { strokeStyle: legibleOn(SURFACES.dark.background, colour) }).stroke();
      }
    },
    nodeLook: (scale) => discLook(Math.min(4.9, sizesOf(tracks, scale).station)),
    opaque: false,
    thinning: 1,
    words: { node: "Stop", missed: "Choose a stop that is open, or find one by its name in the panel." },
    legend: [{ label: "Closed", colours: [COLOURS.warning], shown: world.closedStops.includes(1) }],
    factsOf(node): Fact[] {
      const station = stations.at(node);
      if (station === NONE) return [];
      const names = new Set(stations.lines[station].map((line) => feed.lines.name[line]));
      return [["Lines", isClosed(world, station) ? "closed" : shortened([...names].join(" "), LONGEST_LINES)]];
    },
    timeAt: (cost) => arrivalAt(depart + cost),
    timelineOf: (recording) => timelineOf(recording, depart),
    sentenceAt: (format, recording, moment) => sentenceAt(world, format, recording, moment),
    summaryOf({ outcome, legs = [] }) {
      if (outcome.status !== "found") return [`Every stop within reach has its earliest time from ${minuteOf(depart)}`];
      const arrival = 60 * Math.floor((depart + outcome.cost) / 60);
      return [`Arrive ${arrivalAt(arrival)}`, minutesBetween(depart, arrival), changesOf(legs)];
    },
  };
}
