import { BACKWARD, Event } from "../../algorithms/trace.ts";
import type { Point } from "../../board/board.ts";
import type { Overlay, Tone } from "../../sandbox/activity.ts";
import { toPane } from "../../sandbox/camera.ts";
import { chartOf } from "../../sandbox/chart.ts";
import { centreOf, courseBetween, kindOf, nodeCountOf, nodeRadius } from "../../sandbox/geometry.ts";
import { between, distance } from "../../sandbox/plane.ts";
import { chainAt } from "../../sandbox/recording.ts";
import { formatNumber } from "../../sandbox/wording.ts";
import { COLOURS } from "../palette.ts";
import type { PaneSearch, Picture } from "../picture.ts";
import { labelCells } from "./cell-labels.ts";
import { labelGraph, labelStreets } from "./graph-labels.ts";
import { type Ink, SHADOW } from "./ink.ts";
import { drawMarkers } from "./markers.ts";

/** What is drawn over the map besides its labels. */
export interface Notes {
  readonly overlay: Overlay;
  readonly pointed: number | null;
  /** Whether playback is slow enough for single events to be marked. */
  readonly stepping: boolean;
}

/** A hover draws no more of a chain of parents than this. */
const LONGEST_CHAIN = 20_000;

export function annotate(ink: Ink, picture: Picture, { overlay, pointed, stepping }: Notes): void {
  const { scene, search } = picture;
  const { world } = scene;
  const marker = new Highlighter(ink, picture);
  for (const { nodes, tone } of overlay.paths ?? []) marker.path(nodes, tone);
  for (const { edge, tone } of overlay.edges ?? []) marker.edge(edge, tone);
  const roomForEdges = world.kind === "graph" || picture.projection.scale >= 24;
  if (search && stepping) markEvent(marker, search, roomForEdges);
  const truth = search?.traced === 1 && search.recording.doubt ? search.answer.truth : null;
  if (truth?.status === "found") marker.path(truth.path, "rival", true);
  if (search && pointed !== null) {
    const chain = chainAt(search.recording, pointed, search.moment, LONGEST_CHAIN);
    marker.path(chain.reverse(), "focus", true);
  }

  drawMarkers(ink, picture);
  if (search?.answer.truth) markMisses(marker, search);
  if (world.kind === "board") labelCells(ink, picture, world, overlay.captions);
  else if (world.streets) labelStreets(ink, picture, world);
  else labelGraph(ink, picture, world, overlay.captions);
  for (const { node, tone } of overlay.rings ?? []) marker.ring(node, tone);
  if (pointed !== null) marker.ring(pointed, "focus");
}

/** The node that the latest event is about, and the edge that led to it. */
function markEvent(marker: Highlighter, { recording: { trace }, moment, traced }: PaneSearch, withEdge: boolean): void {
  const event = moment - 1;
  if (event < 0 || traced > 0 || trace.node[event] < 0) return;
  const [kind, node, other] = [trace.kind[event] & ~BACKWARD, trace.node[event], trace.other[event]];
  if (kind === Event.round) return;
  const tone = kind === Event.miss ? "warning" : "focus";
  if (kind === Event.improve) {
    const pivot = trace.kind.lastIndexOf(Event.pivot, event);
    if (pivot >= 0) marker.ring(trace.node[pivot], "rival");
    marker.ring(other, tone);
  } else if (withEdge && other >= 0 && kind !== Event.settle && kind !== Event.meet) {
    marker.path(trace.kind[event] & BACKWARD ? [node, other] : [other, node], tone, kind === Event.keep);
  }
  marker.ring(node, tone);
}

/** Settled nodes that were then offered less stay marked: that is where Dijkstra went wrong. */
function markMisses(marker: Highlighter, { recording: { trace }, moment }: PaneSearch): void {
  const offers = new Map<number, number>();
  for (let event = trace.kind.indexOf(Event.miss); event >= 0 && event < moment; ) {
    offers.set(trace.node[event], Math.min(trace.value[event], offers.get(trace.node[event]) ?? Infinity));
    event = trace.kind.indexOf(Event.miss, event + 1);
  }
  for (const [node, offer] of [...offers].slice(-12))
    marker.ring(node, "warning", `offered ${formatNumber(offer)} too late`);
}

/** Draws rings and lines that suit the kind of map and its zoom. */
class Highlighter {
  private readonly ink: Ink;
  private readonly picture: Picture;
  /** Of a node's disc, which lines stop short of. 0 where nodes are too small for that, or have none. */
  private readonly radius: number;

  constructor(ink: Ink, picture: Picture) {
    const { world } = picture.scene;
    this.ink = ink;
    this.picture = picture;
    const radius = kindOf(world) === "graph" ? nodeRadius(world, picture.projection.scale) : 0;
    this.radius = radius >= 5 ? radius : 0;
  }

  ring(node: number, tone: Tone, caption?: string): void {
    const { scene, projection } = this.picture;
    if (node >= nodeCountOf(scene.world)) return;
    const { context } = this.ink;
    const { x, y } = toPane(projection, centreOf(scene.world, node));
    const half = scene.world.kind === "board" ? Math.max(4, projection.scale / 2) : Math.max(2, this.radius) + 5;
    const corner = scene.world.kind === "board" ? 3 : half;
    this.stroke(() => context.roundRect(x - half, y - half, 2 * half, 2 * half, corner), tone, 2);
    if (caption) this.ink.text(caption, { x, y: y - half - 36 }, { size: 13, colour: "#ffffff", plate: COLOURS.alarm });
  }

  path(nodes: ArrayLike<number>, tone: Tone, dotted = false): void {
    const { world } = this.picture.scene;
    const courses = Array.from({ length: nodes.length - 1 }, (_, step) =>
      courseBetween(world, nodes[step], nodes[step + 1]),
    );
    this.lines(this.radius > 0 ? courses : [courses.flat()], tone, dotted);
  }

  edge(edge: number, tone: Tone): void {
    const { world } = this.picture.scene;
    if (world.kind === "graph" && edge < world.from.length) this.lines([chartOf(world).courseOf(edge)], tone, false);
  }

  private lines(courses: readonly Point[][], tone: Tone, dotted: boolean): void {
    const trace = (): void => {
      for (const course of courses) {
        const points = course.map((point) => toPane(this.picture.projection, point));
        this.ink.trace(trimmed(trimmed(points, this.radius).reverse(), this.radius));
      }
    };
    const width = tone === "focus" ? 2.5 : 4;
    this.stroke(trace, tone, width, dotted ? [0.1, 2.6 * width] : undefined);
  }

  private stroke(trace: () => void, tone: Tone, width: number, dashes?: number[]): void {
    const { scene, surface } = this.picture;
    const onBackground = tone === "focus" && scene.world.kind === "graph";
    if (onBackground) this.ink.stroke(trace, surface.text, width, surface.background, dashes);
    else this.ink.stroke(trace, COLOURS[tone], width, SHADOW, dashes);
  }
}

/** The line without what lies within `radius` of its first point, and a little more. */
function trimmed(points: Point[], radius: number): Point[] {
  if (radius === 0) return points;
  const clear = points.findIndex((point) => distance(points[0], point) > radius + 4);
  if (clear < 0) return [];
  return [between(points[0], points[clear], (radius + 4) / distance(points[0], points[clear])), ...points.slice(clear)];
}
