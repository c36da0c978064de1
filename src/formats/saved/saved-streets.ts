import * as v from "valibot";
import { InputError } from "../../core/errors.ts";
import { MAX_RESTRICTION_NODES } from "../../core/limits.ts";
import { PROFILE_IDS, type Restrictions, ROAD_CLASSES, type Streets } from "../../graph/lists.ts";
import { Column, FLAG, lengthOf, Names, type Rule, readColumn, wholeFrom, writeColumn } from "./column.ts";

const SPEED: Rule = { expected: "0 or more", allows: (value) => value >= 0 };

const SavedRestrictions = v.strictObject({ nodes: Column, lengths: Column, only: Column });

export const SavedStreets = v.strictObject({
  profile: v.picklist(PROFILE_IDS),
  cost: v.picklist(["distance", "time"]),
  costFrom: v.optional(v.string()),
  source: v.picklist(["openstreetmap", "generated", "lines"]),
  roadClass: Column,
  names: v.optional(v.strictObject({ texts: Names, ofEdge: Column })),
  speeds: v.optional(Column),
  rules: v.optional(v.strictObject({ barriers: Column, restrictions: SavedRestrictions })),
  ignoreRestrictions: v.optional(v.boolean()),
});

export function needsVersion2({ profile, source, names, speeds, rules, ignoreRestrictions }: Streets): boolean {
  return Boolean(profile === "bike" || source === "lines" || names || speeds || rules || ignoreRestrictions);
}

export function writeStreets(streets: Streets): object {
  const { profile, cost, costFrom, source, roadClass, names, speeds, rules, ignoreRestrictions } = streets;
  return {
    profile,
    cost,
    costFrom,
    source,
    roadClass: writeColumn(roadClass),
    names: names && { texts: names.texts, ofEdge: writeColumn(names.ofEdge) },
    speeds: speeds && writeColumn(speeds),
    rules: rules && { barriers: writeColumn(rules.barriers), restrictions: writeRestrictions(rules.restrictions) },
    ignoreRestrictions: ignoreRestrictions || undefined,
  };
}

function writeRestrictions({ nodes, lengths, only }: Restrictions): object {
  return { nodes: writeColumn(nodes), lengths: writeColumn(lengths), only: writeColumn(only) };
}

export function readStreets(saved: v.InferOutput<typeof SavedStreets>, nodeCount: number, edgeCount: number): Streets {
  const { roadClass, names, speeds, rules } = saved;
  const node = wholeFrom(0, nodeCount - 1);
  return {
    ...saved,
    roadClass: new Uint8Array(wholes("roadClass", roadClass, wholeFrom(0, ROAD_CLASSES.length - 1), edgeCount)),
    names: names && {
      texts: names.texts,
      ofEdge: wholes("names.ofEdge", names.ofEdge, wholeFrom(0, names.texts.length - 1), edgeCount),
    },
    speeds: speeds && new Float32Array(readColumn("map.streets.speeds", speeds, edgeCount, SPEED)),
    rules: rules && {
      barriers: wholes("rules.barriers", rules.barriers, node),
      restrictions: readRestrictions(rules.restrictions, node),
    },
  };
}

function readRestrictions(saved: v.InferOutput<typeof SavedRestrictions>, node: Rule): Restrictions {
  const lengths = wholes("rules.restrictions.lengths", saved.lengths, wholeFrom(3, MAX_RESTRICTION_NODES));
  const total = lengths.reduce((sum, length) => sum + length, 0);
  if (total > MAX_RESTRICTION_NODES) {
    throw new InputError("The turn restrictions have more nodes than the limit of 500,000. Use a smaller map.");
  }
  return {
    nodes: wholes("rules.restrictions.nodes", saved.nodes, node, total),
    lengths,
    only: new Uint8Array(wholes("rules.restrictions.only", saved.only, FLAG, lengths.length)),
  };
}

function wholes(name: string, column: Column, rule: Rule, length?: number): Int32Array {
  const field = `map.streets.${name}`;
  return new Int32Array(readColumn(field, column, length ?? lengthOf(field, column), rule));
}
