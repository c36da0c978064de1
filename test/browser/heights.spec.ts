import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { isBlue, test } from "./driver.ts";
import { exported, openText, settings } from "./files.ts";

for (const renderer of ["WebGL", "a plain canvas"]) {
  test(`the noise becomes hills with ${renderer}, and a route has a profile`, async ({ app, page }) => {
    if (renderer !== "WebGL") await app.disableWebGL();
    await app.open();
    if (renderer !== "WebGL") await app.button("Dismiss").click();
    await settings(page);
    await page.getByRole("checkbox", { name: "Heights in place of costs" }).click();
    const profile = page.getByRole("region", { name: "Profile of the route" });
    await expect(profile).toBeVisible();
    const board = { left: 0, top: 0, right: 40, bottom: 40 };
    const colours = async () => {
      const picture = await app.picture();
      return Promise.all(
        Array.from({ length: 30 }, async (_, at) => picture.at(await app.place({ x: 3.5 + at, y: 20.5 }, board))),
      );
    };
    await expect.poll(async () => new Set((await colours()).map(String)).size).toBeGreaterThan(20);

    if (renderer === "WebGL") await app.loseAndRestoreContext();
    await app.click(4, 33);
    await app.click(35, 6);
    await app.solve();
    await expect(profile).toContainText(/Climb\d+ m/);
    expect((await colours()).filter(isBlue).length).toBeGreaterThan(15);
    const there = await app.status.textContent();
    await app.button("Swap the start and the end").click();
    await expect(app.status).not.toHaveText(there);
    await app.button("Undo").click();
    await expect(app.status).toHaveText(there);
  });
}

test("a GeoTIFF opens in the page, and is saved with its limit for the next tab", async ({ app, page }) => {
  await app.open();
  const buffer = readFileSync("test/formats/rasters/float-tiles.tif");
  await page.getByLabel("Open", { exact: true }).setInputFiles({ name: "ridge.tif", mimeType: "image/tiff", buffer });
  await settings(page);
  await page.getByRole("checkbox", { name: "Avoid steep slopes" }).click();
  const legend = page.getByRole("list", { name: "Legend" });
  await expect(legend).toContainText("Over 30%No data");
  const { bytes } = await exported(app, /^Scene file/);
  expect(JSON.parse(bytes).map.land.maxSlope).toBe(30);
  // A tab that opens before the save keeps the version that it showed, so each try needs a new one.
  await expect(async () => {
    const other = await page.context().newPage();
    await other.goto(page.url());
    await expect(other.getByRole("list", { name: "Legend" })).toContainText("Over 30%No data", { timeout: 10_000 });
  }).toPass();
});

test("on oblong cells the explorer clears its fog without stripes, and its cost is a time", async ({ app, page }) => {
  await app.open();
  const header = "ncols 10\nnrows 10\nxllcorner 0\nyllcorner 60\ncellsize 0.001\n";
  await openText(page, "north.asc", header + "100 ".repeat(100));
  await app.button("Dismiss").click();
  await app.board.press("Enter");
  await app.board.press("ArrowRight");
  await app.board.press("Enter");
  await app.button("Lessons").click();
  await app.button("Drive on this board").click();
  await page.getByLabel("Sensor range in cells").fill("60");
  await expect(app.status).toContainText(/^Arrived · Cost \d+ s · /);
  const [picture, box] = [await app.picture(), await app.board.boundingBox()];
  const column = Array.from({ length: 300 }, (_, y) => picture.at([box.x + box.width / 2 - 100, box.y + 50 + y]));
  expect(column.filter((rgb) => Math.max(...rgb) < 80)).toEqual([]);
});

test("a phone shows each of a cell's figures whole, or not at all", async ({ app, page }) => {
  await page.setViewportSize({ width: 340, height: 800 });
  await app.open();
  const header = "ncols 200\nnrows 200\nxllcorner 0\nyllcorner 0\ncellsize 90\n";
  const buffer = Buffer.from(header + "2754 ".repeat(200 * 200));
  await page.getByLabel("Open", { exact: true }).setInputFiles({ name: "mesa.asc", mimeType: "text/plain", buffer });
  await app.button("Dismiss").click();
  const board = { left: 0, top: 0, right: 200, bottom: 200 };
  const at = (cell) => app.place({ x: cell, y: cell }, board);
  for (const cell of [10, 190]) await page.mouse.click(...(await at(cell)));
  await app.solve();
  await page.mouse.move(...(await at(120)));
  const figures = page.locator(".inspector dd");
  await expect(figures).toHaveCount(4);
  const cut = await figures.evaluateAll(
    (all) => all.filter((figure) => figure.scrollWidth > figure.clientWidth).length,
  );
  expect(cut).toBe(0);
  for (const shown of [0, 1, 2]) await expect(figures.nth(shown)).toBeInViewport({ ratio: 0.9 });
});
