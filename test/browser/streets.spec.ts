import { existsSync, readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { readFiles } from "../../src/formats/read.ts";
import { findPath, readScene } from "../../src/index.ts";
import { geometryOf } from "../app/geometry.ts";
import { xmlText } from "../formats/osm/extracts.ts";
import { BLOCK, ROAD, worldOf } from "../streets/towns.ts";
import { isBlue, isGreen, isRed, test } from "./driver.ts";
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

test("a route goes round a forbidden turn, which is signed, until the rules are ignored", async ({ app, page }) => {
  // Node 7 lies up a one-way street from which there is no way back.
  const ways = [...BLOCK.ways, [[5, 7], { ...ROAD, oneway: "yes" }]];
  const town = { ...BLOCK, nodes: [...BLOCK.nodes, [7, 0.0015, 0.001]], ways };
  const world = worldOf(town);
  const chart = geometryOf(world);
  await app.open();
  const file = { name: "block.osm", mimeType: "text/xml", buffer: Buffer.from(xmlText(town)) };
  await page.getByLabel("Open", { exact: true }).setInputFiles(file);
  await expect(mapName(page)).toHaveValue("block");
  await expect.poll(async () => (await app.picture()).count(isRed)).toBeGreaterThan(100);
  for (const name of ["1", "7"]) await app.clickOn(chart, chart.pointOf(world.names.indexOf(name)));
  await expect(page.getByText("The end moved 56 m")).toBeVisible();
  expect(await app.solve()).toMatch(/^Cost 44\d/);
  await expect(page.getByText("A prime (′) marks a copy of a junction")).toBeVisible();

  await settings(page);
  await page.getByLabel("Ignore barriers and turn restrictions").check();
  await expect(app.status).toContainText(/^Cost 222/);
  await app.choose("Profile", "bike");
  await expect(page.getByRole("list", { name: "How the file was read" })).toContainText("profile bike");
  await expect(page.getByLabel("Ignore barriers and turn restrictions")).toBeChecked();
});
