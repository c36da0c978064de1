import { distance } from "../app/state/plane.ts";
import type { Sandbox } from "../app/state/sandbox.ts";
import type { Point } from "../board/board.ts";
import { Gestures, type Pointer } from "./gestures.ts";

const PRIMARY_BUTTON = 0;
const MIDDLE_BUTTON = 1;
/** In pixels: how far the second half of a double click may land from the first. */
const SAME_SPOT = 12;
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
  let last = { button: null as Element | null, x: 0, y: 0 };
  const listener = (event: MouseEvent): void => {
    const button = event.target instanceof Element ? event.target.closest("button") : null;
    const at = { x: event.clientX, y: event.clientY };
    // A phone also counts quick taps on neighbouring buttons as a double tap.
    const isRepeat = button === last.button ? !button?.matches(".icon") : distance(at, last) < SAME_SPOT;
    if (button && event.detail > 1 && isRepeat) {
      event.preventDefault();
      event.stopPropagation();
    }
    last = { button, ...at };
  };
  document.addEventListener("click", listener, { capture: true });
}
