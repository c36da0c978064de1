import { readFile } from "node:fs/promises";
import { expect } from "@playwright/test";
import { readFiles } from "../../src/formats/read.ts";
import { geometryOf } from "../app/geometry.ts";
import { pathfront } from "../cli/command.ts";
import { test } from "./driver.ts";
import { exported, openText } from "./files.ts";

const street = (name, ...coordinates) => ({
  type: "Feature",
  properties: { name },
  geometry: { type: "LineString", coordinates },
});
const TOWN = JSON.stringify({
  type: "FeatureCollection",
  features: [
    street("<b>High</b> Street", [0, 0], [0.005, 0], [0.01, 0]),
    street("Mill Lane", [0.01, 0], [0.01, 0.006]),
  ],
});
const isBand = (rgb) => Math.max(...rgb) - Math.min(...rgb) > 100;

async function openTown({ app, page }) {
  const chart = geometryOf((await readFiles([{ name: "town.geojson", bytes: Buffer.from(TOWN) }])).scene.world);
  await app.open();
  await openText(page, "town.geojson", TOWN);
  await expect(app.button("How far can I get?")).toBeVisible();
  return (node) => app.clickOn(chart, chart.pointOf(node));
}

test("bands follow the budget by keyboard, and export as the command writes them", async ({ app, page }) => {
  const click = await openTown({ app, page });
  await click(0);
  await app.button("How far can I get?").click();
  await expect(app.status).toContainText("Within 1 km: 2 of 4 nodes");
  const before = (await app.picture()).count(isBand);
  const budget = page.getByRole("slider", { name: "Budget" });
  await budget.fill("1110");
  await budget.press("ArrowRight");
  await expect(app.status).toContainText("Within 1.12 km: 3 of 4 nodes");
  await budget.fill("1700");
  await expect(page.getByRole("list", { name: "Legend" })).toContainText("500 m1 km1.5 km1.7 km");
  expect((await app.picture()).count(isBand)).toBeGreaterThan(1.3 * before);

  const [download] = await Promise.all([page.waitForEvent("download"), app.button("Export as GeoJSON").click()]);
  const written = await pathfront("reach - --from 1 --budget 1700 --bands --format geojson", { input: TOWN });
  const shapesIn = (text) => JSON.parse(text).features.map(({ geometry }) => geometry);
  expect(shapesIn(await readFile(await download.path(), "utf8"))).toEqual(shapesIn(written.stdout));

  await page.keyboard.press("Escape");
  await expect(app.status).toContainText("place the end");
  expect((await app.picture()).count(isBand)).toBeLessThan(before / 10);
});

test("bands still follow the budget after a lesson has come and gone", async ({ app, page }) => {
  const click = await openTown({ app, page });
  await click(0);
  await app.button("How far can I get?").click();
  await page.goto("#lesson=table");
  await app.button("Leave the lesson").click();
  await expect(app.status).toContainText("Within 1 km: 2 of 4 nodes");
  await page.getByRole("slider", { name: "Budget" }).fill("1120");
  await expect(app.status).toContainText("Within 1.12 km: 3 of 4 nodes");
});

test("a route is listed street by street, and exports as GPX", async ({ app, page }) => {
  const click = await openTown({ app, page });
  await click(0);
  await click(3);
  expect(await app.solve()).toMatch(/^Cost 1.78 km/);
  const legs = page.getByRole("list", { name: "The route, street by street" }).getByRole("listitem");
  await expect(legs).toHaveText(["<b>High</b> Street1.11 km", "Mill Lane667 m"]);
  expect(String((await exported(app, "Route, GPX")).bytes).match(/<trkpt/g)).toHaveLength(4);
});
