import { expect } from "@playwright/test";
import { test } from "./driver.ts";
import { mapName, openText, settings } from "./files.ts";

const isPink = ([r, g, b]) => r > 230 && b > 200 && g < 150;

test("a portal, a larger unit and smoothing are tried from the settings, and travel in a link", async ({
  app,
  page,
}) => {
  await app.open();
  await expect(app.button("Portal")).toHaveCount(0);
  await app.click(3, 34);
  await app.click(35, 4);
  await settings(page);
  await page.getByLabel("Unit size in cells").fill("2");
  await page.getByLabel("Smooth the route").check();
  await app.button("Add a portal").click();
  await app.drag([10, 28], [20, 20], [27, 12]);
  await expect(page.getByLabel("Cost of portal 10,28 → 27,12")).toHaveValue("1");
  const outcome = (await app.solve()).match(/Cost .* waypoints/)[0];
  expect(outcome).toContain("1 portal");
  expect((await app.picture()).count(isPink)).toBeGreaterThan(400);

  await app.button("Share").click();
  await expect(page).toHaveURL(/#scene=/);
  const link = page.url();
  await page.goto("about:blank");
  await app.open(link);
  await expect(app.button("Portal")).toBeVisible();
  expect(await app.solve()).toContain(outcome);
});

test("an exercise says that it leaves out a larger unit", async ({ app, page }) => {
  await app.open();
  await openText(page, "hall.txt", "S....\n...E.\n.....\n");
  await expect(mapName(page)).toHaveValue("hall");
  await page.getByLabel("Unit size in cells").fill("2");
  await app.button("Lessons").click();
  await expect(page.getByText("The exercise is for a unit of size 1, not 2")).toBeVisible();
});

test("the sixth tool has its key", async ({ app, page }) => {
  await app.open();
  await app.button("Add a portal").click();
  await app.drag([10, 28], [27, 12]);
  await page.keyboard.press("6");
  await expect(app.button("Pan")).toHaveAttribute("aria-pressed", "true");
});
