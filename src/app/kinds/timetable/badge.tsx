import type { JSX } from "preact";
import type { Feed } from "../../../timetable/feed.ts";
import { coloursOf, inkOn } from "./colours.ts";

/** A line's name on its colour. */
export function Badge({ feed, line }: { readonly feed: Feed; readonly line: number }): JSX.Element {
  const background = coloursOf(feed)[line];
  return (
    <bdi class="line-badge" style={{ background, color: inkOn(background) }}>
      {feed.lines.name[line]}
    </bdi>
  );
}
