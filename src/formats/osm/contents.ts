import { noteOf } from "../../core/errors.ts";
import type { Extract, Tally } from "../../streets/extract.ts";
import { PROFILES } from "../../streets/profiles/catalogue.ts";
import type { Contents, InputFile, Note, ReadOptions } from "../format.ts";
import { stemOf } from "../io/file-names.ts";
import { counted } from "../io/wording.ts";

/** The street map of an extract that has been read whole. */
export function contentsOf(extract: Extract, file: InputFile, { ignoreRestrictions }: ReadOptions): Contents {
  const { profile, cost } = extract;
  const { lists, tally } = extract.finish();
  const notes = [
    `OpenStreetMap, ${counted(lists.names.length, "node")} and ${counted(lists.from.length, "edge")}`,
    `roads for ${PROFILES[profile].travellers} (profile ${profile})`,
    `costs in ${cost === "time" ? "seconds" : "metres"}`,
    tally.dropped > 0 && `${counted(tally.dropped, "road segment")} left out for lack of a node`,
    tally.lostNames && "the streets' names pass the limit, so some are left out",
    ...(ignoreRestrictions ? [] : notesOnRules(tally, lists.streets?.rules?.barriers.length ?? 0)),
    "© OpenStreetMap contributors",
  ].filter((note) => note !== false);
  return { scene: { name: stemOf(file.name).replace(/\.osm$/i, ""), world: lists }, notes };
}

function notesOnRules({ applied, skipped, forOthers, skippedBarriers }: Tally, barriers: number): (Note | false)[] {
  const parts = [
    `${counted(applied, "turn restriction")} applied`,
    skipped > 0 && `${skipped.toLocaleString("en-GB")} skipped as broken or off these roads`,
    forOthers > 0 && `${forOthers.toLocaleString("en-GB")} for other traffic or certain times`,
  ];
  const ofBarriers = [
    `${counted(barriers, "barrier")} applied`,
    skippedBarriers > 0 && `${skippedBarriers.toLocaleString("en-GB")} skipped as passable or off these roads`,
  ];
  return [
    applied + skipped + forOthers > 0 &&
      noteOf(parts.filter(Boolean).join(", "), { code: "restrictions", facts: { applied, skipped, forOthers } }),
    barriers + skippedBarriers > 0 &&
      noteOf(ofBarriers.filter(Boolean).join(", "), {
        code: "barriers",
        facts: { barriers, skipped: skippedBarriers },
      }),
  ];
}
