import { BACKWARD, Event } from "../../algorithms/trace.ts";
import type { GraphLists } from "../../graph/lists.ts";
import type { World } from "../../scene/scene.ts";
import { centreOf, courseBetween } from "../kinds/geometry.ts";
import { graphGeometryOf } from "../kinds/graph/geometry.ts";
import { lineOf, Mark, NEVER, type Recording } from "../search/recording.ts";
import { BACKWARD_SHADE, StrokeList } from "./stroke-list.ts";

/** By road class, widest first. */
const ROAD_WIDTHS = [3.2, 2.6, 2.1, 1.6, 1, 0.7, 0.5];

/** More edges or nodes than this would not fit in a graphics card's buffers. */
const MOST_DRAWN = 1_500_000;

/** A graph is drawn with one in this many of its edges and nodes. Its route is always whole. */
export function thinningOf(world: World): number {
  return world.kind === "graph" ? Math.ceil(Math.max(1, world.from.length, world.names.length) / MOST_DRAWN) : 1;
}

/** Whether the edge only runs back along the one before it, as the second half of a two-way street does. */
export function repeatsStreet({ from, to }: GraphLists, edge: number): boolean {
  return from[edge] === to[edge - 1] && to[edge] === from[edge - 1];
}

export function edgeStrokes(lists: GraphLists): StrokeList {
  const list = new StrokeList();
  const geometry = graphGeometryOf(lists);
  const stride = thinningOf(lists);
  for (let edge = 0; edge < lists.from.length; edge += stride) {
    if (!lists.streets) list.add(geometry.courseOf(edge));
    else if (stride > 1 || !repeatsStreet(lists, edge)) {
      const width = ROAD_WIDTHS[lists.streets.roadClass[edge]];
      list.add(geometry.courseOf(edge), { width, shade: width / ROAD_WIDTHS[0] });
    }
  }
  return list;
}

export function closedStrokes(lists: GraphLists): StrokeList {
  const list = new StrokeList();
  for (let edge = lists.closed.indexOf(1); edge >= 0; edge = lists.closed.indexOf(1, edge + 1)) {
    list.add(graphGeometryOf(lists).courseOf(edge));
  }
  return list;
}

export function nodeStrokes(lists: GraphLists): StrokeList {
  const list = new StrokeList();
  const stride = thinningOf(lists);
  for (let node = 0; node < lists.names.length; node += stride) list.add([centreOf(lists, node)]);
  return list;
}

function shadeOf({ nearest, farthest }: Recording, distance: number, backward: number): number {
  return Math.min(1, (distance - nearest) / (farthest - nearest || 1)) + (backward ? BACKWARD_SHADE : 0);
}

/** A disc on each node from when it is reached. */
export function reachedStrokes(world: World, recording: Recording): StrokeList {
  const list = new StrokeList();
  const { marks } = recording;
  const stride = 4 * thinningOf(world);
  for (let mark = 0; mark < marks.length; mark += stride) {
    if (recording.latest[mark / 4] < 0) continue;
    const shade = shadeOf(recording, marks[mark + Mark.distance], marks[mark + Mark.backward]);
    list.add([centreOf(world, mark / 4)], {
      shade,
      from: marks[mark + Mark.reachedAt],
      turn: marks[mark + Mark.settledAt],
    });
  }
  return list;
}

/** Each link from a parent, for as long as it is the best known. */
export function treeStrokes(world: World, recording: Recording): StrokeList {
  const list = new StrokeList();
  const { latest, earlier, marks, trace } = recording;
  const widths = world.kind === "graph" && world.streets ? streetWidthsOf(world) : null;
  const stride = thinningOf(world);
  for (let node = 0; node < latest.length; node += stride) {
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
        const course = direction ? courseBetween(world, node, parent) : courseBetween(world, parent, node);
        const width = widths ? Math.min(widths[node], widths[parent]) : 1;
        list.add(course, {
          width,
          shade: shadeOf(recording, trace.value[event], direction),
          from: event + 1,
          turn,
          until,
        });
        until = event + 1;
      }
    }
  }
  return list;
}

/** The widest road at each node. */
function streetWidthsOf({ from, to, names, streets }: GraphLists): Float32Array {
  const widths = new Float32Array(names.length);
  streets?.roadClass.forEach((roadClass, edge) => {
    widths[from[edge]] = Math.max(widths[from[edge]], ROAD_WIDTHS[roadClass]);
    widths[to[edge]] = Math.max(widths[to[edge]], ROAD_WIDTHS[roadClass]);
  });
  return widths;
}

/** The route's shortcuts, each until it opens into its two halves. */
export function shortcutStrokes(world: World, { trace, searchEvents }: Recording): StrokeList {
  const list = new StrokeList();
  const waiting = new Map<string, { tail: number; head: number; from: number }>();
  for (let event = searchEvents; event < trace.kind.length; event++) {
    const [tail, middle, head] = [trace.other[event], trace.value[event], trace.node[event]];
    const from = waiting.get(`${tail} ${head}`)?.from ?? searchEvents;
    waiting.delete(`${tail} ${head}`);
    list.add([centreOf(world, tail), centreOf(world, head)], { from, until: event + 1 });
    waiting.set(`${tail} ${middle}`, { tail, head: middle, from: event + 1 });
    waiting.set(`${middle} ${head}`, { tail: middle, head, from: event + 1 });
  }
  for (const { tail, head, from } of waiting.values()) list.add(courseBetween(world, tail, head), { from });
  return list;
}

/** On a route longer than this, a straight run of cells is one stroke. */
const LONG_ROUTE = 2000;

/** A stroke's time is the share of the route that has been traced back from the end when it appears. */
export function routeStrokes(world: World, recording: Recording): StrokeList {
  const list = new StrokeList();
  const line = lineOf(recording);
  const steps = line.length - 1;
  const joinsRuns = world.kind === "board" && steps > LONG_ROUTE;
  for (let head = steps, tail = head - 1; tail >= 0; tail--) {
    if (joinsRuns && line[tail] - line[tail - 1] === line[tail + 1] - line[tail]) continue;
    list.add(courseBetween(world, line[tail], line[head]), { from: (steps - tail - 0.5) / steps });
    head = tail;
  }
  return list;
}
