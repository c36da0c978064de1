import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { negativeEdge, nineNodes } from "../../src/graph/samples.ts";
import { geometryOf } from "../app/geometry.ts";
import { test } from "./driver.ts";

async function solveGraph(app, name, lists, ...endpoints) {
  const chart = geometryOf(lists);
  await app.open();
  await app.choose("Map", name);
  await app.drawn();
  for (const node of endpoints) await app.clickOn(chart, chart.pointOf(node));
  return app.solve();
}

const seek = (page, step) => page.getByRole("slider", { name: "Playhead" }).fill(String(step));
const rowsOf = (page, name) => page.getByRole("table", { name }).locator("tbody tr");
const faultsIn = async (page, part) => (await new AxeBuilder({ page }).include(part).analyze()).violations;

test("the panel follows the steps, and pointing joins the table, the queue and the map", async ({ app, page }) => {
  await solveGraph(app, "Nine nodes", nineNodes(), 0, 4);
  await expect(page.locator(".on-route th")).toHaveText(["0", "4", "5", "6", "7"]);
  await seek(page, 16);
  await app.button("Step forward").click();
  await expect(page.locator(".narration")).toContainText("6 is at 9; 8 would cost 9 + 6 = 15, no better than 15");
  await expect(page.locator("[aria-current=step]")).toContainText("keep v");
  await expect(page.getByRole("list", { name: "Queue" }).getByRole("button")).toHaveText(["5 11", "2 12", "8 15"]);

  const chart = geometryOf(nineNodes());
  await page.mouse.move(...(await app.place(chart.pointOf(5), chart.bounds)));
  await expect(page.locator(".queue .pointed b, tr.pointed th")).toHaveText(["5", "5"]);
  await expect(page.locator(".on-chain th")).toHaveText(["0", "5", "6", "7"]);
  await app.button("2 at 12").focus();
  await page.keyboard.press("ArrowRight");
  await expect(page.locator(".inspector dd")).toHaveText(["8", "15", "7"]);
  await page.keyboard.press("Tab");
  for (const key of ["End", "Enter"]) await page.keyboard.press(key);
  await expect(page.locator(".inspector dd")).toHaveText(["7", "8", "0"]);
  expect(await faultsIn(page, ".explain")).toEqual([]);
});

test("a comparison draws its conclusion without moving the map, and a long table scrolls", async ({ app, page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await app.open();
  await app.click(4, 5);
  await app.click(34, 30);
  await app.choose("Compare with", "bfs");
  await expect(rowsOf(page, "Comparison")).toHaveCount(2);
  const box = await app.board.boundingBox();
  const status = await app.solve();
  const cellsOf = async (row) => (await rowsOf(page, "Comparison").nth(row).locator("td").allInnerTexts()).map(Number);
  const [[cost, steps, settled], [bfsCost, bfsSteps]] = [await cellsOf(0), await cellsOf(1)];
  expect([status, bfsSteps]).toEqual([`Cost ${cost} · ${steps} steps · ${settled} settled`, 55]);
  const more = Math.round(100 * (bfsCost / cost - 1));
  await expect(page.locator(".conclusion")).toContainText(`BFS takes ${steps - 55} fewer steps and pays ${more}% more`);
  expect(await app.board.boundingBox()).toEqual(box);

  const { x, y, width, height } = box;
  const inspected = async (across) => {
    await page.mouse.move(x + across, y + height / 2 + 13);
    await app.drawn();
    return (await page.locator(".inspector dd").allInnerTexts()).slice(0, 3);
  };
  const [left, right] = [await inspected(width / 4), await inspected(width / 4 + Math.ceil(width / 2) + 4)];
  expect(right.slice(0, 2)).toEqual(left.slice(0, 2));
  expect(Number(right[2])).toBeGreaterThan(Number(left[2]));

  await app.button("Breadth-first").click();
  await expect(page.locator(".narration")).toContainText(`costs ${bfsCost}`);
  const rows = rowsOf(page, "Distances");
  await page.getByRole("region", { name: "Distances" }).evaluate((table) => table.scrollTo(0, table.scrollHeight));
  const last = await page.getByRole("table", { name: "Distances" }).getAttribute("aria-rowcount");
  await expect(rows.last()).toHaveAttribute("aria-rowindex", last);
  await expect(rows).toHaveCount(9);
  expect(await faultsIn(page, ".explain, .comparison")).toEqual([]);
});

test("Dijkstra fails on a negative edge, and Bellman–Ford is one click away", async ({ app, page }) => {
  await solveGraph(app, "Negative edge", negativeEdge(), 0, 3);
  await expect(page.locator(".true-cost")).toContainText("Dijkstra answers 6, but the true cost is 5");
  await seek(page, 8);
  await expect(page.locator(".narration")).toContainText("B would cost 5 − 4 = 1, less than 2, but too late");
  await app.button("Run Bellman–Ford").click();
  await expect(app.status).toContainText("Cost 5");

  await app.choose("Algorithm", "floyd-warshall");
  await expect(rowsOf(page, "Matrix").first().locator("td")).toHaveText(["0", "1", "5", "5"]);
  await seek(page, 11);
  await expect(page.locator(".matrix th.pivot")).toHaveText(["C", "C"]);
  await expect(page.locator(".matrix .changed")).toHaveText(["1", "5"]);
  expect(await faultsIn(page, ".explain")).toEqual([]);
});

test("on a phone, compared maps stand one above the other, with their names whole", async ({ app, page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await app.open();
  await app.choose("Algorithm", "bidirectional");
  await app.choose("Compare with", "bfs");
  await expect(rowsOf(page, "Comparison")).toHaveCount(2);
  const { width, height } = await app.board.boundingBox();
  expect(height).toBeGreaterThan(1.6 * width);
  await expect(app.button("Solve")).toBeInViewport({ ratio: 1 });
  const isCut = (names) => names.map(({ scrollWidth, clientWidth }) => scrollWidth > clientWidth);
  expect(await rowsOf(page, "Comparison").locator("th").evaluateAll(isCut)).toEqual([false, false]);
});

test("the picture of a comparison is the view as it is, with no name printed again", async ({ app, page }) => {
  await app.open();
  await app.choose("Compare with", "bfs");
  await page.evaluate(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    window.written = new Map();
    CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
      window.written.set(text, (window.written.get(text) ?? new Set()).add(this.canvas));
      fillText.call(this, text, ...rest);
    };
  });
  await app.button("Export").click();
  await Promise.all([page.waitForEvent("download"), app.button("The view, PNG").click()]);
  expect(await page.evaluate(() => window.written.get("Breadth-first").size)).toBe(1);
});
