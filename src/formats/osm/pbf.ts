import { PbfReader } from "pbf";
import { InputError } from "../../core/errors.ts";
import { Extract, FETCH_AGAIN } from "../../streets/extract.ts";
import type { Contents, InputFile, ReadOptions } from "../format.ts";
import { quoted } from "../io/wording.ts";
import { splitBlobs, unpack } from "./blobs.ts";
import { Block } from "./block.ts";
import { contentsOf } from "./contents.ts";
import { Damage } from "./protobuf.ts";

const REQUIRED_FEATURE_FIELD = 4;
const KNOWN_FEATURES = new Set(["OsmSchema-V0.6", "DenseNodes", "LocationsOnWays"]);
/** How much of the time goes on inflating and on the ways, before the nodes are placed. */
const FIRST_PASS_SHARE = 0.7;

/** Reads OpenStreetMap's binary format. Ways are read first, so that only the nodes on roads are ever kept. */
export function readOsmPbf(file: InputFile, options: ReadOptions): Contents {
  const extract = new Extract(options);
  for (const fraction of decodeInto(extract, file)) options.onProgress?.(fraction);
  options.onProgress?.(1);
  return contentsOf(extract, file, options);
}

/** Yields its progress, so that an error thrown by a listener is not taken for damage. */
function* decodeInto(extract: Extract, file: InputFile): Generator<number> {
  try {
    const blobs = splitBlobs(file.bytes);
    if (blobs[0].type !== "OSMHeader") throw new Damage();
    const blocks: Block[] = [];
    for (const [index, blob] of blobs.entries()) {
      yield (FIRST_PASS_SHARE * index) / blobs.length;
      if (blob.type === "OSMHeader") {
        checkFeatures(unpack(blob));
      } else {
        // Types carry no checksum and no writer adds its own, so another is a data block that we would lose.
        if (blob.type !== "OSMData") throw new Damage();
        const block = new Block(unpack(blob));
        block.addWaysAndRelations(extract);
        blocks.push(block);
      }
    }
    for (const [index, block] of blocks.entries()) {
      yield FIRST_PASS_SHARE + ((1 - FIRST_PASS_SHARE) * index) / blocks.length;
      block.placeNodes(extract);
    }
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(`The extract is damaged, or is not OpenStreetMap PBF. ${FETCH_AGAIN}`);
  }
}

function checkFeatures(header: Uint8Array): void {
  const reader = new PbfReader(header);
  for (let field = reader.nextField(); field; field = reader.nextField()) {
    if (field !== REQUIRED_FEATURE_FIELD) continue;
    const feature = reader.readString();
    if (KNOWN_FEATURES.has(feature)) continue;
    const reason = `The extract needs the feature ${quoted(feature)}, which is not supported.`;
    throw new InputError(`${reason} Use a plain extract of today's map, without history.`);
  }
}
