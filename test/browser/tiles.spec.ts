import { expect } from "@playwright/test";
import { encode } from "fast-png";
import { boundsOfCells, centreOfCell } from "../../src/app/kinds/board/cells.ts";
import { intGrid, ldtk, level, tmx, tsx } from "../formats/tiles/makers.ts";
import { isBlack, test } from "./driver.ts";
import { mapName, openText, settings } from "./files.ts";

const ROWS = ["11211", "11211", "11311", "11111"].map((row) => Array.from(row, Number));
const card = (page, name) => page.getByRole("checkbox", { name });

test("a tile map's walls are picked, and picked again without losing what was drawn", async ({ app, page }) => {
  await app.open();
  await openText(
    page,
    "town.tmx",
    tmx({ layers: [{ name: "Ground", rows: ROWS }], tilesets: [{ firstgid: 1, source: "../art/set.tsx" }] }),
  );
  await expect(page.getByText('The tileset "../art/set.tsx" is missing')).toBeVisible();
  await openText(page, "set.tsx", tsx({ tilewidth: 1, tileheight: 1, columns: 3, image: "set.png" }));
  const dialog = page.getByRole("dialog", { name: "Pick the walls" });
  await expect(dialog).toContainText("5 × 4, with no walls");

  const picture = encode({ width: 3, height: 1, channels: 3, data: Uint8Array.of(0, 255, 0, 255, 0, 0, 0, 0, 255) });
  await dialog
    .getByLabel("Add pictures")
    .setInputFiles({ name: "set.png", mimeType: "", buffer: Buffer.from(picture) });
  const face = card(page, "2 2 cells").locator("+ canvas");
  await expect
    .poll(() => face.evaluate((canvas) => [...canvas.getContext("2d").getImageData(9, 9, 1, 1).data]))
    .toEqual([255, 0, 0, 255]);
  await card(page, "2 2 cells").check();
  await card(page, "3 1 cell").check();
  await expect(dialog).toContainText("with 3 walls");
  await app.button("Open the map").click();
  await expect(dialog).toBeHidden();
  await app.button("Dismiss").click();

  app.size = { width: 5, height: 4 };
  for (const [x, y] of [
    [0, 0],
    [4, 0],
    [2, 3],
  ])
    await app.click(x, y);
  expect(await app.solve()).toMatch(/^No route/);
  await settings(page);
  await app.button("Pick the walls").click();
  await card(page, "3 1 cell").uncheck();
  await app.button("Open the map").click();
  await expect(app.status).toContainText("Cost 8 ");
  expect(isBlack((await app.picture()).at(await app.cell(2, 3)))).toBe(true);
});

test("a project's level is picked", async ({ app, page }) => {
  await app.open();
  await openText(
    page,
    "game.ldtk",
    ldtk({ levels: [level("Cave", intGrid("Ground", [[1, 0]])), level("Hall", intGrid("Ground", ROWS))] }),
  );
  await expect(page.getByRole("dialog")).toContainText("2 × 1, with 1 wall");
  await app.choose("Level", "Hall");
  await expect(page.getByRole("dialog")).toContainText("5 × 4, with 17 walls");
  await expect(card(page, "Ground:1 Wall")).toBeDisabled();
  await app.button("Open the map").click();
  await expect(mapName(page)).toContainText("game Hall");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test("no box hides a tile's picture, and a tap on its card picks it", async ({ app, page }) => {
    await app.open();
    await openText(page, "town.tmx", tmx({ layers: [{ name: "Ground", rows: ROWS }] }));
    await expect(card(page, "2 2 cells")).toHaveCSS("appearance", "none");
    await card(page, "2 2 cells").tap();
    await expect(page.getByRole("dialog")).toContainText("with 2 walls");
  });
});

test("hexagons in shifted columns are drawn and hit at the editor's points", async ({ app, page }) => {
  await app.open();
  const rows = ROWS.map((row, y) => row.map((_, x) => +(x === 2 && y === 1)));
  await openText(
    page,
    "hex.tmx",
    tmx({ orientation: "hexagonal", staggeraxis: "x", staggerindex: "even", layers: [{ name: "Collision", rows }] }),
  );
  await app.button("Dismiss").click();
  const tiling = { width: 5, height: 4, moves: 6, stagger: "even-columns" };
  const { x, y } = centreOfCell(tiling, 7);
  const near = (across, down) => app.place({ x: x + across, y: y + down }, boundsOfCells(tiling));
  const picture = await app.picture();
  expect(isBlack(picture.at(await near(0.54, 0)))).toBe(true);
  expect(isBlack(picture.at(await near(0, 0.54)))).toBe(false);
  await page.mouse.move(...(await near(0.8, -0.5)));
  await expect(page.locator(".inspector")).toContainText("Cell3,1");
});
