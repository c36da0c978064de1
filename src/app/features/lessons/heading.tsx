import { Link, Save, X } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Scene } from "../../../scene/scene.ts";
import { IconButton } from "../../controls/controls.tsx";
import { usePage } from "../../controls/page.ts";
import { useFiles } from "../open/files.ts";
import type { Course } from "./course.ts";

interface HeadingProps {
  readonly course: Course;
  readonly kind: "lesson" | "game";
  readonly above: string;
  readonly title: string;
  /** Whether the map takes the focus. Otherwise the title does, since the link that led here has gone. */
  readonly startsOnMap?: boolean;
  readonly children?: ComponentChildren;
}

/** The top of a lesson or a game: what it is, its link, and the way out. */
export function Heading({ course, kind, above, title, startsOnMap, children }: HeadingProps): JSX.Element {
  const { sandbox, tab } = usePage();
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => (startsOnMap ? mapElement() : heading.current)?.focus({ preventScroll: true }), [startsOnMap]);
  const copyLink = async (): Promise<void> => {
    const { href } = new URL(course.visit.value?.link ?? "", location.href);
    try {
      await navigator.clipboard.writeText(href);
      sandbox.notices.show({ tone: "info", text: `The link to this ${kind} is copied.` });
    } catch {
      sandbox.notices.show({
        tone: "warning",
        text: "The browser would not copy the link. It is in the address bar.",
      });
    }
  };
  const { autosave } = useFiles();
  const copied = useRef<Scene | null>(null);
  const keepCopy = (): void => {
    if (copied.current !== sandbox.scene) autosave.keepCopy();
    copied.current = sandbox.scene;
    sandbox.notices.show({ tone: "info", text: "A copy of this map goes to Earlier work, in Settings." });
  };
  const leave = (): void => {
    course.leave();
    tab.value = "learn";
    mapElement()?.focus({ preventScroll: true });
  };
  return (
    <div class="learn-heading row">
      <p class="eyebrow">{above}</p>
      {children}
      <IconButton label="Keep a copy" icon={Save} onClick={keepCopy} />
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
