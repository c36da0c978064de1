import { useSignalEffect } from "@preact/signals";
import { X } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Button, IconButton } from "../controls/controls.tsx";
import { usePage } from "../controls/page.ts";
import type { Notice } from "../state/notices.ts";
import type { JobProgress } from "../state/worker-queue.ts";
import type { Drawing } from "../view/stage.ts";

const DRAWING_NOTICES: Record<Drawing, Notice | null> = {
  webgl: null,
  canvas: { tone: "info", text: "WebGL is not available, so the map is drawn more plainly and more slowly." },
  lost: {
    tone: "warning",
    text: "The browser took WebGL away. The picture returns when it gives it back, or on a reload.",
  },
};

/** News that needs no answer leaves by itself, after a time that grows with its length. */
const MILLISECONDS_TO_READ = { each: 4000, perLetter: 50 };

export function Notices(): JSX.Element {
  const { sandbox, stage } = usePage();
  const { notices, workers } = sandbox;
  useSignalEffect(() => {
    const notice = DRAWING_NOTICES[stage.value?.drawing.value ?? "webgl"];
    if (notice) notices.show({ ...notice, topic: "drawing" });
    else notices.dismiss("drawing");
  });
  return (
    <div class="notices">
      <div aria-live="polite">
        {notices.all.value.map((notice) => (
          <NoticeCard key={notice.topic ?? "reply"} notice={notice} />
        ))}
      </div>
      <Progress work={workers.maps.work.value} cancel={() => workers.maps.cancel()} />
      <Progress work={workers.writing.work.value} cancel={() => workers.writing.cancel()} />
      <Progress work={workers.searches.work.value} cancel={() => sandbox.clearSearch()} />
    </div>
  );
}

function NoticeCard({ notice }: { readonly notice: Notice }): JSX.Element {
  const { notices } = usePage().sandbox;
  const card = useRef<HTMLDivElement>(null);
  const dismiss = (): void => notices.dismiss(notice.topic);
  const act = (run: () => void): void => {
    if (!notice.topic) dismiss();
    run();
  };
  useEffect(() => {
    // On a phone the page scrolls, and the map may be out of sight.
    card.current?.scrollIntoView({ block: "nearest" });
    if (notice.tone !== "info" || notice.topic) return;
    const { each, perLetter } = MILLISECONDS_TO_READ;
    const timer = setTimeout(
      () => notices.dismiss(),
      each * (notice.actions?.length ? 3 : 1) + perLetter * notice.text.length,
    );
    return () => clearTimeout(timer);
  }, [notice, notices]);
  return (
    <div ref={card} class="notice card row" data-tone={notice.tone}>
      <div class="message row">
        <p role={notice.tone === "info" ? undefined : "alert"}>{notice.text}</p>
        {notice.actions?.map(({ label, run }) => (
          <Button label={label} key={label} onClick={() => act(run)} />
        ))}
      </div>
      <IconButton label="Dismiss" icon={X} onClick={dismiss} />
    </div>
  );
}

function Progress({ work, cancel }: { readonly work: JobProgress | null; cancel(): void }): JSX.Element | null {
  if (!work) return null;
  return (
    <div class="notice progress card row">
      <p>{work.label}…</p>
      <progress
        key={work.fraction === null}
        aria-label="Progress"
        {...(work.fraction === null ? {} : { value: work.fraction })}
      />
      <Button label="Cancel" onClick={cancel} />
    </div>
  );
}
