import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX, TargetedFocusEvent } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { touchScreen } from "../state/device.ts";
import { TableHead, TableRow } from "./tables.tsx";
import "./long-table.css";
import { unlessTouch } from "./pointing.ts";

/** In pixels. */
const ROW_HEIGHT = { mouse: 23, finger: 44 };
/** Browsers lay out nothing much taller than this, so past it a pixel of scrolling is worth more. */
const LONGEST_SCROLL = 8_000_000;

export interface LongTableRow {
  readonly heading: string;
  readonly cells: readonly ComponentChildren[];
  /** Class names. */
  readonly marks: readonly (string | false)[];
  /** What a screen reader says when the keys come to it. */
  readonly spoken: string;
}

interface LongTableProps {
  readonly label: string;
  readonly columns: readonly string[];
  readonly length: number;
  /** How many rows there is room for. */
  readonly height: number;
  /** Row numbers, or -1. The pointed row is brought into view, or else the followed one. */
  readonly pointed: number;
  readonly followed?: number;
  rowAt(index: number): LongTableRow;
  /** `deliberate` is false for a pointer that is only passing over. */
  onPoint(index: number, deliberate: boolean): void;
  onLeave(): void;
  onEnter(index: number): void;
}

/** A table of any length, of which only the rows in view exist. It is one stop for Tab, and the arrows point at rows. */
export function LongTable(props: LongTableProps): JSX.Element {
  const { label, columns, length, height, pointed, followed = -1, rowAt, onPoint, onLeave, onEnter } = props;
  const rowHeight = touchScreen.value ? ROW_HEIGHT.finger : ROW_HEIGHT.mouse;
  const { first, scroller, travel, onScroll } = useWindow(length, height, rowHeight, pointed, followed);
  const keyed = useSignal(false);
  const onKeyDown = (event: KeyboardEvent): void => {
    const moves = { ArrowUp: -1, ArrowDown: 1, PageUp: -height, PageDown: height, Home: -length, End: length };
    const move: number | undefined = moves[event.key as keyof typeof moves];
    if (length === 0 || (move === undefined && (event.key !== "Enter" || pointed < 0))) return;
    event.preventDefault();
    keyed.value = true;
    if (move === undefined) onEnter(pointed);
    else if (pointed < 0 && Math.abs(move) === 1) onPoint(first, true);
    else onPoint(Math.max(0, Math.min(length - 1, (pointed < 0 ? first : pointed) + move)), true);
  };
  const onBlur = ({ currentTarget, relatedTarget }: TargetedFocusEvent<HTMLElement>): void => {
    keyed.value = false;
    if (!currentTarget.contains(relatedTarget as Node)) onLeave();
  };
  const rows = Array.from({ length: Math.min(height, length) }, (_, slot) => {
    const index = first + slot;
    const { heading, cells, marks } = rowAt(index);
    return (
      <TableRow
        {...{ heading, cells }}
        key={slot}
        aria-rowindex={index + 2}
        class={[...marks, index === pointed && "pointed"].filter(Boolean).join(" ")}
        onPointerMove={unlessTouch(() => onPoint(index, false))}
        onClick={({ target }) => (target as Element).closest("button") ?? onPoint(index, true)}
      />
    );
  });
  return (
    <>
      <section
        class="long-table card"
        aria-label={`${label}: arrow keys point at a row`}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be within the keyboard's reach.
        tabIndex={0}
        ref={scroller}
        style={{ "--row": `${rowHeight}px`, height: `${(height + 1) * rowHeight}px` }}
        onPointerLeave={unlessTouch(onLeave)}
        onFocusOut={onBlur}
        {...{ onScroll, onKeyDown }}
      >
        <table aria-label={label} aria-rowcount={length + 1}>
          <TableHead columns={columns} />
          <tbody>{rows}</tbody>
        </table>
        <div style={{ height: `${travel}px` }} />
      </section>
      <p class="spoken" aria-live="polite">
        {keyed.value && pointed >= 0 && rowAt(pointed).spoken}
      </p>
    </>
  );
}

interface RowWindow {
  readonly first: number;
  readonly scroller: { current: HTMLElement | null };
  /** How far the table scrolls, in pixels. */
  readonly travel: number;
  onScroll(): void;
}

/** The first row in view is the state, and the scroll bar follows it unless the person has moved the bar. */
function useWindow(length: number, height: number, rowHeight: number, pointed: number, followed: number): RowWindow {
  const scroller = useRef<HTMLElement>(null);
  const state = useRef({ first: 0, pointed: -1, followed: -1 }).current;
  const [, redraw] = useState(0);
  const last = Math.max(0, length - height);
  const travel = Math.min(LONGEST_SCROLL, last * rowHeight);
  const scrolledTo = (): number => Math.round(((scroller.current?.scrollTop ?? 0) / (travel || 1)) * last);

  const wanted = pointed >= 0 ? pointed !== state.pointed && pointed : followed !== state.followed && followed;
  if (wanted !== false && wanted >= 0) state.first = revealing(wanted, state.first, height);
  Object.assign(state, { first: Math.min(state.first, last), pointed, followed });

  const placedAt = useRef(0);
  useLayoutEffect(() => {
    if (!scroller.current || scrolledTo() === state.first) return;
    scroller.current.scrollTop = (state.first / (last || 1)) * travel;
    placedAt.current = scroller.current.scrollTop;
  }, [state.first, last]);
  const onScroll = (): void => {
    if (scroller.current?.scrollTop === placedAt.current) return;
    placedAt.current = -1;
    state.first = scrolledTo();
    redraw((count) => count + 1);
  };
  return { first: state.first, scroller, travel, onScroll };
}

/** The first row in view once `row` is. A distant row lands near the top, as the foot may be off the screen. */
function revealing(row: number, first: number, height: number): number {
  if (row < first - 1 || row > first + height) return Math.max(0, row - Math.floor(height / 4));
  return Math.max(row - height + 1, Math.min(row, first));
}
