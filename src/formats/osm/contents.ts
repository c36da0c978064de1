import type { Extract } from "../../streets/extract.ts";
import { PROFILES } from "../../streets/profiles/catalogue.ts";
import type { Contents, InputFile } from "../format.ts";
import { stemOf } from "../io/file-names.ts";
import { counted } from "../io/wording.ts";

/** The street map of an extract that has been read whole. */
export function contentsOf(extract: Extract, file: InputFile): Contents {
  const { profile, cost } = extract;
  const { lists, dropped } = extract.finish();
  const notes = [
    `OpenStreetMap, ${counted(lists.names.length, "node")} and ${counted(lists.from.length, "edge")}`,
    `roads for ${PROFILES[profile].travellers} (profile ${profile})`,
    `costs in ${cost === "time" ? "seconds" : "metres"}`,
    ...(dropped > 0 ? [`${counted(dropped, "road segment")} left out for lack of a node`] : []),
    "© OpenStreetMap contributors",
  ];
  return { scene: { name: stemOf(file.name).replace(/\.osm$/i, ""), world: lists }, notes };
}
