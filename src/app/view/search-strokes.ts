import { BACKWARD, Event } from "../../algorithms/trace.ts";
import type { MapKind } from "../kinds/kind.ts";
import { lineOf, Mark, NEVER, type Recording } from "../search/recording.ts";
import { between, distance } from "../state/plane.ts";
import { BACKWARD_SHADE, type StrokeList } from "./stroke-list.ts";

function shadeOf({ nearest, farthest }: Recording, distance: number, backward: number): number {
  return Math.min(1, (distance - nearest) / (farthest - nearest || 1)) + (backward ? BACKWARD_SHADE : 0);
}

/** A disc on each node from when it is reached. */
export function addReached(list: StrokeList, kind: MapKind, recording: Recording): void {
  const { marks } = recording;
  const stride = 4 * kind.thinning;
  for (let mark = 0; mark < marks.length; mark += stride) {
    if (recording.latest[mark / 4] < 0) continue;
    const shade = shadeOf(recording, marks[mark + Mark.distance], marks[mark + Mark.backward]);
    const [from, turn] = [marks[mark + Mark.reachedAt], marks[mark + Mark.settledAt]];
    list.add([kind.centreOf(mark / 4)], { shade, from, turn });
  }
}

/** Each link from a parent, for as long as it is the best known. */
export function addTree(list: StrokeList, kind: MapKind, recording: Recording): void {
  const { latest, earlier, marks, trace } = recording;
  const widthAt = kind.lineWidths?.();
  for (let node = 0; node < latest.length; node += kind.thinning) {
    if (latest[node] < 0) continue;
    for (const direction of [0, BACKWARD]) {
      let until = NEVER;
      let turn = marks[4 * node + Mark.settledAt];
      for (let event = latest[node]; event >= 0; event = earlier[event]) {
        const parent = trace.other[event];
        if ((trace.kind[event] & BACKWARD) !== direction || parent < 0) continue;
        if (trace.kind[event] === Event.settle + direction) {
          turn = event + 1;
          continue;
        }
        const course = direction ? kind.courseBetween(node, parent) : kind.courseBetween(parent, node);
        const shade = shadeOf(recording, trace.value[event], direction);
        const width = widthAt && Math.min(widthAt(node), widthAt(parent));
        list.add(course, { width, shade, from: event + 1, turn, until });
        until = event + 1;
      }
    }
  }
}

/** The route's shortcuts, each until it opens into its two halves. */
export function addShortcuts(list: StrokeList, kind: MapKind, { trace, searchEvents }: Recording): void {
  const waiting = new Map<string, { tail: number; head: number; from: number }>();
  for (let event = searchEvents; event < trace.kind.length; event++) {
    const [tail, middle, head] = [trace.other[event], trace.value[event], trace.node[event]];
    const from = waiting.get(`${tail} ${head}`)?.from ?? searchEvents;
    waiting.delete(`${tail} ${head}`);
    list.add([kind.centreOf(tail), kind.centreOf(head)], { from, until: event + 1 });
    waiting.set(`${tail} ${middle}`, { tail, head: middle, from: event + 1 });
    waiting.set(`${middle} ${head}`, { tail: middle, head, from: event + 1 });
  }
  for (const { tail, head, from } of waiting.values()) list.add(kind.courseBetween(tail, head), { from });
}

/** On a route longer than this, a straight run of equal steps is one stroke. */
const LONG_ROUTE = 2000;

/** A stroke's time is the share of the route that has been traced back from the end when it appears. */
export function addRoute(list: StrokeList, kind: MapKind, recording: Recording): void {
  const line = lineOf(recording);
  const steps = line.length - 1;
  const runsOn = (step: number): boolean => {
    const [before, at, after] = [step - 1, step, step + 1].map((index) => kind.centreOf(line[index]));
    return distance(at, between(before, after, 0.5)) < 1e-9;
  };
  for (let head = steps, tail = head - 1; tail >= 0; tail--) {
    if (steps > LONG_ROUTE && tail > 0 && runsOn(tail)) continue;
    list.add(kind.courseBetween(line[tail], line[head]), { from: (steps - tail - 0.5) / steps });
    head = tail;
  }
}
