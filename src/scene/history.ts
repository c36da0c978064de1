const MOST_STEPS = 200;
const MOST_BYTES = 192 * 2 ** 20;

/** Undo and redo over states that never change and share what they have in common. */
export interface History<State> {
  readonly past: readonly State[];
  readonly present: State;
  readonly future: readonly State[];
}

export function historyOf<State>(present: State): History<State> {
  return { past: [], present, future: [] };
}

/** Makes `present` one undo step on from `history`. The oldest steps go once their arrays take too much memory. */
export function advanced<State>(
  history: History<State>,
  present: State,
  arraysOf: (state: State) => ArrayBufferView[],
): History<State> {
  const past = [...history.past, history.present].slice(-MOST_STEPS);
  const counted = new Set([...arraysOf(present), ...arraysOf(history.present)]);
  let bytes = 0;
  const tooOld = past.findLastIndex((state) => {
    for (const array of arraysOf(state)) {
      if (!counted.has(array)) bytes += array.byteLength;
      counted.add(array);
    }
    return bytes > MOST_BYTES;
  });
  return { past: past.slice(tooOld + 1), present, future: [] };
}

export function undone<State>(history: History<State>): History<State> {
  const { past, present, future } = history;
  if (past.length === 0) return history;
  return { past: past.slice(0, -1), present: past[past.length - 1], future: [present, ...future] };
}

export function redone<State>(history: History<State>): History<State> {
  const { past, present, future } = history;
  if (future.length === 0) return history;
  return { past: [...past, present], present: future[0], future: future.slice(1) };
}
