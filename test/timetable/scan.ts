// The rules of docs/timetables.md, worked from a feed's own text by a plain scan of connections. Nothing here is shared
// with the reader or the search.
import Papa from "papaparse";
import { expect } from "vitest";

const DAY = 86_400;
const WEEKDAYS = ["sunday", "monday", "tuesday", "wednesday", "thursday", "friday", "saturday"];

const secondsIn = (time) => time.split(":").reduce((sum, part, index) => sum + part * 60 ** (2 - index), 0);

function metres(one, other) {
  const [a, b, c, d] = [one.stop_lat, other.stop_lat, one.stop_lon, other.stop_lon].map((x) => (x * Math.PI) / 180);
  const chord = Math.sin((b - a) / 2) ** 2 + Math.cos(a) * Math.cos(b) * Math.sin((d - c) / 2) ** 2;
  return 2 * 6_371_008.8 * Math.asin(Math.sqrt(chord));
}

/** `tables` has the text of each file by its name. */
export function scannerOf(tables, date, walk) {
  const parsed = new Map(
    Object.entries(tables).map(([name, text]) => [name, Papa.parse(text, { header: true, skipEmptyLines: true }).data]),
  );
  const rows = (name) => parsed.get(`${name}.txt`) ?? [];
  const places = rows("stops");
  const stops = places.filter((stop) => !Number(stop.location_type));
  const runs = runsOf(rows, date);
  const connections = runs
    .flatMap(({ calls }, run) => calls.slice(1).map((to, index) => ({ run, from: calls[index], to })))
    .sort((one, other) => one.from.departure - other.from.departure);
  const rules = rows("transfers").filter(
    (row) => !(row.from_route_id || row.to_route_id || row.from_trip_id || row.to_trip_id),
  );

  function change(from, to) {
    const [rule] = [from.stop_id, from.parent_station].flatMap((one) =>
      [to.stop_id, to.parent_station].flatMap((other) =>
        rules.filter((row) => row.from_stop_id === one && row.to_stop_id === other),
      ),
    );
    if (rule?.transfer_type === "3") return Infinity;
    if (rule?.transfer_type === "2") return Number(rule.min_transfer_time);
    const isTogether = from === to || (from.parent_station && from.parent_station === to.parent_station);
    const isPossible = rule || isTogether || (walk > 0 && metres(from, to) <= walk);
    return isPossible ? Math.ceil(metres(from, to) / (5000 / 3600)) : Infinity;
  }
  const changes = new Map(
    stops.map((from) => [
      from.stop_id,
      new Map(stops.map((to) => [to.stop_id, change(from, to)]).filter(([, seconds]) => seconds < Infinity)),
    ]),
  );

  function stopsOf(text) {
    const byId = places.filter((place) => place.stop_id === text);
    const ids = (byId.length > 0 ? byId : places.filter((place) => place.stop_name === text)).map(
      (place) => place.stop_id,
    );
    return stops
      .filter((stop) => ids.includes(stop.stop_id) || ids.includes(stop.parent_station))
      .map((stop) => stop.stop_id);
  }

  /** For 0, 1, 2… rides at most, the earliest time at each stop. */
  function rounds(from, depart) {
    const ready = new Map(stopsOf(from).map((stop) => [stop, depart]));
    const inTime = connections.filter(({ from, to }) => from.departure >= depart && to.arrival <= depart + DAY);
    const [at, all] = [new Map(ready), []];
    const lower = (times, stop, time) =>
      time <= depart + DAY && time < (times.get(stop) ?? Infinity) && times.set(stop, time);
    for (let changed = [...at.keys()]; changed.length > 0; ) {
      for (const stop of changed) {
        for (const [other, seconds] of changes.get(stop)) {
          lower(ready, other, at.get(stop) + seconds);
          if (lower(at, other, at.get(stop) + seconds)) changed.push(other);
        }
      }
      all.push(new Map(at));
      changed = [];
      const aboard = new Set();
      for (const { run, from, to } of inTime) {
        if (from.boards && ready.get(from.stop) <= from.departure) aboard.add(run);
        if (aboard.has(run) && to.alights && lower(at, to.stop, to.arrival)) changed.push(to.stop);
      }
    }
    return all;
  }

  /** Throws unless the result is the earliest journey, has the fewest rides, and can be travelled as its legs say. */
  function check(result, from, to, time) {
    const depart = secondsIn(time);
    const [starts, ends] = [stopsOf(from), stopsOf(to)];
    const arrivals = rounds(from, depart).map((at) => Math.min(...ends.map((stop) => at.get(stop) ?? Infinity)));
    const earliest = Math.min(...arrivals);
    const query = `${from} to ${to} at ${time}`;
    expect(result.cost ?? Infinity, query).toBe(earliest - depart);
    if (earliest === Infinity) return expect(result.status).toBe("unreachable");
    const { legs, path } = result;
    expect(legs.filter((leg) => leg.kind === "ride").length, query).toBe(arrivals.indexOf(earliest));
    if (legs.length === 0) return expect(result.cost).toBe(0);
    expect(path).toEqual([legs[0].from, ...legs.flatMap((leg) => leg.stops.slice(1).map(({ id }) => id))]);
    expect(starts).toContain(path[0]);
    expect(ends).toContain(path.at(-1));
    let [place, now, mustChange] = [path[0], depart, false];
    for (const leg of legs) {
      expect(leg.from, query).toBe(place);
      const [leaves, arrives] = [leg.depart, leg.arrive].map(secondsIn);
      if (leg.kind === "walk") expect([leaves, arrives], query).toEqual([now, now + changes.get(place).get(leg.to)]);
      else {
        expect(leaves, query).toBeGreaterThanOrEqual(now + (mustChange ? changes.get(place).get(place) : 0));
        expect(isRidden(leg), `${query}: ${JSON.stringify(leg)}`).toBe(true);
      }
      [place, now, mustChange] = [leg.to, arrives, leg.kind === "ride"];
    }
    expect(now).toBe(earliest);
  }

  function isRidden({ tripId, routeId, stops: listed }) {
    const matches = (calls) =>
      calls.length === listed.length &&
      calls[0].boards &&
      calls.at(-1).alights &&
      calls.every(
        (call, i) => call.stop === listed[i].id && secondsIn(listed[i].time) === (i ? call.arrival : call.departure),
      );
    return runs.some(
      ({ trip, calls }) =>
        trip.trip_id === tripId &&
        trip.route_id === routeId &&
        calls.some((_, on) => matches(calls.slice(on, on + listed.length))),
    );
  }

  return { places, stopsOf, check, arrivals: (from, time) => rounds(from, secondsIn(time)).at(-1) };
}

