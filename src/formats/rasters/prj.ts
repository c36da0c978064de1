import { FileError, type InputFile } from "../format.ts";
import { mercatorUnit, type Placing } from "./raster.ts";

const LONGEST = 65_536;
const UNIT = /\b(?:LENGTH)?UNIT\s*\[\s*"[^"]*"\s*,\s*([\d.e+-]+)/gi;
const WEB_MERCATOR = /(Web|Pseudo)[ _-]Mercator/i;
/** Those that ArcInfo names, which means the foot of the US survey. */
const NAMED_UNITS = new Map(Object.entries({ METERS: 1, FEET: 1200 / 3937 }));

/** The units of a `.prj` file: well-known text of either version, or ArcInfo's older list of keys. */
export function unitsOfProjection(
  file: InputFile,
  middleNorthing: () => number,
): Pick<Placing, "unit" | "heightUnit" | "notes"> {
  const text = new TextDecoder().decode(file.bytes.subarray(0, LONGEST));
  const [horizontal, vertical = ""] = text.split(/\bVERT(?:_?CS|CRS)\s*\[/i);
  const named = (key: string): number | undefined =>
    NAMED_UNITS.get(new RegExp(String.raw`^\s*${key}\s+(\w+)`, "im").exec(text)?.[1].toUpperCase() ?? "");
  const heightUnit = lastUnitIn(vertical) ?? named("Zunits");
  const isProjected = /\bPROJCR?S\s*\[/i.test(horizontal);
  if (!isProjected && /\bGEO[GD]CR?S\s*\[|^\s*Projection\s+GEOGRAPHIC/im.test(horizontal)) {
    return { unit: "degrees", heightUnit };
  }
  if (WEB_MERCATOR.test(horizontal)) return mercatorUnit(middleNorthing(), heightUnit);
  const unit = lastUnitIn(horizontal) ?? named("Units");
  if (unit) return { unit, heightUnit };
  throw new FileError(file.name, null, "It does not give the unit of the grid's cells. Export it again, or remove it.");
}

/** A projection's own unit comes after that of the globe which it is made from. */
function lastUnitIn(text: string): number | undefined {
  return Number([...text.matchAll(UNIT)].at(-1)?.[1]) || undefined;
}
