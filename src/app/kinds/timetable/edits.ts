import { cached } from "../../../core/cached.ts";
import type { TimetableColumns } from "../../../timetable/feed.ts";
import { placesIn } from "../../../timetable/layout.ts";
import type { Sandbox } from "../../state/sandbox.ts";
import { stationsOf } from "./stations.ts";
import type { Lane } from "./tracks.ts";

export function isClosed({ feed, closedStops }: TimetableColumns, station: number): boolean {
  const stops = placesIn(feed).stopsOf(stationsOf(feed).place[station]);
  return stops.every((stop) => closedStops[stop] || closedStops[feed.stops.station[stop]]);
}

export const closedStationsOf = cached((world: TimetableColumns): number[] => {
  const stations = world.closedStops.includes(1) ? [...stationsOf(world.feed).place.keys()] : [];
  return stations.filter((station) => isClosed(world, station));
});

export function runsOn({ closedLines }: TimetableColumns, { lines }: Lane): boolean {
  return lines.some((line) => !closedLines[line]);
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
