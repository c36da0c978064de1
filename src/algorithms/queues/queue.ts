import { type Counts, zeroCounts } from "../../core/recorder.ts";

/** Which of two entries with equal keys leaves first, by when each last changed. */
export type Ties = "oldest" | "newest";

/** A priority queue of nodes. Every kind gives up the same nodes in the same order, and counts its work. */
export abstract class Queue {
  /** Live entries only. */
  size = 0;
  protected counts: Counts = zeroCounts();
  /** Counts up or down with each change, so that the lower turn wins a tie. */
  private turn = 0;
  private readonly turnStep: number;

  constructor(ties: Ties) {
    this.turnStep = ties === "oldest" ? 1 : -1;
  }

  /** Empties the queue, in time that follows its use and not the map's size. Later work is added to `counts`. */
  restart(counts: Counts): void {
    this.clear();
    this.size = 0;
    this.turn = 0;
    this.counts = counts;
  }

  /** The node must not be in the queue. */
  insert(node: number, key: number): void {
    this.counts.inserts++;
    this.turn += this.turnStep;
    this.add(node, key, this.turn);
    this.size++;
  }

  /** The key must fall, unless ties go to the newest, when it may also stay as it is. */
  decreaseKey(node: number, key: number): void {
    this.counts.decreaseKeys++;
    this.turn += this.turnStep;
    this.promote(node, key, this.turn);
  }

  /** The queue must not be empty. */
  extract(): number {
    this.counts.extractions++;
    const node = this.removeFirst();
    this.size--;
    return node;
  }

  protected precedes(key: number, turn: number, otherKey: number, otherTurn: number): boolean {
    this.counts.comparisons++;
    return key < otherKey || (key === otherKey && turn < otherTurn);
  }

  protected abstract clear(): void;
  protected abstract add(node: number, key: number, turn: number): void;
  protected abstract promote(node: number, key: number, turn: number): void;
  protected abstract removeFirst(): number;
}
