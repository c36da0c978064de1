import { deflateSync, gzipSync } from "node:zlib";

/** For each pixel of an 8 × 8 tile, the pass of Adam7 that carries it, as the PNG specification draws them. */
const PASS_OF = ["16462646", "77777777", "56565656", "77777777", "36463646", "77777777", "56565656", "77777777"];

export function chunk(type, data) {
  const body = Buffer.concat([Buffer.from(type), Buffer.from(data)]);
  const length = Buffer.alloc(4);
  length.writeUInt32BE(data.length);
  // A gzip trailer holds the same checksum, with its bytes the other way round.
  return Buffer.concat([length, body, gzipSync(body).subarray(-8, -4).reverse()]);
}

export function pngOf({ width, height, depth = 8, colourType = 0, interlaced = false }, scanlines, extras = []) {
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, depth, colourType, 0, 0, Number(interlaced)]);
  header.writeUInt32BE(width, 0);
  header.writeUInt32BE(height, 4);
  const packed = deflateSync(scanlines);
  const data = [packed.subarray(0, 5), packed.subarray(5)].map((part) => chunk("IDAT", part));
  return Buffer.concat([
    Buffer.from("\x89PNG\r\n\x1a\n", "latin1"),
    chunk("IHDR", header),
    ...extras,
    ...data,
    chunk("IEND", []),
  ]);
}

/** Rows of pixels, each a list of samples, as scanlines that take the five filters in turn. */
export function scanlinesOf(rows, depth, interlaced) {
  const step = Math.ceil((rows[0][0].length * depth) / 8);
  const bytes = [];
  let filter = 0;
  for (const pass of interlaced ? "1234567" : "0") {
    let above = [];
    for (const [y, row] of rows.entries()) {
      const samples = row.filter((_, x) => !interlaced || PASS_OF[y % 8][x % 8] === pass).flat();
      if (samples.length === 0) continue;
      const bits = samples.map((sample) => sample.toString(2).padStart(depth, "0")).join("");
      const line = bits.match(/.{1,8}/g).map((byte) => Number.parseInt(byte.padEnd(8, "0"), 2));
      const filtered = line.map((byte, at) => byte - guesses(line[at - step], above[at], above[at - step])[filter]);
      bytes.push(filter, ...filtered);
      filter = (filter + 1) % 5;
      above = line;
    }
  }
  return Uint8Array.from(bytes);
}

function guesses(left = 0, up = 0, corner = 0) {
  const distance = (value) => Math.abs(left + up - corner - value);
  const [nearest] = [left, up, corner].sort((a, b) => distance(a) - distance(b));
  return [0, left, up, Math.floor((left + up) / 2), nearest];
}
