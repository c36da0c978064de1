import { existsSync, readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { readFiles } from "../../src/formats/read.ts";
import { findPath, readScene } from "../../src/index.ts";
import { geometryOf } from "../app/geometry.ts";
import { isBlue, isGreen, test } from "./driver.ts";
import { DATA, exported, mapName, NO_DATA, settings } from "./files.ts";

test("Monaco is opened, routed across, exported and read again for walking", async ({ app, page }) => {
  test.skip(!existsSync(DATA), NO_DATA);
  const file = { name: "monaco.osm.gz", bytes: readFileSync(`${DATA}/roads/monaco.osm.gz`) };
  const { world } = (await readFiles([file])).scene;
  const known = JSON.parse(readFileSync(`${DATA}/expected.json`, "utf8")).find((row) => row.file.endsWith(file.name));
  const chart = geometryOf(world);
  await app.open();
  await page.getByLabel("Open", { exact: true }).setInputFiles(`${DATA}/roads/${file.name}`);
  await expect(mapName(page)).toHaveValue("monaco");
  await expect(page.getByRole("link", { name: "© OpenStreetMap contributors" })).toBeVisible();
  for (const name of [known.from, known.to]) await app.clickOn(chart, chart.pointOf(world.names.indexOf(name)));
  expect(await app.solve()).toMatch(/^Cost [\d.]+ km/);
  const picture = await app.picture();
  expect(picture.count(isGreen)).toBeGreaterThan(500);
  expect(picture.count(isBlue)).toBeGreaterThan(500);

  const [{ properties, geometry }] = JSON.parse((await exported(app, "Route, GEOJSON")).bytes).features;
  const route = findPath((await readScene([file])).scene.map, properties.from, properties.to);
  expect(properties.cost).toBeCloseTo(route.cost, 6);
  expect(properties.cost / known.cost).toBeCloseTo(1, 1);
  expect(properties.attribution).toContain("OpenStreetMap");
  expect(geometry.coordinates).toHaveLength(route.path.length);

  await settings(page);
  await app.choose("Cost", "time");
  await expect(app.status).toContainText(/^Cost \d min/);
  await app.choose("Profile", "foot");
  await expect(page.getByRole("list", { name: "How the file was read" })).toContainText("profile foot");
  await expect(app.status).toContainText(/^Cost \d\d min/);
});
