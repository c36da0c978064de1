import type { Sandbox } from "../app/state/sandbox.ts";
import type { Point } from "../board/board.ts";
import { Cursor } from "./cursor.ts";

interface Shortcut {
  /** Values of `KeyboardEvent.key`, in lower case, after "ctrl+" and "shift+" where those are held with Ctrl or ⌘. */
  readonly keys: readonly string[];
  readonly shown: string;
  readonly does: string;
  run(sandbox: Sandbox, key: string): void;
}

/** The keys that work wherever the focus is, outside a text field. */
export const SHORTCUTS: readonly Shortcut[] = [
  {
    keys: [" "],
    shown: "Space",
    does: "Solve, pause, resume or replay",
    run: ({ activity }) => activity.value.space(),
  },
  { keys: ["escape"], shown: "Esc", does: "Clear the search", run: ({ activity }) => activity.value.escape() },
  {
    keys: ["delete", "backspace"],
    shown: "Delete",
    does: "Delete the selected node or edge",
    run: (sandbox) => sandbox.kind.deleteSelection?.(sandbox),
  },
  { keys: [","], shown: ",", does: "Step back", run: (sandbox) => sandbox.step(-1) },
  { keys: ["."], shown: ".", does: "Step forward", run: (sandbox) => sandbox.step(1) },
  { keys: ["r"], shown: "R", does: "Reset", run: ({ activity }) => activity.value.reset() },
  {
    keys: ["1", "2", "3", "4", "5", "6"],
    shown: "1 to 6",
    does: "Choose a tool",
    run(sandbox, key): void {
      const tool = sandbox.activity.value.tools()[Number(key) - 1];
      if (tool) sandbox.chooseTool(tool.id);
    },
  },
  { keys: ["+", "="], shown: "+", does: "Zoom in", run: ({ camera }) => camera.zoom(1.5) },
  { keys: ["-"], shown: "−", does: "Zoom out", run: ({ camera }) => camera.zoom(1 / 1.5) },
  { keys: ["0"], shown: "0", does: "Fit the map", run: ({ camera }) => camera.fit() },
  { keys: ["ctrl+z"], shown: "Ctrl+Z", does: "Undo", run: (sandbox) => sandbox.travel("undo") },
  { keys: ["ctrl+shift+z", "ctrl+y"], shown: "Ctrl+Shift+Z", does: "Redo", run: (sandbox) => sandbox.travel("redo") },
];

const ARROWS: Record<string, Point | undefined> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

const TAKES_TEXT =
  "textarea, [contenteditable], input:not([type=range], [type=checkbox], [type=radio], [type=file]), dialog *, :popover-open *";
const TAKES_SPACE = "button, select, summary, input:not([type=range])";

export function listenToShortcuts(sandbox: Sandbox, showHelp: () => void): void {
  // A control reached by Tab keeps its space key. One that was just clicked does not, or space would press it again.
  let clicked: Element | null = null;
  document.addEventListener("pointerdown", ({ target }) => {
    clicked = target instanceof Element ? (target.closest("label, button, select, summary") ?? target) : null;
  });
  // A dialog that is closed with a click hands the focus back to the button that opened it.
  document.addEventListener("focusin", ({ target }) => {
    if (clicked?.closest("dialog") && target instanceof Element) clicked = target;
  });
  const isOurs = ({ key, target }: KeyboardEvent): boolean => {
    if (!(target instanceof Element)) return true;
    if (target.matches(TAKES_TEXT)) return false;
    const keepsKey =
      key === " " ? target.matches(TAKES_SPACE) : key.length === 1 && key !== "?" && target.matches("select");
    return !keepsKey || !!clicked?.contains(target);
  };

  document.addEventListener("keydown", (event) => {
    if (event.key === "Tab") clicked = null;
    if (event.defaultPrevented || event.altKey || !isOurs(event)) return;
    const held = event.ctrlKey || event.metaKey ? `ctrl+${event.shiftKey ? "shift+" : ""}` : "";
    const key = held + event.key.toLowerCase();
    const shortcut = SHORTCUTS.find(({ keys }) => keys.includes(key));
    if (key === "?") showHelp();
    if (!shortcut) return;
    event.preventDefault();
    if (!(event.repeat && key === " ")) shortcut.run(sandbox, key);
  });
  // Firefox presses a button when space comes up, whatever became of its going down.
  document.addEventListener("keyup", (event) => event.key === " " && isOurs(event) && event.preventDefault());
}

/** The keys that work while the map has the focus. */
export function listenToCursorKeys(element: HTMLElement, sandbox: Sandbox): void {
  const cursor = new Cursor(sandbox);
  element.addEventListener("keydown", (event) => {
    const way = ARROWS[event.key];
    if (event.altKey || (!way && event.key !== "Enter")) return;
    event.preventDefault();
    if (way) cursor.move(way, event.ctrlKey || event.metaKey ? 10 : 1, event.shiftKey);
    else if (!event.repeat) cursor.click();
  });
  element.addEventListener("keyup", ({ key }) => key === "Shift" && cursor.lift());
  element.addEventListener("focus", () => element.matches(":focus-visible:not([data-clicked])") && cursor.show());
  element.addEventListener("blur", () => cursor.lift());
}
