import { BACKWARD, Event } from "../../../algorithms/trace.ts";
import { queuesAt } from "../../search/queue-contents.ts";
import { chainAt, kindAt, standInFor } from "../../search/recording.ts";
import type { Overlay } from "../../state/activity.ts";
import { formatNumber } from "../../state/wording.ts";
import type { PaneSearch, Picture } from "../picture.ts";
import type { OverlayCanvas } from "./canvas.ts";
import { Highlighter } from "./highlighter.ts";
import { drawLandmarks, drawMarkers } from "./markers.ts";

/** What is drawn over the map besides its labels. */
export interface Notes {
  readonly overlay: Overlay;
  readonly pointed: number | null;
  /** Whether playback is slow enough for single events to be marked. */
  readonly stepping: boolean;
}

/** A hover draws no more of a chain of parents than this. */
const LONGEST_CHAIN = 20_000;

export function drawOverlay(canvas: OverlayCanvas, picture: Picture, notes: Notes): void {
  const { overlay, pointed, stepping } = notes;
  const { kind, search } = picture;
  const marker = new Highlighter(canvas, picture);
  kind.mark?.(canvas, picture);
  for (const { nodes, tone } of overlay.paths ?? []) marker.path(nodes, tone);
  for (const { edge, tone } of overlay.edges ?? []) marker.edge(edge, tone);
  if (search && stepping) markEvent(marker, search);
  const truth = search?.traced === 1 && search.recording.doubt ? search.answer.truth : null;
  if (truth?.status === "found") marker.path(truth.path, "rival", true);
  if (search && pointed !== null) {
    const chain = chainAt(search.recording, standInFor(search.recording, pointed), search.moment, LONGEST_CHAIN);
    marker.path(chain.reverse(), "focus", true);
  }

  for (const [node, state] of overlay.states ?? []) marker.fill(node, state);
  drawLandmarks(canvas, picture);
  drawMarkers(canvas, picture);
  if (search?.answer.truth) markMisses(marker, search);
  kind.label(canvas, picture, notes);
  if (search && stepping) markNext(marker, search);
  for (const { node, tone } of overlay.rings ?? []) marker.ring(node, tone);
  if (pointed !== null) marker.ring(pointed, "focus");
  if (overlay.brush) marker.circle(overlay.brush.node, overlay.brush.radius);
}

/** The node that the latest event is about, and the edge that led to it. */
function markEvent(marker: Highlighter, { recording: { trace }, moment, traced }: PaneSearch): void {
  const event = moment - 1;
  if (event < 0 || traced > 0 || trace.node[event] < 0) return;
  const [kind, node, other] = [kindAt(trace, event), trace.node[event], trace.other[event]];
  if (kind === Event.round) return;
  const tone = kind === Event.miss ? "warning" : "focus";
  if (kind === Event.improve) {
    const pivot = trace.kind.lastIndexOf(Event.pivot, event);
    if (pivot >= 0) marker.ring(trace.node[pivot], "rival");
    marker.ring(other, tone);
  } else if (marker.look.showsSteps && other >= 0 && kind !== Event.settle && kind !== Event.meet) {
    marker.path(trace.kind[event] & BACKWARD ? [node, other] : [other, node], tone, kind === Event.keep);
  }
  marker.ring(node, tone);
}

function markNext(marker: Highlighter, { recording, moment }: PaneSearch): void {
  // Asking a finished search for its queue would index its whole trace, at each edit that is solved live.
  if (moment >= recording.searchEvents) return;
  for (const { hasNext, entries } of queuesAt(recording, moment, 1)) if (hasNext) marker.next(entries[0].node);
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
