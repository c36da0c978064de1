import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { DATA, pathfront } from "./command.ts";

const EXIT_STATUS = { found: 0, unreachable: 1, "negative-cycle": 1, refused: 2 };
const ON_ROADS = ["dijkstra", "astar", "bidirectional", "ch"].map((algorithm) => ["--algorithm", algorithm]);

const ON_HEIGHTS = ON_ROADS.slice(0, 3);

const rowsOf = (path) => JSON.parse(readFileSync(join(DATA, path), "utf8"));

const calls = [
  "expected.json",
  "reported/expected.json",
  "tiles/expected.json",
  "lawful/expected.json",
  "heights/expected.json",
  "timetables/expected.json",
]
  .flatMap(rowsOf)
  .flatMap((row) => {
    const endpoints = ["from", "to"].flatMap((end) => (row[end] === null ? [] : [`--${end}`, row[end]]));
    return (/^(roads|lawful)\//.test(row.file) ? ON_ROADS : row.file.startsWith("heights/") ? ON_HEIGHTS : [[]]).map(
      (algorithm) => {
        const args = ["solve", row.file, ...endpoints, ...row.flags, ...algorithm];
        return [args.join(" "), args, row];
      },
    );
  });

test.concurrent.each(calls)("%s", async (_, args, row) => {
  const { status, stdout, stderr } = await pathfront([...args, "--json"]);
  expect(status, stderr).toBe(EXIT_STATUS[row.status]);
  if (row.status === "refused") {
    expect(stdout).toBe("");
    expect(stderr).toMatch(/^pathfront: .*(--[a-z]|negative)/m);
    expect(stderr).not.toMatch(/^\s+at /m);
    return;
  }
  const result = JSON.parse(stdout);
  expect(result.status).toBe(row.status);
  if (row.status !== "found") return;
  // The known costs are rounded to 6 decimals.
  expect(Math.abs(result.cost - row.cost)).toBeLessThan(1e-6);
  expect(result.guaranteed).toBe(true);
});
