import type { JSX, TargetedKeyboardEvent } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { ALGORITHMS } from "../../../algorithms/catalogue.ts";
import { usePage } from "../../controls/page.ts";
import { Part } from "../../controls/part.tsx";
import { showNode, unlessTouch } from "../../controls/pointing.ts";
import { type QueueView, queuesAt } from "../../search/queue-contents.ts";
import type { Formatter } from "../../state/formatter.ts";
import "./queues.css";
import type { ExplainedSearch } from "./explained-search.ts";

const MOST_ENTRIES = 30;
const ARROWS: Record<string, "previousElementSibling" | "nextElementSibling" | undefined> = {
  ArrowLeft: "previousElementSibling",
  ArrowRight: "nextElementSibling",
};

export function Queues({ format, recording, moment: { events } }: ExplainedSearch): JSX.Element {
  const queues = useMemo(() => queuesAt(recording, events, MOST_ENTRIES), [recording, events]);
  const { uses, ties } = ALGORITHMS[recording.algorithm];
  const current = recording.trace.node[events - 1];
  return (
    <>
      {queues.map((queue) => (
        <Queue key={queue.title} {...{ format, queue, current }} />
      ))}
      {uses.includes("queue") && <p class="quiet ties">Of nodes that tie, the {ties} goes first.</p>}
    </>
  );
}

interface QueueProps {
  readonly format: Formatter;
  readonly queue: QueueView;
  readonly current: number;
}

/** One stop for Tab, along which the arrows move. */
function Queue({ format, queue: { title, remark, entries, more, hasNext }, current }: QueueProps): JSX.Element {
  const { sandbox } = usePage();
  const pointed = sandbox.pointed.value;
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const entry = list.current?.querySelector<HTMLElement>(".pointed");
    if (entry && !list.current?.matches(":hover")) list.current?.scrollTo({ left: entry.offsetLeft - 120 });
  }, [pointed]);
  const leave = (): void => {
    sandbox.pointed.value = null;
  };
  const onKeyDown = (event: TargetedKeyboardEvent<HTMLElement>): void => {
    const way = ARROWS[event.key];
    if (!way) return;
    event.preventDefault();
    event.currentTarget.parentElement?.[way]?.querySelector("button")?.focus();
  };
  return (
    <Part title={title} remark={remark}>
      <ol
        class={hasNext ? "queue has-next" : "queue"}
        aria-label={title}
        ref={list}
        onPointerLeave={unlessTouch(leave)}
      >
        {entries.map(({ node, key }, place) => (
          <li key={place}>
            <button
              type="button"
              class={`${node === pointed ? "pointed" : ""} ${node === current ? "current" : ""}`}
              aria-label={`${format.name(node)} at ${format.number(key)}`}
              tabIndex={place === 0 ? 0 : -1}
              onPointerMove={unlessTouch(() => showNode(sandbox, node, false))}
              onClick={() => showNode(sandbox, node)}
              onFocus={() => showNode(sandbox, node)}
              onBlur={leave}
              onKeyDown={onKeyDown}
            >
              <b>{format.name(node)}</b> {format.number(key)}
            </button>
          </li>
        ))}
        {entries.length === 0 && <li class="quiet">Empty</li>}
        {more !== 0 && <li class="quiet">and {more} more</li>}
      </ol>
    </Part>
  );
}
