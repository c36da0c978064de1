import { expect } from "@playwright/test";
import { LESSONS } from "../../src/app/features/lessons/lessons.ts";
import { test } from "./driver.ts";

test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true, reducedMotion: "reduce" });

/** What on the page, as it is now, does not suit fingers. */
function faultsIn(page) {
  return page.evaluate(() => {
    const controls = document.querySelectorAll("a, button, input, select, summary, textarea, .long-table tbody tr");
    const small = [...controls]
      .filter((control) => control.checkVisibility())
      .map((control) => [control, control.getBoundingClientRect()])
      .filter(([, { width, height }]) => Math.min(width, height) < 43.99)
      .map(([control, { width, height }]) => `${width} × ${height}: ${control.outerHTML.slice(0, 90)}`);
    const spills = document.documentElement.scrollWidth > 390 ? ["wider than the screen"] : [];
    const words = document.querySelector("dialog .keys")
      ? null
      : document.body.textContent.match(/.{0,30}(click|space).{0,30}/gi);
    return [...small, ...spills, ...(words ?? [])];
  });
}

test("every panel and dialog has controls of 44 px, and words for fingers", async ({ app, page }) => {
  const check = async (place) => expect.soft(await faultsIn(page), place).toEqual([]);
  const visit = async (...buttons) => {
    for (const name of buttons) {
      await app.button(name).tap();
      await page.waitForLoadState("networkidle");
      await app.drawn();
      await check(name);
    }
  };
  await app.open();
  await expect(app.status).toHaveText("Tap to place the start");
  await check("the first screen");
  await page.touchscreen.tap(...(await app.cell(5, 5)));
  await page.touchscreen.tap(...(await app.cell(30, 30)));
  await app.solve();
  await visit("Step back", "Settings", "Learn", "Why it works", "Export", "Close", "Keys", "Close", "Share");
  await app.choose("Compare with", "astar");
  await app.solve();
  await check("comparing");
  await app.choose("Map", "Nine nodes");
  await visit("Settings", "Edit");
  await app.board.press("Enter");
  await expect(app.button("Delete node")).toBeVisible();
  await check("a selected node");
  for (const [link, title] of [
    ["#level=1", "Level 1"],
    ["#exercise=graph-1", "Exercise 1"],
  ]) {
    await page.goto(link);
    await expect(page.getByRole("heading", { name: title })).toBeVisible();
    await check(link);
  }
  await visit("Settle A");
});

test("with six tools and down to 320 px, every tool is in view and Reset is beside Solve", async ({ app, page }) => {
  await app.open();
  await app.button("Add a portal").tap();
  for (const width of [390, 340, 320]) {
    await page.setViewportSize({ width, height: 844 });
    await expect(app.button("Fit to view")).toBeInViewport({ ratio: 0.99 });
    const [solve, reset] = await Promise.all(["Solve", "Reset"].map((name) => app.button(name).boundingBox()));
    expect(reset.y).toBe(solve.y);
  }
});

test("every lesson's text is on screen when it opens, and its answer with the map when it is tried", async ({
  app,
  page,
}) => {
  await app.open();
  for (const { id, text, trial } of LESSONS) {
    await page.goto(`#lesson=${id}`);
    await expect(page.getByText(text)).toBeInViewport({ ratio: 0.99 });
    await expect(app.status).not.toContainText("…");
    expect.soft(await faultsIn(page), id).toEqual([]);
    // Each lesson's button is where the last one's was, so any sooner the two would be one double tap.
    await page.waitForTimeout(500);
    await app.button(trial.action).tap();
    await expect(page.getByText(trial.outcome)).toBeInViewport({ ratio: 0.99 });
    await expect(app.board).toBeInViewport({ ratio: 0.8 });
  }
});

test("a lesson's answer brings the map back into view", async ({ app, page }) => {
  const [{ id, trial }] = LESSONS;
  await app.open(`./#lesson=${id}`);
  await app.button(trial.action).evaluate((button) => button.scrollIntoView({ block: "start" }));
  await expect(app.board).not.toBeInViewport({ ratio: 0.8 });
  await app.button(trial.action).tap();
  await expect(page.getByText(trial.outcome)).toBeInViewport({ ratio: 0.99 });
  await expect(app.board).toBeInViewport({ ratio: 0.8 });
});

test("paused, a tap reads a cell at that step", async ({ app, page }) => {
  await app.open();
  await page.touchscreen.tap(...(await app.cell(5, 5)));
  await page.touchscreen.tap(...(await app.cell(30, 30)));
  await app.solve();
  const playhead = page.getByRole("slider", { name: "Playhead" });
  await playhead.fill("20");
  await page.touchscreen.tap(...(await app.cell(6, 5)));
  await expect(page.locator(".inspector")).toHaveText(/^Cell6,5Cost\d+Distance\d+/);
  await page.touchscreen.tap(...(await app.cell(20, 20)));
  await expect(page.locator(".inspector")).toHaveText(/^Cell20,20Cost\d+Distance∞/);
  await expect(playhead).toHaveValue("20");
});

test("a notice on compared maps does not lie under Solve", async ({ app, page }) => {
  await app.open();
  await app.choose("Compare with", "bfs");
  await app.button("Share").tap();
  const notice = await page.locator(".notice:not(.progress)").boundingBox();
  expect(notice.y).toBeGreaterThan(0);
  expect(notice.y + notice.height).toBeLessThan((await app.button("Solve").boundingBox()).y);
});
