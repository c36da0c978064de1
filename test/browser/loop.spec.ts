import { expect } from "@playwright/test";
import { isBlack, isBlue, isGreen, isRed, test } from "./driver.ts";

test("click, click, drag, space, click", async ({ app, page }) => {
  await app.open();
  await expect(app.status).toHaveText("Click to place the start");
  await expect(page.getByRole("slider", { name: "Terrain roughness" })).toBeVisible();
  const bare = await app.picture();
  expect([bare.count(isBlack), bare.count(isBlue), bare.count(isGreen)]).toEqual([0, 0, 0]);

  await app.click(4, 33);
  await expect(app.status).toHaveText("Click to place the end");
  await app.click(35, 6);
  await app.drag([20, 10], [20, 30]);
  const drawn = await app.picture();
  expect(isGreen(drawn.at(await app.cell(4, 33)))).toBe(true);
  expect(isRed(drawn.at(await app.cell(35, 6)))).toBe(true);
  for (let y = 10; y <= 30; y++) expect(isBlack(drawn.at(await app.cell(20, y)))).toBe(true);

  await page.keyboard.press("Space");
  await expect(app.status).toHaveText("Searching…");
  await expect(app.status).toHaveText(/^Cost \d+ · \d+ steps · \d+ settled$/);
  const outcome = await app.status.innerText();
  const solved = await app.picture();
  expect(solved.count(isBlue)).toBeGreaterThan(100_000);
  expect(solved.count(isGreen)).toBeGreaterThan(drawn.count(isGreen) + 2000);

  await page.mouse.move(...(await app.cell(4, 32)));
  await expect(page.locator(".inspector")).toHaveText(/^Cell4,32Cost(\d+)Distance\1Parent4,33$/);

  await app.click(10, 10);
  await expect(app.status).toHaveText("Click to place the start");
  expect(Buffer.compare((await app.picture()).data, bare.data)).toBe(0);
  await app.button("Undo").click();
  await expect(app.status).toHaveText(outcome);
  expect(Buffer.compare((await app.picture()).data, solved.data)).toBe(0);
});

test("the transport scrubs and steps, a double click only skips, and the slider solves live", async ({ app, page }) => {
  await app.open();
  await app.click(2, 2);
  await app.click(37, 37);
  const outcome = await app.solve();
  const whole = (await app.picture()).count(isBlue);

  const playhead = page.getByRole("slider", { name: "Playhead" });
  await playhead.fill("1500");
  await app.button("Step back").click();
  await app.button("Step back").click();
  await app.button("Step forward").click();
  await expect(playhead).toHaveValue("1499");
  const part = (await app.picture()).count(isBlue);
  expect(part).toBeGreaterThan(0.05 * whole);
  expect(part).toBeLessThan(0.5 * whole);

  // Space goes to the search, and not to the button that was just clicked.
  await app.choose("Speed", "0.05");
  await page.keyboard.press("Space");
  await expect(app.status).toHaveText("Searching…");
  await page.mouse.dblclick(...(await app.cell(20, 20)));
  await expect(app.status).toHaveText(outcome);

  await page.getByRole("slider", { name: "Terrain roughness" }).fill("0");
  await expect(app.status).toHaveText(/^Cost 70 · 70 steps/);
  await page.keyboard.press("Escape");
  await expect(app.status).toContainText("press space");
  expect((await app.picture()).count(isBlue)).toBe(0);
});

test("a right click paints nothing, and a release outside the window ends the stroke", async ({ app, page }) => {
  await app.open();
  await page.mouse.move(...(await app.cell(5, 5)));
  await page.mouse.down({ button: "right" });
  await page.mouse.move(...(await app.cell(9, 5)));
  await page.mouse.up({ button: "right" });
  await expect(app.button("Undo")).toBeDisabled();

  await app.drag([5, 20], [-60, 20]);
  await page.mouse.move(...(await app.cell(5, 30)));
  const picture = await app.picture();
  expect(isBlack(picture.at(await app.cell(0, 20)))).toBe(true);
  expect(isBlack(picture.at(await app.cell(5, 30)))).toBe(false);
});

test("zooming and resizing during playback leave the answer alone, and close up the cells have numbers", async ({
  app,
  page,
}) => {
  await app.open();
  await app.click(15, 15);
  await app.click(25, 25);
  const outcome = await app.solve();
  await page.keyboard.press("Space");
  await page.mouse.move(...(await app.cell(15, 15)));
  await page.evaluate(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    window.written = new Set();
    CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
      window.written.add(text);
      fillText.call(this, text, ...rest);
    };
  });
  await page.mouse.wheel(0, -500);
  await page.setViewportSize({ width: 1100, height: 700 });
  await expect(app.status).toHaveText(outcome);
  expect(await page.evaluate(() => window.written.size)).toBeGreaterThan(40);
});

test("on the largest board with the end walled in, the page stays live and says why", async ({ app, page }) => {
  await app.open();
  for (const side of ["Width", "Height"]) {
    await page.getByLabel(side, { exact: true }).fill("2048");
    await page.keyboard.press("Enter");
  }
  await expect(page.getByRole("progressbar", { includeHidden: true })).toHaveCount(0);
  app.size = { width: 2048, height: 2048 };
  await app.click(100, 100);
  await app.click(1900, 1900);
  await app.drag([1800, 1800], [2000, 1800], [2000, 2000], [1800, 2000], [1800, 1790]);
  await page.keyboard.press("Space");
  await expect(app.status).toHaveText("Solving…");
  await expect(app.status).toHaveText("No route: walls cut the start off from the end", { timeout: 60_000 });
  const picture = await app.picture();
  expect(isBlue(picture.at(await app.cell(1000, 1000)))).toBe(true);
  expect(isBlue(picture.at(await app.cell(1850, 1850)))).toBe(false);
});

test("an algorithm that does not suit the map says why, and offers any change that would enable it", async ({
  app,
  page,
}) => {
  await app.open();
  const optionOf = (id) => page.getByRole("combobox", { name: "Algorithm" }).locator(`option[value=${id}]`);
  await expect(optionOf("ch")).toContainText("needs flat ground");
  await expect(optionOf("jps")).toContainText("needs flat ground and eight moves");
  await app.choose("Algorithm", "jps");
  await app.button("Make the change").click();
  await expect(page.getByRole("slider", { name: "Terrain roughness" })).toHaveValue("0");
  await app.click(0, 0);
  await app.click(3, 3);
  expect(await app.solve()).toMatch(/^Cost 4.243 · 3 steps · \d+ settled · \d+ scanned$/);
});
