import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { QUEUE_IDS } from "../../src/algorithms/options.ts";
import { QUEUES } from "../../src/algorithms/queues/catalogue.ts";
import { zeroCounts } from "../../src/core/recorder.ts";
import { Board, findPath } from "../../src/index.ts";
import { problemOf } from "../../src/queries/problem.ts";
import { anyPick, flat, holds, picked, typed } from "./cases.ts";

const problem = problemOf(Board.fromCosts(20, 20, new Array(400).fill(10)), {});
const anyMove = fc.tuple(fc.constantFrom("insert", "insert", "insert", "lower", "lower", "extract"), anyPick, anyPick);

describe.each(QUEUE_IDS)("the queue %s", (id) => {
  test.each(["oldest", "newest"])("behaves as a sorted list, with ties to the %s", (ties) => {
    const queue = QUEUES[id].create(problem, ties);
    holds(40, fc.array(anyMove, { maxLength: 399, size: "max" }), (moves) => {
      const counts = zeroCounts();
      const expected = { inserts: 1, extractions: 0, decreaseKeys: 0 };
      queue.restart(counts);
      queue.insert(399, 0);
      let list = [{ node: 399, key: 0 }];
      let floor = 0;
      function place(node, key) {
        const others = list.filter((entry) => entry.node !== node);
        list = ties === "oldest" ? [...others, { node, key }] : [{ node, key }, ...others];
        list.sort((one, other) => one.key - other.key);
      }
      for (const [node, [move, pick, amount]] of moves.entries()) {
        const entry = picked(list, pick);
        if (move === "insert") {
          queue.insert(node, floor + (amount % 21));
          place(node, floor + (amount % 21));
          expected.inserts++;
        } else if (move === "lower" && entry?.key > floor) {
          const key = floor + (amount % (entry.key - floor));
          queue.decreaseKey(entry.node, key);
          place(entry.node, key);
          expected.decreaseKeys++;
        } else if (move === "extract" && entry) {
          floor = list[0].key;
          expect(queue.extract()).toBe(list.shift().node);
          expected.extractions++;
        }
      }
      expect(queue.size).toBe(list.length);
      expect(counts).toMatchObject(expected);
    });
  });
});

describe("counts", () => {
  test("are those of the textbook", () => {
    // The scan looks through {A}, {B, C, D}, {C, D} and {D}.
    const { counts } = findPath(typed("A B 1, A C 5, A D 9, B C 1, C D 1"), "A", "D", { queue: "scan", count: true });
    expect(counts).toEqual({ inserts: 4, extractions: 4, decreaseKeys: 2, comparisons: 3, scanned: 0 });
  });

  test("show why heaps and buckets are worth having", () => {
    const [scan, binary, pairing, fibonacci, buckets] = QUEUE_IDS.slice(1).map(
      (queue) => findPath(flat(100, 100), { x: 50, y: 50 }, { x: 0, y: 0 }, { queue, count: true }).counts.comparisons,
    );
    expect(Math.max(binary, pairing, fibonacci)).toBeLessThan(scan / 5);
    expect(Math.min(binary, pairing, fibonacci)).toBeGreaterThan(9000);
    expect(buckets).toBe(0);
  });
});
