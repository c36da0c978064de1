import { expect } from "@playwright/test";
import { nineNodes } from "../../src/graph/samples.ts";
import { geometryOf } from "../app/geometry.ts";
import { isBlack, isBlue, isGreen, test } from "./driver.ts";

async function solveWithWall(app) {
  await app.click(4, 33);
  await app.click(35, 6);
  await app.drag([20, 10], [20, 30]);
  await app.solve();
}

test("the whole picture returns each time a lost context is restored", async ({ app }) => {
  await app.open();
  await solveWithWall(app);
  for (let step = 0; step < 3; step++) await app.button("Zoom in").click();
  const before = await app.picture();
  for (let round = 0; round < 2; round++) {
    await app.loseAndRestoreContext();
    expect(Buffer.compare((await app.picture()).data, before.data)).toBe(0);
  }
});

test("a change of pixel ratio keeps the canvases sharp and the clicks true", async ({ app, page }) => {
  await app.open();
  const session = await page.context().newCDPSession(page);
  for (const [index, deviceScaleFactor] of [1.25, 2].entries()) {
    await session.send("Emulation.setDeviceMetricsOverride", {
      width: 1280,
      height: 800,
      deviceScaleFactor,
      mobile: false,
    });
    await page.mouse.move(...(await app.cell(38 - index, 1)));
    await expect(page.locator(".inspector")).toContainText(`Cell${38 - index},1`);
    const ratios = () =>
      app.board
        .locator("canvas")
        .evaluateAll((all) => all.map((canvas) => (canvas.width / canvas.clientWidth).toFixed(2)));
    await expect.poll(ratios).toEqual(Array(2).fill(deviceScaleFactor.toFixed(2)));
  }
});

test("without WebGL the page says so, and boards and graphs still draw and play", async ({ app, page }) => {
  await app.disableWebGL();
  await app.open();
  await expect(page.getByText("WebGL is not available")).toBeVisible();
  await app.button("Dismiss").click();
  await solveWithWall(app);
  const board = await app.picture();
  expect(isBlack(board.at(await app.cell(20, 20)))).toBe(true);
  expect(board.count(isBlue)).toBeGreaterThan(100_000);
  expect(board.count(isGreen)).toBeGreaterThan(2000);
  await page.getByRole("slider", { name: "Playhead" }).fill("1500");
  expect((await app.picture()).count(isBlue)).toBeLessThan(board.count(isBlue) / 2);

  const chart = geometryOf(nineNodes());
  await app.choose("Map", "Nine nodes");
  await app.clickOn(chart, chart.pointOf(0));
  await app.clickOn(chart, chart.pointOf(4));
  await app.solve();
  const graph = await app.picture();
  expect(isGreen(graph.at(await app.place({ x: 230, y: 200 }, chart.bounds)))).toBe(true);
  expect(isBlue(graph.at(await app.place({ x: 193, y: 0 }, chart.bounds)))).toBe(true);
});
