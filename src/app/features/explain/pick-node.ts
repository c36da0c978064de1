import type { Activity, Tool } from "../../state/activity.ts";
import { byDevice } from "../../state/device.ts";
import type { Sandbox } from "../../state/sandbox.ts";

/** Lends the map's next click to `onDone`, which gets null if Esc comes first. Gives a way to call it off. */
export function pickNode(sandbox: Sandbox, onDone: (node: number | null) => void): () => void {
  const { activity } = sandbox;
  const usual = activity.value;
  const noun = sandbox.kind.words.node.toLowerCase();
  let picked: number | null = null;
  const finish = (node: number | null = null): void => {
    picked = node;
    if (activity.peek() === picking) activity.value = usual;
  };
  const tools: Tool[] = [
    { id: "pick", name: `Pick a ${noun}`, click: ({ node }) => node !== null && finish(node), drag: () => null },
  ];
  const picking: Activity = Object.assign(Object.create(usual), {
    tools: () => tools,
    status: () => ({
      text: `${byDevice("Click", "Tap")} the ${noun} to run until`,
      hint: byDevice("Or go to it with the arrow keys, and press Enter.", ""),
      action: { label: "Cancel", run: () => finish() },
    }),
    overlay: () => ({}),
    escape: () => finish(),
  } satisfies Partial<Activity>);
  activity.value = picking;
  // Opening another map ends it too.
  const unsubscribe = activity.subscribe((now) => {
    if (now === picking) return;
    unsubscribe();
    onDone(picked);
  });
  return () => finish();
}
