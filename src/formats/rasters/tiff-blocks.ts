import { BaseDecoder, type GeoTIFFImage, type Pool, type TypedArray } from "geotiff";
import { InputError } from "../../core/errors.ts";
import { MAX_BOARD_SIDE } from "../../core/limits.ts";
import { cutShort } from "./raster.ts";
import { UNPACKERS, UNREAD_COMPRESSIONS } from "./tiff-unpackers.ts";

const UNCOMPRESSED = 1;
const FLOATING_POINT = 3;
const MAX_BLOCKS = 2 ** 17;
const SAVE_AGAIN = "Save it with gdal_translate -co TILED=YES -co COMPRESS=DEFLATE.";

/** The picture's one band. Its strips or tiles are checked against the file's size before any is unpacked. */
export async function samplesOf(image: GeoTIFFImage, fileSize: number): Promise<TypedArray> {
  const directory = image.getFileDirectory();
  const [offsets = [], sizes = []] = await Promise.all(
    (image.isTiled ? (["TileOffsets", "TileByteCounts"] as const) : (["StripOffsets", "StripByteCounts"] as const)).map(
      (tag) => directory.loadValue(tag),
    ),
  );
  const [across, down] = [image.getTileWidth(), image.getTileHeight()];
  const count = Math.ceil(image.getWidth() / across) * Math.ceil(image.getHeight() / down);
  const blockBytes = across * down * image.getBytesPerPixel();
  const compression = directory.getValue("Compression") ?? UNCOMPRESSED;
  const unpack = await UNPACKERS.get(compression)?.();
  if (!unpack && compression !== UNCOMPRESSED) {
    const name = UNREAD_COMPRESSIONS.get(compression) ?? `number ${compression}`;
    throw new InputError(`Its compression, ${name}, is not one that Pathfront reads. ${SAVE_AGAIN}`);
  }
  if (image.getBitsPerSample() === 64 && image.getSampleFormat() !== FLOATING_POINT)
    throw new InputError("Its values are 64-bit integers, which are not read. Save it with gdal_translate -ot Int32.");
  const predictor = (await directory.loadValue("Predictor")) ?? 1;
  // geotiff undoes a predictor as if every file were little-endian.
  const swapped = image.littleEndian || predictor === 1 ? 1 : image.getBytesPerPixel();
  if (swapped > 1 && predictor !== 2) {
    throw new InputError(`It is big-endian, with a predictor that Pathfront does not read so. ${SAVE_AGAIN}`);
  }
  const isTooLarge = count * across * down > 2 * MAX_BOARD_SIDE ** 2;
  if (!(count <= MAX_BLOCKS && image.getBitsPerSample() <= 64) || isTooLarge) {
    throw new InputError(`Its blocks of ${across} × ${down} cells are past the limits. ${SAVE_AGAIN}`, {
      code: "too-large",
    });
  }
  for (let block = 0, total = 0; block < count; block++) {
    const size = Number(sizes[block]);
    total += size;
    if (Math.max(total, Number(offsets[block]) + size) <= fileSize) continue;
    throw cutShort(`block ${block + 1} of ${count} runs past the end of the file`);
  }
  class Decoder extends BaseDecoder {
    override decodeBlock(packed: ArrayBufferLike): ArrayBufferLike {
      const block = new Uint8Array(blockBytes);
      const size = unpack?.(block, new Uint8Array(packed)) ?? 0;
      return reversed(size < blockBytes ? block.slice(0, size).buffer : block.buffer, swapped);
    }

    override async decode(packed: ArrayBufferLike): Promise<ArrayBufferLike> {
      return reversed(await super.decode(packed), swapped);
    }
  }
  // A pool is how geotiff takes a decoder for one call.
  const pool: Pick<Pool, "bindParameters"> = { bindParameters: (_, parameters) => new Decoder(parameters) };
  return image.readRasters({ interleave: true, pool: unpack ? (pool as Pool) : null });
}

/** Reverses, in place, each run of so many bytes. */
function reversed(buffer: ArrayBufferLike, run: number): ArrayBufferLike {
  for (let at = 0; run > 1 && at + run <= buffer.byteLength; at += run) new Uint8Array(buffer, at, run).reverse();
  return buffer;
}
