import { BACKWARD, Event } from "../../algorithms/trace.ts";
import { cached } from "../../core/cached.ts";
import type { Recording } from "./recording.ts";

const BLOCK = 64;
const FOREVER = 2 ** 31 - 1;

/** Beside the kinds of event, a tally counts the nodes reached from either end. */
const NODES_REACHED = Object.keys(Event).length;
const TALLIES = NODES_REACHED + 1;

export const traceIndexOf = cached((recording: Recording) => new TraceIndex(recording));

/**
 * Counts, queue entries and the order of arrival at any moment. It reads each event once, and only when first asked
 * about a later moment, so a long trace is indexed a little at a time as it plays.
 */
class TraceIndex {
  private eventsRead = 0;
  private readonly running = new Int32Array(TALLIES);
  /** The tallies as each block of events begins. */
  private readonly tallies: Int32Array;
  /** For an event that queues a node, the event that lowers or settles it next. 0 for any other. */
  private readonly liveUntil: Int32Array;
  /** For each block, how many of its entries nothing has replaced yet, and the last event to replace one. */
  private readonly unreplaced: Uint8Array;
  private readonly lastReplaced: Int32Array;
  private readonly arrivals: Int32Array;
  private readonly placeInArrivals: Int32Array;

  constructor(private readonly recording: Recording) {
    const events = recording.trace.kind.length;
    const blocks = Math.floor(events / BLOCK) + 1;
    this.tallies = new Int32Array(blocks * TALLIES);
    this.liveUntil = new Int32Array(events);
    this.unreplaced = new Uint8Array(blocks);
    this.lastReplaced = new Int32Array(blocks);
    this.arrivals = new Int32Array(recording.size.nodes);
    this.placeInArrivals = new Int32Array(recording.size.nodes);
  }

  /** How many events of each kind have happened, in both directions together. */
  tallyAt(moment: number): Int32Array {
    this.readTo(moment);
    const block = Math.floor(moment / BLOCK);
    const tally = this.tallies.slice(block * TALLIES, (block + 1) * TALLIES);
    for (let event = block * BLOCK; event < moment; event++) this.count(event, tally);
    return tally;
  }

  /** Visits, oldest first, the event that last reached or lowered each node that is not yet settled. */
  forEachLive(moment: number, visit: (event: number) => void): void {
    this.readTo(moment);
    const { liveUntil, unreplaced, lastReplaced } = this;
    for (let block = 0; block * BLOCK < moment; block++) {
      if (unreplaced[block] === 0 && lastReplaced[block] < moment) continue;
      const end = Math.min(moment, (block + 1) * BLOCK);
      for (let event = block * BLOCK; event < end; event++) if (liveUntil[event] >= moment) visit(event);
    }
  }

  /** The nodes in the order in which they were first reached, and each one's place among them or -1. */
  arrivalsAt(moment: number): { readonly nodes: Int32Array; placeOf(node: number): number } {
    const nodes = this.arrivals.subarray(0, this.tallyAt(moment)[NODES_REACHED]);
    return { nodes, placeOf: (node) => (nodes[this.placeInArrivals[node]] === node ? this.placeInArrivals[node] : -1) };
  }

  private readTo(moment: number): void {
    const { running } = this;
    const { kind, node } = this.recording.trace;
    for (let event = this.eventsRead; event < moment; event++) {
      const place = running[NODES_REACHED];
      this.count(event, running);
      if (running[NODES_REACHED] > place) {
        this.arrivals[place] = node[event];
        this.placeInArrivals[node[event]] = place;
      }
      if ((kind[event] & ~BACKWARD) <= Event.settle) this.replaceEntry(event);
      if ((event + 1) % BLOCK === 0) this.tallies.set(running, ((event + 1) / BLOCK) * TALLIES);
    }
    this.eventsRead = Math.max(this.eventsRead, moment);
  }

  private count(event: number, tally: Int32Array): void {
    const kind = this.recording.trace.kind[event] & ~BACKWARD;
    tally[kind]++;
    if (kind === Event.reach && this.recording.earlier[event] < 0) tally[NODES_REACHED]++;
  }

  private replaceEntry(event: number): void {
    const { earlier, trace } = this.recording;
    let replaced = earlier[event];
    while (replaced >= 0 && (trace.kind[replaced] ^ trace.kind[event]) & BACKWARD) replaced = earlier[replaced];
    if (replaced >= 0 && this.liveUntil[replaced] === FOREVER) {
      const block = Math.floor(replaced / BLOCK);
      this.liveUntil[replaced] = event;
      this.unreplaced[block]--;
      this.lastReplaced[block] = event;
    }
    if ((trace.kind[event] & ~BACKWARD) === Event.settle) return;
    this.liveUntil[event] = FOREVER;
    this.unreplaced[Math.floor(event / BLOCK)]++;
  }
}
