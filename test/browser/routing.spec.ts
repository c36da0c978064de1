import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { between } from "../../src/app/state/plane.ts";
import { routerNetwork } from "../../src/graph/samples.ts";
import { geometryOf } from "../app/geometry.ts";
import { isGreen, test } from "./driver.ts";

test("a failed link changes the router's rows, by mouse or by keyboard", async ({ app, page }) => {
  const chart = geometryOf(routerNetwork());
  const routes = page.getByRole("table", { name: "Routes" });
  const changed = routes.locator(".changed");
  await app.open();
  await app.choose("Map", "Routers");
  await app.button("Routing table").click();
  await app.clickOn(chart, chart.pointOf(0));
  await expect(routes.getByRole("row", { name: /^R4/ }).getByRole("cell")).toHaveText(["15", "R2, R3"]);

  await page.mouse.move(0, 0);
  await page.getByRole("region", { name: "Routes" }).focus();
  for (const key of ["Home", "ArrowDown", "ArrowDown"]) await page.keyboard.press(key);
  const picture = await app.picture();
  const lit = [];
  for (const edge of [2, 3, 7]) {
    lit.push(isGreen(picture.at(await app.place(between(...chart.courseOf(edge), 0.3), chart.bounds))));
  }
  expect(lit).toEqual([true, true, false]);

  await app.clickOn(chart, between(...chart.courseOf(0), 0.5));
  await expect(changed.getByRole("rowheader")).toHaveText(["R2", "R4", "R5", "R6"]);
  await expect(changed.first().getByRole("cell")).toHaveText(["20, was 10", "R3, was R2"]);
  expect((await new AxeBuilder({ page }).include(".routing").analyze()).violations).toEqual([]);
  await app.button("Undo").click();
  await expect(changed).toHaveCount(0);

  await page.getByRole("combobox", { name: "Router" }).press("End");
  await page.getByRole("region", { name: "Links" }).focus();
  for (const key of ["End", "Enter"]) await page.keyboard.press(key);
  await expect(app.status).toHaveText("R7 reaches 6 of 6 destinations · 4 rows changed");
  await app.button("Back to exploring").click();
  await expect(app.button("Routing table")).toBeVisible();
});

test("a link says when failing it fails the way back too", async ({ app, page }) => {
  await app.open();
  const buffer = Buffer.from("digraph { A -> B; B -> A; B -> C }");
  await page.getByLabel("Open").setInputFiles({ name: "pair.dot", mimeType: "text/plain", buffer });
  await app.button("Routing table").click();
  await expect(app.button("Fail B → C")).toBeVisible();
  await app.button("Fail B → A both ways").click();
  await expect(app.button("Mend A → B both ways")).toBeVisible();
});
