import { Link, X } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { endVisit, visitOf } from "../state/visit.ts";
import { copyText } from "./browser.ts";
import { IconButton } from "./controls.tsx";
import { Slot } from "./features.tsx";
import { usePage } from "./page.ts";

interface HeadingProps {
  readonly kind: "lesson" | "game";
  readonly above: string;
  readonly title: string;
  /** Whether the map takes the focus. Otherwise the title does, since the link that led here has gone. */
  readonly startsOnMap?: boolean;
  readonly children?: ComponentChildren;
}

/** The top of a lesson or a game: what it is, its link, and the way out. */
export function VisitHeading({ kind, above, title, startsOnMap, children }: HeadingProps): JSX.Element {
  const { sandbox, tab } = usePage();
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => (startsOnMap ? mapElement() : heading.current)?.focus({ preventScroll: true }), [startsOnMap]);
  const copyLink = async (): Promise<void> => {
    const { href } = new URL(visitOf(sandbox)?.link ?? "", location.href);
    const refused = {
      tone: "warning",
      text: "The browser would not copy the link. It is in the address bar.",
    } as const;
    sandbox.notices.show(
      (await copyText(href)) ? { tone: "info", text: `The link to this ${kind} is copied.` } : refused,
    );
  };
  const leave = (): void => {
    endVisit(sandbox);
    tab.value = "learn";
    mapElement()?.focus({ preventScroll: true });
  };
  return (
    <div class="learn-heading row">
      <p class="eyebrow">{above}</p>
      {children}
      <Slot name="visitHeading" />
      <IconButton label="Copy link" icon={Link} onClick={copyLink} />
      <IconButton label={`Leave the ${kind}`} icon={X} onClick={leave} />
      <h2 ref={heading} tabIndex={-1}>
        {title}
      </h2>
    </div>
  );
}

export function mapElement(): HTMLElement | null {
  return document.querySelector('[role="application"]');
}
