import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { graphGeometryOf } from "../../src/app/kinds/graph/geometry.ts";
import { reopening, romania } from "../../src/graph/samples.ts";
import { test } from "./driver.ts";

test.use({ contextOptions: { reducedMotion: "reduce" } });

async function openSample(app, name) {
  await app.open();
  await app.choose("Map", name);
}

test("a typed estimate misleads A*, is refused if negative, and is undone", async ({ app, page }) => {
  await openSample(app, "Inconsistent estimate");
  const field = page.getByRole("textbox", { name: "Estimate of A" });
  await field.fill("-3");
  await field.press("Enter");
  await expect(page.getByRole("alert")).toContainText("0 or more");
  await field.fill("20");
  await field.press("Enter");
  await expect(page.getByText("A guesses 20, where only 6 is left to pay.")).toBeVisible();
  expect(await app.solve()).toMatch(/Cost 9.*true cost of 7/s);
  await app.button("Undo").click();
  await expect(app.status).not.toContainText("Cost 9");
  expect(await app.solve()).toContain("Cost 7");
});

test("Romania, solved, shows the length of every road and its towns' names in the table", async ({ app, page }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await page.addInitScript(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    window.written = [];
    CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
      written.push(text);
      fillText.call(this, text, ...rest);
    };
  });
  await openSample(app, "Romania");
  await app.solve();
  await app.drawn();
  await page.evaluate(() => written.splice(0));
  await app.button("Dark theme").click();
  await expect
    .poll(() => page.evaluate(() => written))
    .toEqual(expect.arrayContaining([...romania().weight].map(String)));
  const town = page.locator(".distances th", { hasText: "Bucharest" });
  expect(await town.evaluate((cell) => cell.scrollWidth - cell.clientWidth)).toBe(0);
});

test("it runs until a node that is typed or picked, and that step is exported", async ({ app, page }) => {
  await openSample(app, "Inconsistent estimate");
  await app.button("Why it works").click();
  await page.getByText("Run until…").click();
  await page.getByRole("combobox", { name: "Node to stop at" }).fill("C");
  await app.choose("Stop when it is", "lowered");
  await app.button("Go").click();
  await expect(page.locator(".narration")).toContainText("so reopen it");

  await app.button("Export").click();
  const download = page.waitForEvent("download");
  await app.button("This step, for print, SVG").click();
  expect(readFileSync(await (await download).path(), "utf8")).toContain(">2 + 1</text>");

  const geometry = graphGeometryOf(reopening());
  await app.button("Pick it on the map").click();
  await app.clickOn(geometry, geometry.pointOf(2));
  await expect(page.getByText("B is never lowered")).toBeVisible();
  await app.button("Pick it on the map").press("Enter");
  for (const key of ["ArrowRight", "ArrowRight", "ArrowRight", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await expect(page.getByText("G is lowered at step")).toBeVisible();
});

test("a lesson's words outlive a reload, and its link shows them as text", async ({ app, page, context }) => {
  await openSample(app, "Romania");
  await app.button("Lessons").click();
  await page.getByText("Write your own lesson").click();
  await page.getByRole("textbox", { name: "Title" }).fill("<b>Roads</b>");
  await page.getByRole("textbox", { name: "Answer" }).fill("<img src=x> 418");
  await page.reload();
  await app.button("Lessons").click();
  await app.button("Make the lesson").click();
  await expect(page.getByRole("heading", { name: "<b>Roads</b>" })).toBeVisible();
  await app.button("Share").click();
  await expect(page.getByText(/Link copied|refused the clipboard/)).toBeVisible();
  await expect(page).toHaveURL(/#lesson=own-/);

  const student = await context.newPage();
  await student.goto(page.url());
  await expect(student.getByRole("heading", { name: "<b>Roads</b>" })).toBeVisible();
  const lesson = student.getByRole("region", { name: "Lesson" });
  await expect(lesson).not.toContainText("418");
  await student.getByRole("button", { name: "Show the answer" }).click();
  await expect(lesson).toContainText("<img src=x> 418");
});

test("a scene becomes an exercise that outlives a reload, and prints on two pages", async ({ app, page }) => {
  await openSample(app, "Romania");
  await app.button("Lessons").click();
  await app.choose("Ties", "oldest");
  await app.button("Make the exercise").click();
  await expect(page).toHaveURL(/#exercise=own-/);
  await page.reload();
  await app.button("Settle Arad").click();
  for (const distance of [140, 118, 75]) {
    await expect(page.locator("input:focus")).toBeEmpty();
    await page.keyboard.type(`${distance}\n`);
  }
  await app.button("Settle Zerind").click();
  await expect(page.getByRole("alert")).toContainText("75 + 374 = 449, but Sibiu is waiting at 140 + 253 = 393");
  expect((await page.pdf({ format: "A4" })).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(2);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test("it runs until a node that is tapped, and Cancel stands clear of the map", async ({ app, page }) => {
    await openSample(app, "Inconsistent estimate");
    await app.button("Why it works").tap();
    await page.getByText("Run until…").tap();
    await app.button("Pick it on the map").tap();
    const [cancel, map] = [await app.button("Cancel").boundingBox(), await app.board.boundingBox()];
    expect(cancel.y + cancel.height).toBeLessThanOrEqual(map.y);
    const geometry = graphGeometryOf(reopening());
    await page.touchscreen.tap(...(await app.place(geometry.pointOf(2), geometry.bounds)));
    await expect(page.getByText(/^B is settled at step/)).toBeVisible();
  });
});
