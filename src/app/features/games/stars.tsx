import { Star } from "lucide-preact";
import type { JSX } from "preact";
import { starsOf } from "./scores.ts";

/** With no score, three empty stars. */
export function Stars({ score, size }: { readonly score?: number; readonly size: number }): JSX.Element {
  const earned = starsOf(score ?? 0);
  return (
    <span class="stars" role="img" aria-label={score === undefined ? "not played" : `${earned} of 3 stars`}>
      {[1, 2, 3].map((star) => (
        <Star key={star} size={size} data-earned={star <= earned || undefined} />
      ))}
    </span>
  );
}
