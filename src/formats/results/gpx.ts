import type { Traits } from "../../scene/traits.ts";
import { shortWayRound } from "../../streets/globe.ts";
import { joinedParts, mapped } from "./parts.ts";

/** XML 1.0 cannot hold most of these, even escaped. */
const UNWRITABLE = /[\p{Cc}\p{Cs}\ufffe\uffff]/gu;

/** Each point is a longitude, a latitude and perhaps a height in metres. */
export function* gpxTrack(
  name: string,
  points: Iterable<readonly number[]>,
  credit: Traits["credit"],
): Generator<string> {
  yield '<?xml version="1.0" encoding="UTF-8"?>\n';
  yield '<gpx version="1.1" creator="Pathfront" xmlns="http://www.topografix.com/GPX/1/1">\n';
  if (credit) {
    const author = escaped(`${credit.text}, ${credit.licence}`);
    yield `  <metadata><copyright author="${author}"><license>${escaped(credit.url)}</license></copyright></metadata>\n`;
  }
  yield `  <trk>\n    <name>${escaped(name)}</name>\n    <trkseg>\n`;
  yield* joinedParts(mapped(points, trackPoint), "");
  yield "    </trkseg>\n  </trk>\n</gpx>\n";
}

/** GPX has a longitude of -180, and none of 180. */
function trackPoint([lon, lat, height]: readonly number[]): string {
  const tag = `      <trkpt lat="${decimal(lat)}" lon="${decimal(shortWayRound(lon))}"`;
  return height === undefined ? `${tag}/>\n` : `${tag}><ele>${decimal(height)}</ele></trkpt>\n`;
}

/** The schema allows no exponent. */
function decimal(value: number): string {
  return value.toFixed(9).replace(/\.?0+$/, "");
}

function escaped(text: string): string {
  return text.replace(UNWRITABLE, "\ufffd").replace(/[<>&"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}
