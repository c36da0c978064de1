import type { ComponentChildren, JSX } from "preact";
import { usePage } from "../../controls/page.ts";
import type { Sentence } from "../../state/narration/event-sentences.ts";

const NAME = /\u2068(.*?)\u2069/s;
const SUM = /([−\d.]+ [+−] [\d.]+ [=≈] [−\d.,]+)/;

/** Marks a name in a sentence, so that node 6 can be told from a cost of 6. */
export function isolated(name: string): string {
  return `\u2068${name}\u2069`;
}

export function Narration({ text, reason = "", tone }: Sentence): JSX.Element {
  const { playing, speed } = usePage().sandbox.search.playback;
  const isRead = !playing.value || speed.value === "reading";
  return (
    <div class="narration callout stack" data-tone={tone} aria-live={isRead ? "polite" : "off"} aria-atomic="true">
      <p>{withNames(text)}</p>
      <p>{withNames(reason)}</p>
    </div>
  );
}

function withNames(text: string): ComponentChildren {
  return text.split(NAME).map((part, index) => (index % 2 ? <bdi key={index}>{part}</bdi> : withSums(part)));
}

/** A sum stays on one line where it can. */
function withSums(text: string): ComponentChildren {
  return text.split(SUM).map((part, index) => (index % 2 ? <span key={index}>{part}</span> : part));
}
