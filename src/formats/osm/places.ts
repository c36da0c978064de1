import { type Extract, isOnEarth } from "../../streets/extract.ts";
import { NumberList } from "../../streets/number-list.ts";
import { quoted } from "../io/wording.ts";

/** Makes an error at the place that reading has reached. */
type Refuse = (reason: string) => Error;

/** The nodes of an extract written as text. Ways may come before or after, so the nodes wait until the end. */
export class Places {
  /** Id, longitude and latitude of each. */
  private readonly list = new NumberList();

  constructor(private readonly refuse: Refuse) {}

  add(id: number, lon: string | undefined, lat: string | undefined): void {
    if (lon === undefined && lat === undefined) return;
    const [x, y] = [numberOf(lon), numberOf(lat)];
    if (!isOnEarth(x, y)) {
      const given = `lat=${quoted(lat ?? "")} lon=${quoted(lon ?? "")}`;
      throw this.refuse(`Node ${id} has ${given}. Give degrees, up to 90 and 180 either way, such as 43.73.`);
    }
    this.list.push(id);
    this.list.push(x);
    this.list.push(y);
  }

  putIn(extract: Extract): Extract {
    const { values, length } = this.list;
    for (let at = 0; at < length; at += 3) extract.placeNode(values[at], values[at + 1], values[at + 2]);
    return extract;
  }
}

export function idIn(text: string | undefined, refuse: Refuse): number {
  const id = numberOf(text);
  if (Number.isSafeInteger(id)) return id;
  throw refuse(`A node's id is ${quoted(text ?? "")}. Export the extract with ids: whole numbers below 2^53.`);
}

/** A query that runs out of time or memory still ends in a well-formed file, with only a remark to show for it. */
export function checkRemark(text: string, refuse: Refuse): void {
  if (text.includes("runtime error"))
    throw refuse(`Overpass cut the extract short: ${quoted(text.trim())}. Ask for a smaller area.`);
}

/** NaN unless it is one. */
export function numberOf(text: string | undefined): number {
  return text?.trim() ? Number(text) : Number.NaN;
}
