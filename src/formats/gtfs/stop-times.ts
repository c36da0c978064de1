import { withRoom } from "../../core/columns.ts";
import { bucketsOf, itemsIn } from "../../timetable/buckets.ts";
import { secondsOf } from "../../timetable/clock.ts";
import { type Feed, Forbid, NONE } from "../../timetable/feed.ts";
import { MAX_CALLS_A_TRIP, MAX_STOP_TIMES } from "../../timetable/limits.ts";
import { type Reading, type Texts, wholeIn } from "./reading.ts";
import { tooMany } from "./tables.ts";
import type { TripList } from "./trips.ts";

/** The numbers of a call, which lie side by side. A time is NONE where it is blank. */
export const Call = {
  stop: 0,
  forbids: 1,
  headsign: 2,
  arrival: 3,
  departure: 4,
  sequence: 5,
  line: 6,
  size: 7,
} as const;

const COLUMNS = {
  required: ["trip_id", "stop_id", "stop_sequence", "arrival_time", "departure_time"],
  optional: ["pickup_type", "drop_off_type", "stop_headsign", "start_pickup_drop_off_window"],
  mostRows: MAX_STOP_TIMES,
};
/** The `pickup_type` or `drop_off_type` that forbids. Those that ask for a call or a wave do not. */
const NOT_AVAILABLE = 1;
const CALLS_A_BLOCK = 2 ** 14;

/** Gives each sound trip with its calls, in order and with no blank time. They hold only until the next trip. */
export function* readStopTimes(
  reading: Reading,
  trips: TripList,
  { stops, ids }: { stops: Feed["stops"]; ids: Texts },
): Generator<[trip: number, calls: Int32Array]> {
  const { blocks, tripOf } = readRows(reading, trips, ids, new Set(stops.station));
  const byTrip = bucketsOf(tripOf, trips.ids.size);
  const sequenceOf = (row: number): number =>
    blocks[Math.floor(row / CALLS_A_BLOCK)][Call.size * (row % CALLS_A_BLOCK) + Call.sequence];
  const bySequence = (one: number, other: number): number => sequenceOf(one) - sequenceOf(other);
  const buffer = new Int32Array(Call.size * MAX_CALLS_A_TRIP);
  for (let trip = 0; trip < trips.ids.size; trip++) {
    const rows = itemsIn(byTrip, trip);
    if (rows.length > MAX_CALLS_A_TRIP) throw tooMany("stop_times.txt", "stops on one trip", MAX_CALLS_A_TRIP);
    if (rows.length < 2) trips.drop(trip, "no-rides", "trips.txt", trips.columns.row[trip]);
    if (trips.isDropped(trip)) continue;
    const calls = buffer.subarray(0, Call.size * rows.length);
    if (!copyInOrder(blocks, rows, calls)) copyInOrder(blocks, rows.sort(bySequence), calls);
    const faulty = fillTimes(calls);
    if (faulty === NONE) yield [trip, calls];
    else {
      const fault = calls[faulty + Call.arrival] === NONE ? "unreadable-time" : "backward-times";
      trips.drop(trip, fault, "stop_times.txt", calls[faulty + Call.line]);
    }
  }
}

/** Gives up, with false, at a row whose stop_sequence is below the last. */
function copyInOrder(blocks: readonly Int32Array[], rows: Int32Array, calls: Int32Array): boolean {
  for (let index = 0, at = 0; index < rows.length; index++, at += Call.size) {
    const block = blocks[Math.floor(rows[index] / CALLS_A_BLOCK)];
    const from = Call.size * (rows[index] % CALLS_A_BLOCK);
    for (let field = 0; field < Call.size; field++) calls[at + field] = block[from + field];
    if (at > 0 && calls[at + Call.sequence] < calls[at - Call.size + Call.sequence]) return false;
  }
  return true;
}

/** The rows may come in any order, so all are kept until the last. Blocks spare them being copied as they grow. */
function readRows(
  reading: Reading,
  trips: TripList,
  stopIds: Texts,
  stations: ReadonlySet<number>,
): { blocks: Int32Array[]; tripOf: Int32Array } {
  const blocks: Int32Array[] = [];
  let tripOf: Int32Array = new Int32Array(CALLS_A_BLOCK);
  let [count, lastId, trip] = [0, "", NONE];
  reading.tables.read("stop_times.txt", COLUMNS, (cells, line) => {
    const [tripId, stopId, sequenceText, arrivalTime, departureTime, pickup, dropOff, headsign, window] = cells;
    if (tripId !== lastId) trip = trips.ids.find(tripId);
    lastId = tripId;
    if (trip === NONE) return reading.count("unknown-trip", "stop_times.txt", line);
    // A stretch that is served on demand has no times.
    if (window !== "") return;
    const stop = stopIds.find(stopId);
    if (stop === NONE) return trips.drop(trip, "unknown-stop", "stop_times.txt", line);
    if (stations.has(stop)) return trips.drop(trip, "call-at-station", "stop_times.txt", line);
    const arrival = timeIn(arrivalTime || departureTime);
    const departure = departureTime === "" || departureTime === arrivalTime ? arrival : timeIn(departureTime);
    const sequence = wholeIn(sequenceText);
    if (Number.isNaN(arrival + departure + sequence))
      return trips.drop(trip, "unreadable-time", "stop_times.txt", line);
    const at = Call.size * (count % CALLS_A_BLOCK);
    if (at === 0) blocks.push(new Int32Array(Call.size * CALLS_A_BLOCK));
    const block = blocks[blocks.length - 1];
    block[at + Call.stop] = stop;
    block[at + Call.forbids] =
      (wholeIn(pickup) === NOT_AVAILABLE ? Forbid.boarding : 0) |
      (wholeIn(dropOff) === NOT_AVAILABLE ? Forbid.alighting : 0);
    block[at + Call.headsign] = headsign === "" ? 0 : trips.headsigns.add(headsign);
    block[at + Call.arrival] = arrival;
    block[at + Call.departure] = departure;
    block[at + Call.sequence] = sequence;
    block[at + Call.line] = line;
    tripOf = withRoom(tripOf, count + 1);
    tripOf[count++] = trip;
  });
  return { blocks, tripOf: tripOf.subarray(0, count) };
}

function timeIn(text: string): number {
  return text === "" ? NONE : secondsOf(text);
}

/** Spreads blank times evenly by stop. Gives where the first call is that goes back in time or cannot be timed, or NONE. */
function fillTimes(calls: Int32Array): number {
  let timed = 0;
  for (let at = 0; at < calls.length; at += Call.size) {
    const arrival = calls[at + Call.arrival];
    if (arrival === NONE && at > 0 && at < calls.length - Call.size) continue;
    const left = at === 0 ? 0 : calls[timed + Call.departure];
    if (arrival < left || calls[at + Call.departure] < arrival) return at;
    for (let blank = timed + Call.size; blank < at; blank += Call.size) {
      calls[blank + Call.arrival] = left + Math.round(((arrival - left) * (blank - timed)) / (at - timed));
      calls[blank + Call.departure] = calls[blank + Call.arrival];
    }
    timed = at;
  }
  return NONE;
}
