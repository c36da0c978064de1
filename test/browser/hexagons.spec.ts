import { expect } from "@playwright/test";
import { boundsOfCells, centreOfCell } from "../../src/app/kinds/board/cells.ts";
import { isBlack, isBlue, isGreen, test } from "./driver.ts";
import { settings } from "./files.ts";

const TILING = { width: 40, height: 40, moves: 6 };

function withoutWebgl() {
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, options) {
    return kind.includes("webgl") ? null : getContext.call(this, kind, options);
  };
}

for (const renderer of ["WebGL", "a plain canvas"]) {
  test(`six moves are drawn and hit as hexagons with ${renderer}`, async ({ app, page }) => {
    if (renderer !== "WebGL") await page.addInitScript(withoutWebgl);
    await app.open();
    if (renderer !== "WebGL") await app.button("Dismiss").click();
    await settings(page);
    await app.choose("Moves", "6");
    const near = (x, y, across = 0, down = 0) => {
      const centre = centreOfCell(TILING, y * TILING.width + x);
      return app.place({ x: centre.x + across, y: centre.y + down }, boundsOfCells(TILING));
    };
    for (const [x, y] of [
      [4, 33],
      [35, 6],
      [20, 21],
    ])
      await page.mouse.click(...(await near(x, y)));

    // The wall has a peak where a square would have ended, and no corner where a square would have had one.
    const walled = await app.picture();
    expect(isBlack(walled.at(await near(20, 21, 0, -0.46)))).toBe(true);
    expect(isBlack(walled.at(await near(20, 21, 0.4, -0.46)))).toBe(false);
    await page.mouse.move(...(await near(20, 21, 0, -0.46)));
    await expect(page.locator(".inspector")).toContainText("Cell20,21");
    await page.mouse.move(...(await near(20, 21, 0.4, -0.46)));
    await expect(page.locator(".inspector")).toContainText("Cell21,20");

    expect(await app.solve()).toMatch(/^Cost \d+ /);
    const solved = await app.picture();
    expect(solved.count(isBlue)).toBeGreaterThan(100_000);
    expect(solved.count(isGreen)).toBeGreaterThan(2000);
  });
}
