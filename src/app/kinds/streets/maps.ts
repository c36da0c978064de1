import { MAX_CITY_NODES, MIN_CITY_NODES } from "../../../core/limits.ts";
import { type BuiltInMap, generateMap } from "../../state/new-maps.ts";

export const STREET_MAPS: readonly BuiltInMap[] = [
  {
    name: "City",
    nodes: { fewest: MIN_CITY_NODES, most: MAX_CITY_NODES },
    open: (sandbox, count = 6000, seed = 1) => generateMap(sandbox, "City", (jobs) => jobs.city(count, seed)),
  },
];
