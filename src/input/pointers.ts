import type { Sandbox } from "../app/state/sandbox.ts";
import type { Point } from "../board/board.ts";
import { Gestures, type Pointer } from "./gestures.ts";

const PRIMARY_BUTTON = 0;
const MIDDLE_BUTTON = 1;
const PIXELS_A_LINE = 33;

/** Feeds the element's mouse, pen, touch and wheel events to one set of gestures. */
export function listenToPointers(element: HTMLElement, sandbox: Sandbox): void {
  const gestures = new Gestures(sandbox);
  const positionOf = ({ clientX, clientY }: MouseEvent): Point => {
    const { left, top } = element.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  };
  const pointerOf = (event: PointerEvent): Pointer => ({
    ...positionOf(event),
    id: event.pointerId,
    time: event.timeStamp,
  });

  element.addEventListener("pointerdown", (event) => {
    if (event.button !== PRIMARY_BUTTON && event.button !== MIDDLE_BUTTON) return;
    sandbox.cursor.value = null;
    element.dataset.clicked = "";
    gestures.press(pointerOf(event), event.button === MIDDLE_BUTTON);
    // Only a real pointer can be captured.
    if (event.isTrusted) element.setPointerCapture(event.pointerId);
  });
  element.addEventListener("mousedown", ({ detail }) => detail > 1 && gestures.markRepeated());
  element.addEventListener("blur", () => document.activeElement !== element && delete element.dataset.clicked);
  element.addEventListener("pointermove", (event) => gestures.move(pointerOf(event)));
  element.addEventListener("pointerup", (event) => gestures.release(pointerOf(event)));
  element.addEventListener("pointercancel", (event) => gestures.cancel(event.pointerId));
  element.addEventListener("lostpointercapture", (event) => gestures.cancel(event.pointerId));
  element.addEventListener("pointerleave", ({ pointerType }) => {
    // A finger cannot hover, so what it tapped stays pointed at.
    if (pointerType !== "touch") sandbox.pointed.value = sandbox.search.pointedSide.value = null;
  });
  element.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_A_LINE);
      // A pinch on a touchpad arrives as a wheel with Ctrl held, in much smaller steps.
      const rate = event.ctrlKey && Math.abs(pixels) < 50 ? 0.012 : 0.0025;
      gestures.zoom(positionOf(event), Math.exp(-pixels * rate));
    },
    { passive: false },
  );
}

/**
 * A double click on a button counts once too, also where its first half uncovers another button. Icon buttons step,
 * zoom and undo, so each takes any number of clicks in a row.
 */
export function ignoreRepeatedClicks(): void {
  let last: Element | null = null;
  const listener = (event: MouseEvent): void => {
    const button = event.target instanceof Element ? event.target.closest("button") : null;
    if (button && event.detail > 1 && !(button === last && button.matches(".icon"))) {
      event.preventDefault();
      event.stopPropagation();
    }
    last = button;
  };
  document.addEventListener("click", listener, { capture: true });
}
