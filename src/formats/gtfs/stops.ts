import { type Feed, NONE, Transfer } from "../../timetable/feed.ts";
import { MAX_RULES, MAX_SECONDS, MAX_STOPS } from "../../timetable/limits.ts";
import { type Reading, Rows, Texts, wholeIn } from "./reading.ts";
import { badValue } from "./tables.ts";

const LocationType = { stop: 0, station: 1, last: 4 };
const TransferType = { minimumTime: 2, forbidden: 3 };

/** Entrances, inner nodes and boarding areas are left out, as no trip calls at them. */
export function readStops(reading: Reading): { stops: Feed["stops"]; ids: Texts } {
  const [ids, texts] = [new Texts(reading), new Texts(reading)];
  const rows = new Rows(["name", "parent", "type"]);
  const [latitudes, longitudes]: number[][] = [[], []];
  const columns = {
    required: ["stop_id", "stop_lat", "stop_lon"],
    optional: ["stop_name", "parent_station", "location_type"],
    mostRows: MAX_STOPS,
  };
  reading.tables.read("stops.txt", columns, ([id, lat, lon, name, parent, locationType], line) => {
    const type = wholeIn(locationType || "0");
    if (!(type <= LocationType.last)) throw badValue("stops.txt", line, "location_type", locationType, "0 to 4");
    if (type > LocationType.station) return;
    if (lat === "" || lon === "") return reading.count("stop-without-position", "stops.txt", line);
    if (!(Math.abs(Number(lat)) <= 90)) throw badValue("stops.txt", line, "stop_lat", lat, "degrees from -90 to 90");
    if (!(Math.abs(Number(lon)) <= 180)) throw badValue("stops.txt", line, "stop_lon", lon, "degrees from -180 to 180");
    if (ids.addNew(id) === NONE) return reading.count("repeated-id", "stops.txt", line);
    if (name.includes("\ufffd")) reading.count("not-utf-8", "stops.txt", line);
    rows.push(texts.add(name), texts.add(parent), type);
    latitudes.push(Number(lat));
    longitudes.push(Number(lon));
  });
  const { name, parent, type } = rows.finish();
  const textOf = texts.all();
  const parents = parent.map((text, stop) => (type[stop] === LocationType.stop ? ids.find(textOf[text]) : NONE));
  const stops = {
    id: ids.all(),
    name: Array.from(name, (text) => textOf[text]),
    latitude: Float64Array.from(latitudes),
    longitude: Float64Array.from(longitudes),
    station: parents.map((station) => (type[station] === LocationType.station ? station : NONE)),
  };
  return { stops, ids };
}

export function readTransfers(reading: Reading, stopIds: Texts): Feed["transfers"] {
  const rows = new Rows(["from", "to", "seconds"]);
  const particulars = ["from_route_id", "to_route_id", "from_trip_id", "to_trip_id"];
  const columns = {
    required: ["transfer_type"],
    optional: ["from_stop_id", "to_stop_id", "min_transfer_time", ...particulars],
    mostRows: MAX_RULES,
  };
  reading.tables.read("transfers.txt", columns, ([transferType, fromId, toId, minimum, ...named], line) => {
    const type = wholeIn(transferType || "0");
    if (named.some(Boolean)) return reading.count("particular-transfer", "transfers.txt", line);
    if (!(type <= 5)) throw badValue("transfers.txt", line, "transfer_type", transferType, "0 to 5");
    const [from, to] = [stopIds.find(fromId), stopIds.find(toId)];
    if (from === NONE || to === NONE) return reading.count("unknown-transfer", "transfers.txt", line);
    if (type !== TransferType.minimumTime || minimum === "") {
      return rows.push(from, to, type === TransferType.forbidden ? Transfer.forbidden : Transfer.walked);
    }
    if (!(wholeIn(minimum) <= MAX_SECONDS))
      throw badValue("transfers.txt", line, "min_transfer_time", minimum, "whole seconds");
    rows.push(from, to, wholeIn(minimum));
  });
  return rows.finish();
}
