import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { exerciseOf } from "../../src/app/features/games/numbered-exercises.ts";
import { findPath, readScene } from "../../src/index.ts";
import { isBlack, isBlue, isGreen } from "../browser/driver.ts";
import { test } from "./firefox.ts";

/** Places the markers, and drags a wall across the line between them. */
async function drawScene(tab) {
  await expect.poll(() => tab.status()).toBe("Click to place the start");
  await tab.click([0.4, 0.5]);
  await expect.poll(() => tab.status()).toBe("Click to place the end");
  await tab.click([0.6, 0.5]);
  await tab.drag([0.5, 0.4], [0.5, 0.6]);
}

/** The library's answer to a scene file or link, in the words that the status begins with. */
async function answerTo(bytes) {
  const { map, start, end, options } = (await readScene([{ name: "scene", bytes }])).scene;
  const { cost, path } = findPath(map, start, end, options);
  expect(path.length - 1, "the route goes round the wall").toBeGreaterThan(end.x - start.x + 6);
  return `Cost ${cost} · `;
}

test("click, click, drag, space, click", async ({ visit }) => {
  const tab = await visit();
  await drawScene(tab);
  await expect.poll(() => tab.countPixels(isBlack)).toBeGreaterThan(1500);
  const [marker, unsearched] = [await tab.countPixels(isGreen), await tab.countPixels(isBlue)];

  await tab.page.keyboard.press(" ");
  const outcome = await tab.outcome();
  expect(outcome).toMatch(/^Cost \d+ · \d+ steps · \d+ settled$/);
  expect(await tab.countPixels(isBlue)).toBeGreaterThan(unsearched + 20_000);
  expect(await tab.countPixels(isGreen)).toBeGreaterThan(marker + 500);

  await tab.click([0.2, 0.2]);
  await expect.poll(() => tab.status()).toBe("Click to place the start");
  await expect.poll(() => tab.countPixels(isBlack)).toBe(0);
  await tab.press("Undo");
  await expect.poll(() => tab.status()).toBe(outcome);
});

test("a shared link is copied, and gives another visitor the same answer", async ({ visit }) => {
  const sender = await visit();
  await drawScene(sender);
  await sender.press("Share");
  await expect.poll(() => sender.page.evaluate(() => navigator.clipboard.readText())).toContain("#scene=");
  const link = await sender.page.evaluate(() => location.href);
  expect(await sender.page.evaluate(() => navigator.clipboard.readText())).toBe(link);

  const receiver = await visit(link);
  await receiver.press("Solve");
  expect(await receiver.outcome()).toContain(await answerTo(Buffer.from(link)));
});

test("a downloaded scene file holds what was drawn", async ({ visit, downloads }) => {
  const tab = await visit();
  await drawScene(tab);
  await tab.press("Solve");
  const outcome = await tab.outcome();
  await tab.press("Export");
  await tab.press("Scene file, JSON");

  // Firefox takes the name with an empty file, and moves the finished one over it.
  const finished = () =>
    readdirSync(downloads).find((name) => name.endsWith(".json") && statSync(join(downloads, name)).size > 0);
  await expect.poll(finished).toBeDefined();
  expect(outcome).toContain(await answerTo(readFileSync(join(downloads, finished()))));
});

test.for(["graph", "grid"])("a %s exercise prints as a worksheet and its answers alone", async (kind, { visit }) => {
  const tab = await visit(`#exercise=${kind}-1`);
  await tab.find("button", "Print");
  const input = await tab.page.pdf({ format: "A4" });
  const pages = String(execFileSync("pdftotext", ["-layout", "-", "-"], { input }))
    .split("\f")
    .slice(0, -1);
  expect(pages).toHaveLength(2);
  const [worksheet, answered] = pages;
  expect(worksheet).toMatch(/Dijkstra's algorithm(?!:).*exercise 1.*Name.*Find the cheapest way from A/s);
  expect(answered).toContain("Dijkstra's algorithm: answers");
  expect(pages.join()).not.toMatch(/Solve|Lessons|Share/);

  const { nodes, names, answers } = exerciseOf(kind, 1);
  const { node: last, after } = answers.turns.at(-1);
  const lastRow = [answers.turns.length, names[last], ...nodes.map((node) => after.distance[node])];
  const shown = new RegExp(`^ *${lastRow.join("[ A-Z]+")}`, "m");
  expect(answered).toMatch(shown);
  expect(worksheet).not.toMatch(shown);
});