function runsOf(rows, date) {
  const callsOf = new Map(rows("trips").map((trip) => [trip.trip_id, []]));
  for (const row of rows("stop_times")) callsOf.get(row.trip_id).push(row);
  return [-1, 0, 1].flatMap((shift) => {
    const day = new Date(Date.parse(date) + 1000 * DAY * shift);
    const stamp = day.toISOString().slice(0, 10).replaceAll("-", "");
    const weekly = rows("calendar").filter(
      (row) => row[WEEKDAYS[day.getUTCDay()]] === "1" && row.start_date <= stamp && stamp <= row.end_date,
    );
    const services = new Set(weekly.map((row) => row.service_id));
    for (const row of rows("calendar_dates")) {
      if (row.date === stamp) services[row.exception_type === "1" ? "add" : "delete"](row.service_id);
    }
    return rows("trips")
      .filter((trip) => services.has(trip.service_id))
      .flatMap((trip) => {
        const calls = timed(callsOf.get(trip.trip_id));
        const starts = rows("frequencies")
          .filter((row) => row.trip_id === trip.trip_id)
          .flatMap(({ start_time, end_time, headway_secs }) => {
            const length = Math.ceil((secondsIn(end_time) - secondsIn(start_time)) / headway_secs);
            return Array.from({ length }, (_, index) => secondsIn(start_time) + index * headway_secs);
          });
        return (starts.length > 0 ? starts : [calls[0].departure]).map((start) => {
          const by = start - calls[0].departure + shift * DAY;
          return {
            trip,
            calls: calls.map((call) => ({ ...call, arrival: call.arrival + by, departure: call.departure + by })),
          };
        });
      });
  });
}

function timed(unsorted) {
  const rows = unsorted.toSorted((one, other) => one.stop_sequence - other.stop_sequence);
  return rows.map((row, index) => {
    const call = { stop: row.stop_id, boards: row.pickup_type !== "1", alights: row.drop_off_type !== "1" };
    if (row.arrival_time)
      return { ...call, arrival: secondsIn(row.arrival_time), departure: secondsIn(row.departure_time) };
    const before = rows.findLastIndex((other, at) => at < index && other.arrival_time);
    const after = rows.findIndex((other, at) => at > index && other.arrival_time);
    const [left, reached] = [secondsIn(rows[before].departure_time), secondsIn(rows[after].arrival_time)];
    const time = Math.round(left + ((reached - left) * (index - before)) / (after - before));
    return { ...call, arrival: time, departure: time };
  });
}
