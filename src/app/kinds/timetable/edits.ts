import { cached } from "../../../core/cached.ts";
import { dayOf, servicesOn } from "../../../timetable/calendar.ts";
import type { TimetableColumns } from "../../../timetable/feed.ts";
import { placesIn } from "../../../timetable/layout.ts";
import type { Sandbox } from "../../state/sandbox.ts";
import { shortened } from "../../state/wording.ts";
import { stagesOf } from "./journey.ts";
import { stationsOf } from "./stations.ts";
import type { Lane } from "./tracks.ts";

const LONGEST_LIST = 80;

export function isClosed({ feed, closedStops }: TimetableColumns, station: number): boolean {
  const stops = placesIn(feed).stopsOf(stationsOf(feed).place[station]);
  return stops.every((stop) => closedStops[stop] || closedStops[feed.stops.station[stop]]);
}

export const closedStationsOf = cached((world: TimetableColumns): number[] => {
  const stations = world.closedStops.includes(1) ? [...stationsOf(world.feed).place.keys()] : [];
  return stations.filter((station) => isClosed(world, station));
});

const linesInServiceOf = cached(({ feed, date }: TimetableColumns): Uint8Array => {
  const { trips, patterns, lines } = feed;
  const runs = servicesOn(feed, dayOf(date));
  const inService = new Uint8Array(lines.id.length);
  for (let trip = 0; trip < trips.id.length; trip++) {
    inService[patterns.line[trips.pattern[trip]]] |= runs[trips.service[trip]];
  }
  return inService;
});

/** Whether none of its lines has a trip on the date. */
export function isIdle(world: TimetableColumns, { lines }: Lane): boolean {
  return !lines.some((line) => linesInServiceOf(world)[line]);
}

/** Those with a trip on the date, or all of an idle lane's. */
function linesIn(world: TimetableColumns, lane: Lane): readonly number[] {
  return isIdle(world, lane) ? lane.lines : lane.lines.filter((line) => linesInServiceOf(world)[line]);
}

export function runsOn(world: TimetableColumns, lane: Lane): boolean {
  return linesIn(world, lane).some((line) => !world.closedLines[line]);
}

/** Opens it if it is closed. An endpoint stays open. */
export function toggleStation(sandbox: Sandbox, world: TimetableColumns, station: number): void {
  const [stations, places] = [stationsOf(world.feed), placesIn(world.feed)];
  const closing = !isClosed(world, station);
  const holds = (end: number | null): boolean =>
    end !== null && places.stopsOf(end).some((stop) => stations.at(stop) === station);
  const role = (["start", "end"] as const).find((role) => holds(sandbox.scene[role]));
  if (role && closing) {
    sandbox.notices.show({
      tone: "info",
      text: `${stations.nameOf(station)} is the ${role}. Move the ${role} to close it.`,
    });
    return;
  }
  const closedStops = world.closedStops.map((closed, stop) =>
    stations.at(stop) === station ? Number(closing) : closed,
  );
  sandbox.editWorld({ ...world, closedStops });
}

/** Opens them if all are closed. */
export function toggleLines(sandbox: Sandbox, world: TimetableColumns, lines: readonly number[]): void {
  const closing = lines.some((line) => !world.closedLines[line]);
  const closedLines = world.closedLines.slice();
  for (const line of lines) closedLines[line] = Number(closing);
  sandbox.editWorld({ ...world, closedLines });
}

/** Of several lines in one lane, a click means those that the journey rides there, or else all. A notice names them. */
export function toggleLane(sandbox: Sandbox, world: TimetableColumns, lane: Lane): void {
  const { feed, closedLines } = world;
  const recording = sandbox.search.chosen.value;
  const all = linesIn(world, lane);
  const open = all.filter((line) => !closedLines[line]);
  const stages = recording ? stagesOf(feed, recording) : [];
  const ends = [lane.from, lane.to].map((station) => stationsOf(feed).point[station]);
  const ridden = lane.lines.filter(
    (line) =>
      !closedLines[line] &&
      stages.some((stage) => stage.line === line && ends.every((end) => stage.course.includes(end))),
  );
  const lines = [ridden, open].find(({ length }) => length > 0) ?? all;
  toggleLines(sandbox, world, lines);
  if (lane.lines.length === 1) return;
  const names = shortened(lines.map((line) => feed.lines.name[line]).join(", "), LONGEST_LIST);
  const done = `${closedLines[lines[0]] ? "Opened" : "Closed"} ${lines.length > 1 ? "lines" : "line"} ${names}.`;
  sandbox.notices.show({ tone: "info", text: `${done} Settings has each line by itself.` });
}
