import type { StreetLists } from "../../graph/lists.ts";
import { addressOf } from "../../streets/addresses.ts";
import { snapToStreets } from "../../streets/snap.ts";
import { StreetMap } from "../../streets/street-map.ts";
import { graphTraits } from "../graph/traits.ts";
import { type Traits, UNITS } from "../traits.ts";

const OPENSTREETMAP = {
  text: "© OpenStreetMap contributors",
  licence: "ODbL",
  url: "https://www.openstreetmap.org/copyright",
};

export function streetTraits(lists: StreetLists): Traits {
  const { names, positions, streets } = lists;
  const graph = graphTraits(lists, StreetMap);
  const originalOf = (node: number): number =>
    node < names.length ? node : (graph.compile() as StreetMap).lawful.originalOf(node);
  return {
    ...graph,
    originalOf,
    numbering: `${names.length} street nodes`,
    endpointForm: "lat,lon or a node's id",
    readEndpoint({ role, text, pair }, map) {
      if (!pair || names.includes(text)) return { node: map.nodeOf(text) };
      // A file of lines has no ids, so a vertex is named by its position.
      const { node, passedOver } = snapToStreets(lists, pair[1], pair[0], { staysOnNode: streets.source === "lines" });
      const where =
        passedOver === undefined
          ? `the street nearest to ${text}`
          : `a street ${Math.round(passedOver)} m from ${text}, as the nearest does not join the main network both ways`;
      return { node, note: `The ${role} is node ${names[node]}, on ${where}.` };
    },
    addressOf: streets.names && ((node) => addressOf(lists, originalOf(node))),
    unit: streets.costFrom === undefined ? UNITS[streets.cost] : undefined,
    credit: streets.source === "openstreetmap" ? OPENSTREETMAP : undefined,
    degrees: positions,
    coordinatesOf: positions ? (node) => [positions[2 * node], positions[2 * node + 1]] : undefined,
    travel: streets.source === "lines" ? undefined : streets,
  };
}
