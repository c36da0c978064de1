import { expect } from "@playwright/test";
import { isBlack, test } from "./driver.ts";

test.use({ reducedMotion: "reduce" });

test("the map is the first Tab stop, and shows its cursor", async ({ app, page }) => {
  await app.open();
  await page.keyboard.press("Tab");
  await expect(app.board).toBeFocused();
  await expect(page.locator(".inspector")).toContainText("20,20");
});

test("space solves after a dialog is closed with the mouse, even by a double click", async ({ app, page }) => {
  await app.open();
  await app.click(3, 3);
  await app.click(9, 9);
  const before = (await app.picture()).count(isBlack);
  await app.button("Keys").click();
  await app.button("Close").dblclick();
  expect((await app.picture()).count(isBlack)).toBe(before);
  await app.button("Keys").click();
  await app.button("Close").click();
  await page.keyboard.press("Space");
  await expect(app.status).toContainText("Cost");
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("a double click counts once, on the map and on a button", async ({ app, page }) => {
  await app.open();
  await page.mouse.dblclick(...(await app.cell(3, 3)));
  await expect(app.status).toHaveText("Click to place the end");
  await page.goto("#lesson=1");
  await page.locator(".trial button").dblclick();
  await expect(app.button("Put it back")).toBeVisible();
  await page.waitForLoadState("networkidle");
  await expect(app.button("Put it back")).toBeVisible();
});

test("Delete removes the selected node, or the edge just made", async ({ app, page }) => {
  await app.open();
  await app.choose("Map", "Nine nodes");
  await app.button("Edit").click();
  const edges = page.getByRole("textbox", { name: "Edges" });
  await expect(edges).toHaveValue(/^0 1 4/);
  const before = await edges.inputValue();
  for (const key of ["Enter", "ArrowRight", "Enter"]) await app.board.press(key);
  await expect(edges).not.toHaveValue(before);
  await page.keyboard.press("Delete");
  await expect(edges).toHaveValue(before);
  await app.board.press("Enter");
  const name = await page.getByRole("textbox", { name: "Name" }).inputValue();
  await page.keyboard.press("Delete");
  const others = before.split("\n").filter((edge) => !edge.split(" ", 2).includes(name));
  await expect(edges).toHaveValue(others.join("\n"));
});

test("Undo clears a refused number", async ({ app, page }) => {
  await app.open();
  await app.click(3, 3);
  const width = page.getByRole("spinbutton", { name: "Width" });
  await width.fill("2");
  await width.press("Enter");
  await expect(page.getByText("Give a whole number")).toBeVisible();
  await app.button("Undo").click();
  await expect(width).toHaveValue("40");
  await expect(page.getByText("Give a whole number")).toHaveCount(0);
});

test("an exercise prints as a worksheet with the panel hidden", async ({ app, page }) => {
  await app.open("#exercise=graph-1");
  await app.button("Panel").click();
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("heading", { name: "Dijkstra's algorithm: answers" })).toBeVisible();
  await expect(app.board).toBeHidden();
});

test("a quick second click on another button is no double click", async ({ app, page }) => {
  await app.open();
  await app.click(5, 5);
  await expect(app.status).toContainText("place the end");
  await app.button("Zoom in").click();
  const { x, y, width, height } = await app.button("Reset").boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await expect(app.status).toContainText("place the start");
});
