import { Queue } from "./queue.ts";

/** A tree's node. Siblings form a ring, and so do the roots. */
class Entry {
  readonly node: number;
  key: number;
  turn: number;
  parent: Entry | null = null;
  child: Entry | null = null;
  left: Entry = this;
  right: Entry = this;
  degree = 0;
  /** Whether it has lost a child since it last became one. */
  marked = false;

  constructor(node: number, key: number, turn: number) {
    this.node = node;
    this.key = key;
    this.turn = turn;
  }

  /** Leaves its ring for that of `sibling`, or for a ring of its own. */
  moveBeside(sibling: Entry | null): void {
    this.left.right = this.right;
    this.right.left = this.left;
    this.left = sibling ?? this;
    this.right = sibling ? sibling.right : this;
    this.right.left = this;
    this.left.right = this;
  }

  ring(): Entry[] {
    const entries: Entry[] = [this];
    for (let entry = this.right; entry !== this; entry = entry.right) entries.push(entry);
    return entries;
  }
}

/** Fredman and Tarjan's heap: a forest that is tidied only when its first entry leaves. */
export class FibonacciHeap extends Queue {
  private first: Entry | null = null;
  private readonly entryOf = new Map<number, Entry>();

  protected clear(): void {
    this.first = null;
    this.entryOf.clear();
  }

  protected add(node: number, key: number, turn: number): void {
    const entry = new Entry(node, key, turn);
    this.entryOf.set(node, entry);
    entry.moveBeside(this.first);
    this.#considerFirst(entry);
  }

  protected promote(node: number, key: number, turn: number): void {
    const entry = this.entryOf.get(node) as Entry;
    entry.key = key;
    entry.turn = turn;
    if (entry.parent && this.#before(entry, entry.parent)) this.#cut(entry);
    if (!entry.parent && entry !== this.first) this.#considerFirst(entry);
  }

  protected removeFirst(): number {
    const first = this.first as Entry;
    this.entryOf.delete(first.node);
    const rootOfDegree: (Entry | undefined)[] = [];
    for (let root of first
      .ring()
      .slice(1)
      .concat(first.child?.ring() ?? [])) {
      root.parent = null;
      for (let twin = rootOfDegree[root.degree]; twin; twin = rootOfDegree[root.degree]) {
        rootOfDegree[root.degree] = undefined;
        root = this.#before(root, twin) ? adopt(root, twin) : adopt(twin, root);
      }
      rootOfDegree[root.degree] = root;
    }
    this.first = null;
    for (const root of rootOfDegree) {
      if (!root) continue;
      root.moveBeside(this.first);
      this.#considerFirst(root);
    }
    return first.node;
  }

  /** Makes a root of the entry, and of each ancestor in turn that has now lost two children. */
  #cut(entry: Entry): void {
    for (let child = entry, parent = child.parent; parent; child = parent, parent = child.parent) {
      parent.child = child.right === child ? null : child.right;
      parent.degree--;
      child.parent = null;
      child.moveBeside(this.first);
      if (!parent.marked) {
        parent.marked = true;
        return;
      }
    }
  }

  #considerFirst(root: Entry): void {
    if (!this.first || this.#before(root, this.first)) this.first = root;
  }

  #before(one: Entry, other: Entry): boolean {
    return this.precedes(one.key, one.turn, other.key, other.turn);
  }
}

function adopt(parent: Entry, child: Entry): Entry {
  child.moveBeside(parent.child);
  child.parent = parent;
  child.marked = false;
  parent.child = child;
  parent.degree++;
  return parent;
}
