import { InputError } from "../../../core/errors.ts";
import type { Leg } from "../../../core/legs.ts";
import { NO_NODE } from "../../../core/map.ts";
import { distancesCsv, distancesJson } from "../../../formats/results/distances.ts";
import { routeCsv, routeGeoJson, routeGpx, routeJson } from "../../../formats/results/route.ts";
import { writeFiles } from "../../../formats/write.ts";
import { type Routes, routingTable } from "../../../queries/routing-table.ts";
import { mapOf, type Scene } from "../../../scene/scene.ts";
import type { NamedBlob } from "../../worker/messages.ts";
import { GifWriter } from "./gif.ts";

export interface Export {
  readonly files: readonly NamedBlob[];
  /** What the format could not hold. */
  readonly warnings: readonly string[];
}

export interface TextFile extends Pick<Export, "warnings"> {
  readonly text: string;
}

/** By the end of the file's name. */
const RESULTS = {
  "route.csv": routeCsv,
  "route.json": routeJson,
  "route.geojson": routeGeoJson,
  "route.gpx": routeGpx,
  "distances.csv": (scene: Scene): Iterable<string> => distancesCsv(scene, distancesOf(scene)),
  "distances.json": (scene: Scene): Iterable<string> => distancesJson(scene, distancesOf(scene)),
};

export type ResultId = keyof typeof RESULTS;

/** `route` is the one on show, or empty. */
export function writeResult(id: ResultId, scene: Scene, route: Int32Array, legs?: readonly Leg[]): Blob {
  return new Blob([...RESULTS[id](scene, route, legs)]);
}

let gif: GifWriter | undefined;

/** The palette is made from `samples`, which are RGBA like the frames. */
export function beginGif(width: number, height: number, samples: Uint8ClampedArray): void {
  gif = new GifWriter(width, height, samples);
}

export function addGifFrame(pixels: Uint8ClampedArray, milliseconds: number): void {
  gif?.add(pixels, milliseconds);
}

export function finishGif(): Blob | undefined {
  const blob = gif?.finish();
  gif = undefined;
  return blob;
}

export async function writeMap(scene: Scene, formatId: string, fileName: string): Promise<Export> {
  const { files, warnings } = await writeFiles(scene, formatId, fileName);
  return {
    files: files.map(({ name, bytes }) => ({ name, blob: new Blob([bytes as Uint8Array<ArrayBuffer>]) })),
    warnings: warnings.map(({ text }) => text),
  };
}

/** Exact and to every node, whichever search is on show and wherever it stopped. */
function distancesOf({ world, start, options }: Scene): Routes {
  const { cutCorners, size } = options;
  const table = routingTable(mapOf(world), start ?? NO_NODE, { cutCorners, size, allowNegative: true });
  if (table.status === "found") return table;
  throw new InputError("A negative cycle makes each lap cheaper than the last, so there are no distances to export.");
}
