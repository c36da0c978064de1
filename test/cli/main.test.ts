import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { openSync, readdirSync, readFileSync, watch, writeFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { builtCommand } from "./build.ts";
import { inFolderWith } from "./command.ts";

const main = builtCommand();
inFolderWith({
  "winding.map": windingMap(1001),
  "field.map": `type octile\nheight 150\nwidth 150\nmap\n${`${".".repeat(150)}\n`.repeat(150)}`,
  "field.scen": "version 1\n0 field.map 150 150 0 0 3 0 3\n",
});

/** One corridor through every other row, from the top left to the last row. */
function windingMap(side) {
  const gaps = [`${"@".repeat(side - 1)}.`, `.${"@".repeat(side - 1)}`];
  const rows = Array.from({ length: side }, (_, y) => (y % 2 === 0 ? ".".repeat(side) : gaps[(y >> 1) % 2]));
  return `type octile\nheight ${side}\nwidth ${side}\nmap\n${rows.join("\n")}\n`;
}

/** Half a million steps, which as points alone would overflow the heap that `start` allows. */
const WINDING = "solve winding.map --from 0,0 --to 1000,1000";

function start(args) {
  const child = spawn(process.execPath, ["--max-old-space-size=24", main, ...args.split(" ")]);
  onTestFinished(() => child.kill());
  return child;
}

test("long output comes whole through a pipe", async () => {
  expect(JSON.parse(await text(start("table field.map --from 0,0 --json").stdout))).toHaveLength(150 * 150);
});

test("a pipe that closes early is no error", async () => {
  const child = start("table field.map --from 0,0");
  child.stdout.once("data", () => child.stdout.destroy());
  const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, "close")]);
  expect(status).toBe(0);
  expect(stderr).not.toMatch(/EPIPE|fault/);
});

test("a file behind /dev/stdout is added to, and not replaced", () => {
  writeFileSync("log", "earlier\n");
  const args = [main, "convert", "field.map", "/dev/stdout", "--format", "movingai"];
  execFileSync(process.execPath, args, { stdio: ["ignore", openSync("log", "a"), "ignore"] });
  expect(readFileSync("log", "utf8")).toMatch(/^earlier\ntype octile\n/);
});

test("the sandbox is served at the printed address, with the files and flags that were given", async () => {
  const child = start("field.map field.scen --from 1,2 --algorithm jps --port 0 --no-open");
  const [address] = await once(createInterface(child.stdout), "line");
  expect(await (await fetch(address)).text()).toContain("pathfront-scene");
  expect(await (await fetch(`${address}given-scene.json`)).json()).toMatchObject({
    start: { x: 1, y: 2 },
    options: { algorithm: "jps" },
    queries: { cost: [3] },
  });
  const [status] = await once(start(`--port ${new URL(address).port} --no-open`), "close");
  expect(status).toBe(2);
});

test.each([
  ["--format csv", (csv) => csv.trimEnd().split("\r\n").length - 1],
  ["--format json", (json) => JSON.parse(json).distances.length],
  ["--json", (json) => JSON.parse(json).path.length],
  ["--algorithm astar", (words) => words.split(" → ").length],
])("a long route is printed whole from a small heap, with %s", async (flags, countPlaces) => {
  expect(countPlaces(await text(start(`${WINDING} ${flags}`).stdout))).toBe(501 * 1001 + 500);
});

test.each(["SIGINT", "SIGTERM", "SIGHUP"])("%s during a write leaves the folder as it was", async (signal) => {
  writeFileSync("route.csv", "earlier");
  const before = readdirSync(".");
  const child = start(`${WINDING} --output route.csv`);
  const watcher = watch(".").once("change", () => child.kill(signal));
  onTestFinished(() => watcher.close());
  expect(await once(child, "close")).toEqual([null, signal]);
  expect(readdirSync(".")).toEqual(before);
  expect(readFileSync("route.csv", "utf8")).toBe("earlier");
});
