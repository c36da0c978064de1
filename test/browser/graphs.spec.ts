import { expect } from "@playwright/test";
import { nineNodes } from "../../src/graph/samples.ts";
import { geometryOf } from "../app/geometry.ts";
import { isBlue, isGreen, test } from "./driver.ts";

const chart = geometryOf(nineNodes());

test("a graph is routed, edited and reset", async ({ app, page }) => {
  await app.open();
  await app.choose("Map", "Nine nodes");
  await app.clickOn(chart, chart.pointOf(0));
  await app.clickOn(chart, chart.pointOf(4));
  expect(await app.solve()).toBe("Cost 21 · 4 steps · 9 settled");
  const picture = await app.picture();
  expect(isGreen(picture.at(await app.place({ x: 230, y: 200 }, chart.bounds)))).toBe(true);
  expect(isBlue(picture.at(await app.place({ x: 110, y: 0 }, chart.bounds)))).toBe(true);

  await app.button("Edit").click();
  await app.clickOn(chart, chart.pointOf(8));
  await page.getByLabel("Name", { exact: true }).fill("<b>x</b>");
  await app.clickOn(chart, chart.pointOf(4));
  const weight = page.getByLabel("Weight of <b>x</b> – 4");
  await weight.fill("two");
  await weight.press("Enter");
  await expect(page.getByRole("alert")).toContainText('"two" is not a number');
  await expect(app.status).toContainText("Cost 15 ");
  await weight.fill("2.5");
  await weight.press("Enter");
  await expect(app.status).toContainText("Cost 16.5 ");

  await app.clickOn(chart, chart.pointOf(2));
  await app.button("Delete node").click();
  await expect(app.status).toContainText("Cost 17.5 ");
  await app.button("Undo").click();
  await expect(app.status).toContainText("Cost 16.5 ");

  await app.button("Route").click();
  await app.clickOn(chart, { x: 10, y: 10 });
  await expect(app.status).toHaveText("Click to place the start");
});

test("a typed graph replaces the old one, and a bad line is pointed out where it was typed", async ({ app, page }) => {
  await app.open();
  await app.choose("Map", "Nine nodes");
  await app.clickOn(chart, chart.pointOf(0));
  await app.clickOn(chart, chart.pointOf(4));
  const box = page.getByLabel("Edges, one a line");
  await box.fill("0 A 4\nA 4 four\n");
  await app.button("Apply edges").click();
  await expect(page.getByRole("alert")).toContainText(/Line 2: .*four/);
  expect(await box.evaluate((area) => area.value.slice(area.selectionStart, area.selectionEnd))).toBe("A 4 four");
  expect(await app.solve()).toContain("Cost 21 ");

  await app.button("Settings").click();
  await expect(box).toHaveValue("0 A 4\nA 4 four\n");
  await box.fill("0 A 4\nA 4 3\n");
  await app.button("Apply edges").click();
  await expect(app.status).toHaveText("Press space to solve");
  expect(await app.solve()).toContain("Cost 7 · 2 steps");
});
