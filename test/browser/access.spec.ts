import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { isBlack, test } from "./driver.ts";

test("the keyboard alone does the whole loop, and the cursor is spoken", async ({ app, page }) => {
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await page.emulateMedia({ reducedMotion: "reduce" });
  await app.open();
  await page.getByRole("slider", { name: "Terrain roughness" }).press("Home");
  for (let tabs = 0; tabs < 40 && !(await app.board.evaluate((board) => board === document.activeElement)); tabs++) {
    await press("Shift+Tab");
  }
  await press("ArrowLeft", "ArrowLeft", "Enter");
  await expect(page.locator(".spoken[aria-live]").first()).toHaveText("Cell 18,20, Cost 1, the start");
  await press(...Array(4).fill("ArrowRight"), "Enter", "ArrowLeft", "ArrowLeft", "ArrowUp");
  await press("Shift+ArrowDown");
  await press("ArrowUp", "ArrowUp", "ArrowUp", "Enter", "Space");
  await expect(app.status).toHaveText(/^Cost 6 · 6 steps/);
  expect(isBlack((await app.picture()).at(await app.cell(20, 19)))).toBe(true);
  await press("Enter");
  await expect(app.status).toHaveText("Click to place the start");
  await press("?");
  await expect(page.getByRole("dialog", { name: "Keys" })).toContainText("Shift+arrows");
});

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds nothing in the ${colorScheme} theme`, async ({ app, page }) => {
    const violations = async () =>
      (await new AxeBuilder({ page }).analyze()).violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
    await page.emulateMedia({ colorScheme });
    await app.open();
    await expect(page.locator("html")).toHaveAttribute("data-theme", colorScheme);
    expect(await violations()).toEqual([]);
    await app.click(3, 3);
    await app.click(9, 9);
    await app.solve();
    await app.click(3, 3);
    await app.choose("Map", "Nine nodes");
    await app.button("Settings").click();
    await app.button("Edit").click();
    await app.board.press("Enter");
    expect(await violations()).toEqual([]);
    await app.button("Keys").click();
    expect(await violations()).toEqual([]);
  });
}

test("the legend keeps to one line in a small window", async ({ app, page }) => {
  await page.setViewportSize({ width: 1024, height: 700 });
  await app.open();
  const entries = page.getByRole("list", { name: "Legend" }).getByRole("listitem");
  expect((await entries.last().boundingBox()).y).toBe((await entries.first().boundingBox()).y);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test("on its side, the whole board and Solve are in view together", async ({ app, page }) => {
    await page.setViewportSize({ width: 844, height: 390 });
    await app.open();
    await expect(app.board).toBeInViewport({ ratio: 1 });
    await expect(app.button("Solve")).toBeInViewport({ ratio: 1 });
  });

  test("long names of algorithms are not cut", async ({ app, page }) => {
    await app.open();
    for (const name of ["Algorithm", "Compare with"]) await app.choose(name, "greedy");
    for (const name of ["Algorithm", "Compare with"]) {
      const spare = await page.getByRole("combobox", { name, exact: true }).evaluate((select) => {
        const pen = Object.assign(new OffscreenCanvas(1, 1).getContext("2d"), { font: '14px "Inter Variable"' });
        return select.clientWidth - pen.measureText(select.selectedOptions[0].text).width;
      });
      expect(spare, "room for the padding and the arrow").toBeGreaterThan(30);
    }
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  });

  test("the board fills the width, and fingers tap, draw and pinch", async ({ app, page }) => {
    await app.open();
    expect(await app.board.boundingBox()).toMatchObject({ x: 0, width: 390, height: 390 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    await expect(app.button("Solve")).toBeInViewport();
    const session = await page.context().newCDPSession(page);
    const touch = async (type, ...cells) => {
      const points = await Promise.all(cells.map((cell) => app.cell(...cell)));
      await session.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) });
    };

    await page.touchscreen.tap(...(await app.cell(5, 5)));
    await page.touchscreen.tap(...(await app.cell(30, 30)));
    await touch("touchStart", [10, 20]);
    await touch("touchMove", [25, 20]);
    await touch("touchEnd");
    const drawn = await app.picture();
    expect(isBlack(drawn.at(await app.cell(18, 20)))).toBe(true);

    await touch("touchStart", [15, 21]);
    await touch("touchStart", [15, 21], [21, 21]);
    await touch("touchMove", [12, 21], [24, 21]);
    await touch("touchEnd");
    expect((await app.picture()).count(isBlack) / drawn.count(isBlack)).toBeCloseTo(4, 0);
    await app.button("Solve").tap();
    await expect(app.status).toContainText("Cost");
  });
});
