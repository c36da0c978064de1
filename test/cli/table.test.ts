import { expect, test } from "vitest";
import { inFolderWith, jsonOf, pathfront } from "./command.ts";
import { MAPS } from "./maps.ts";

inFolderWith({ ...MAPS, "diamond.txt": "S A 0.1\nA T 0.2\nS T 0.3\nZ S 1\n" });

test("--json lists every node, with all its next hops, and null where it is unreachable", async () => {
  expect(await jsonOf("table diamond.txt --from S")).toEqual([
    { node: "S", distance: 0, from: null, nextHops: [] },
    { node: "A", distance: 0.1, from: "S", nextHops: ["A"] },
    { node: "T", distance: 0.3, from: "S", nextHops: ["A", "T"] },
    { node: "Z", distance: null, from: null, nextHops: null },
  ]);
});

test("a person gets aligned columns", async () => {
  expect((await pathfront("table diamond.txt --from S")).stdout.split("\n")).toEqual([
    "Node     Distance  From  Next hops",
    "S               0  -     -",
    "A             0.1  S     A",
    "T             0.3  S     A; T",
    "Z     unreachable  -     -",
    "",
  ]);
});

test("--csv keeps negative distances as numbers", async () => {
  const { stdout } = await pathfront("table negative.txt --from C --algorithm bellman-ford --csv");
  expect(stdout).toBe("node,distance,from,next_hops\r\nA,,,\r\nB,-4,C,B\r\nC,0,,\r\nD,0,B,B\r\n");
});

test("a board's table starts where the file says, and leaves out walls", async () => {
  const rows = await jsonOf("table maze.txt");
  expect(rows).toHaveLength(7);
  expect(rows[1]).toEqual({ node: { x: 2, y: 0 }, distance: 6, from: { x: 2, y: 1 }, nextHops: [{ x: 0, y: 1 }] });
});

test("a negative cycle exits 1", async () => {
  const { status, stdout } = await pathfront("table cycle.txt --from A --algorithm bellman-ford --json");
  expect([status, JSON.parse(stdout).status]).toEqual([1, "negative-cycle"]);
});
