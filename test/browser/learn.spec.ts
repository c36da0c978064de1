import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { levelOf } from "../../src/app/features/games/level.ts";
import { exerciseOf } from "../../src/app/features/games/numbered-exercises.ts";
import { findPath } from "../../src/queries/finder.ts";
import { test } from "./driver.ts";

test.use({ contextOptions: { reducedMotion: "reduce" } });

async function expectAccessible(page) {
  for (const theme of ["dark", "light"]) {
    await page.locator("html").evaluate((root, name) => root.setAttribute("data-theme", name), theme);
    const { violations } = await new AxeBuilder({ page }).include("aside").setLegacyMode().analyze();
    expect(violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)])).toEqual([]);
  }
}

test("a lesson is chosen, tried and left, and the work and the address come back", async ({ app, page }) => {
  await app.open();
  await app.click(3, 4);
  await app.button("Lessons").click();
  await page.getByRole("link", { name: "A negative edge" }).click();
  await expect(app.status).toContainText("Cost 6");
  await expect(page).toHaveURL(/#lesson=negative-edge$/);
  await app.button("Switch to Bellman–Ford").click();
  await expect(app.status).toContainText("Cost 5");

  await page.goto("./#lesson=7");
  await expect(page.getByRole("row", { name: "Fibonacci heap" }).first()).toContainText(/48,128[\d.]+ ms/);
  await app.button("Learn").click();
  await expectAccessible(page);

  await page.goto("./#level=none");
  await expect(page.getByRole("alert")).toContainText("There is no level “none”");
  await expect(page).toHaveURL(/#lesson=queues$/);
  await app.button("Leave the lesson").click();
  await expect(app.status).toHaveText("Click to place the end");
  await expect(page).toHaveURL(/\/$/);
});

test("a level is won by pointer and keys, and its score outlives a reload", async ({ app, page }) => {
  const { board, scene, cheapest } = levelOf(1);
  const { path } = findPath(board, board.placeOf(scene.start), board.placeOf(scene.end));
  app.size = board;
  await app.open("./#level=1");
  await expect(app.board).toBeFocused();
  await page.keyboard.press("Shift+ArrowRight");
  await page.keyboard.press("Space");
  await page.keyboard.press(".");
  await expect(app.status).toContainText("so far, in 1 step");
  await expect(app.button("Solve")).toBeDisabled();

  await app.drag(...path.map(({ x, y }) => [x, y]));
  await app.button("Solve").click();
  await expect(app.status).toHaveText(`You ${cheapest} · Dijkstra ${cheapest} · a perfect route`);
  await expectAccessible(page);
  await page.reload();
  await expect(page.getByRole("link", { name: "Level 1 3 of 3 stars" })).toBeVisible();
  await app.button("Lessons").click();
  await expect(page.getByRole("link", { name: "Play level 2" })).toBeVisible();
});

test("an exercise is worked on a phone, and prints on two pages", async ({ app, page }) => {
  const { answers, names } = exerciseOf("graph", 1);
  await page.setViewportSize({ width: 390, height: 844 });
  await app.open("./#exercise=graph-1");
  await app.button("Settle B").click();
  await expect(page.getByRole("alert")).toContainText("A is waiting at 0");
  for (const [step, { node, offers, after }] of answers.turns.entries()) {
    await app.button(`Settle ${names[node]}`).click();
    if (step === 1) await expectAccessible(page);
    for (const offer of offers) {
      await expect(page.getByRole("spinbutton", { name: `${names[offer.node]} was` })).toBeFocused();
      await page.keyboard.type(`${after.distance[offer.node]}\n`);
    }
  }
  await expect(app.status).toHaveText("Every node is settled, with 1 mistake");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);

  const pdf = (await page.pdf({ format: "A4" })).toString("latin1");
  expect(pdf.match(/\/Type \/Page\b/g)).toHaveLength(2);
  await expect(page.locator(".paper")).toHaveCount(0);
});

test("a feature whose code does not arrive says so, and the page works on", async ({ app, page }) => {
  await page.route("**/assets/lessons-*.js", (route) => route.fulfill({ contentType: "text/javascript", body: "{" }));
  await app.open("./#lesson=table");
  await expect(page.getByRole("alert")).toContainText("could not be fetched");
  await app.click(3, 30);
  await expect(app.status).toHaveText("Click to place the end");
});
