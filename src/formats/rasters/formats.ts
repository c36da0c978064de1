import type { Format } from "../catalogue.ts";

const RASTER = { kind: "board", readsAs: ["matrix"], namesWalls: true } as const;

/** Grids of heights, or of costs with `--as matrix`. */
export const RASTER_FORMATS: readonly Format[] = [
  {
    ...RASTER,
    id: "asc",
    name: "ESRI ASCII grid",
    aliases: ["esri"],
    extensions: [".asc"],
    signature: /^\s*([a-z_]+[ \t]+\S+\s+){0,7}(ncols[ \t]+\d+\s+nrows|nrows[ \t]+\d+\s+ncols)[ \t]+\d/i,
    companions: ["prj"],
    reader: async () => (await import("./asc.ts")).readAsc,
  },
  {
    id: "prj",
    name: "projection",
    extensions: [".prj"],
    alone: "It says only how a grid lies on the Earth. Add the .asc file that it belongs to, and open both together.",
  },
  {
    ...RASTER,
    id: "hgt",
    name: "SRTM tile",
    aliases: ["srtm"],
    extensions: [".hgt"],
    isHeaderless: true,
    signature: /^PK\p{Cc}{2}.*\.hgt/isu,
    reader: async () => (await import("./hgt.ts")).readHgt,
  },
  {
    ...RASTER,
    id: "geotiff",
    name: "GeoTIFF",
    extensions: [".tif", ".tiff"],
    signature: /^(II[*+]\0|MM\0[*+])/,
    reader: async () => (await import("./geotiff.ts")).readGeoTiff,
  },
];
