import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { Driver, test } from "./driver.ts";
import { mapName, openText, settings } from "./files.ts";

const MAZE = "S..#.\n.#.#.\n.#..E\n";
const list = (page) => page.getByRole("list", { name: "Earlier work" }).getByRole("listitem");
const algorithm = (page) => page.getByRole("combobox", { name: "Algorithm" });

async function showList(page) {
  await settings(page);
  await page.getByText(/^Earlier work \(/).click();
}

async function newTab(context) {
  const app = new Driver(await context.newPage());
  await app.open();
  return app;
}

test("a map has one entry over several visits, though each ends straight after an edit", async ({ context }) => {
  let last = "dijkstra";
  for (const next of ["astar", "bfs", "greedy"]) {
    const app = await newTab(context);
    await expect(algorithm(app.page)).toHaveValue(last);
    await app.choose("Algorithm", next);
    await Promise.all([app.page.waitForEvent("close"), app.page.close({ runBeforeUnload: true })]);
    last = next;
  }
  const app = await newTab(context);
  await app.button("Share").click();
  await expect(app.page).toHaveURL(/#scene=/);
  await app.page.reload();
  await app.choose("Algorithm", "astar");
  await showList(app.page);
  await app.page.getByRole("button", { name: "Rename" }).click();
  await app.page.getByRole("textbox", { name: "Name" }).fill("Mine");
  await app.page.keyboard.press("Enter");
  await expect(list(app.page)).toHaveText([/^MineEdited/]);
  await expect(mapName(app.page)).toHaveValue("Mine");
  await expect(app.button("Restore")).toBeFocused();
});

test("two tabs that diverge keep both, and each list follows the other tab", async ({ app, page, context }) => {
  await app.open();
  await app.click(2, 2);
  await showList(page);
  const other = await newTab(context);
  await other.click(30, 25);
  await showList(other.page);
  await app.choose("Algorithm", "astar");
  for (const tab of [page, other.page]) await expect(list(tab)).toHaveCount(2);
  await expect
    .poll(() =>
      list(page)
        .locator("canvas")
        .evaluateAll((all) => new Set(all.map((canvas) => canvas.toDataURL())).size),
    )
    .toBe(2);
  expect((await new AxeBuilder({ page }).include(".earlier").analyze()).violations).toEqual([]);

  await list(page).filter({ hasNotText: "on show" }).getByRole("button", { name: "Delete" }).dblclick();
  await expect(list(other.page)).toHaveCount(1);
  await app.button("Bring the last one back").click();
  await expect(list(other.page)).toHaveCount(2);
  await list(page).filter({ hasNotText: "on show" }).getByRole("button", { name: "Restore" }).click();
  await expect(app.status).toContainText("press space");
});

test("a lesson leaves one's own map alone, and a copy of it can be kept", async ({ app, page }) => {
  await app.open();
  await app.click(2, 2);
  await page.goto("./#lesson=3");
  await expect(mapName(page)).toHaveValue("Lesson 3");
  await app.choose("Algorithm", "bfs");
  await app.button("Keep a copy").dblclick();
  await page.reload();
  await app.button("Leave the lesson").click();
  await expect(app.status).toContainText("place the end");
  await showList(page);
  await expect(list(page)).toHaveCount(2);
  await expect(list(page).filter({ hasText: "Lesson 3 (copy)" })).toHaveCount(1);
});

test("a reload shows no other map first, and a quick space solves", async ({ app, page }) => {
  await app.open();
  await openText(page, "maze.txt", MAZE);
  await expect(mapName(page)).toHaveValue("maze");
  await page.addInitScript(() => {
    window.statuses = new Set();
    new MutationObserver(() => {
      const status = document.querySelector("[role=status]");
      if (status) window.statuses.add(status.textContent);
      else if (document.querySelector(".notices")) dispatchEvent(new KeyboardEvent("keydown", { key: " " }));
    }).observe(document, { subtree: true, childList: true, characterData: true });
  });
  await page.reload();
  await expect(app.status).toContainText("Cost 6 ");
  expect(await page.evaluate(() => [...window.statuses].join())).not.toContain("place the start");
});

test("storage that is really full is said until room is made, and covers no control", async ({
  app,
  page,
  baseURL,
}) => {
  const devtools = await page.context().newCDPSession(page);
  const origin = new URL(baseURL).origin;
  await devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await page.setViewportSize({ width: 390, height: 844 });
  await app.open();
  await app.click(2, 2);
  const warning = page.getByRole("alert").filter({ hasText: "storage is full" });
  await expect(warning).toBeVisible();
  await openText(page, "bad.map", "type octile\nheight 2\nwidth 2\nmap\n..\n.?\n");
  await expect(page.getByRole("alert")).toHaveCount(2);
  const [notices, solve] = [await page.locator(".notices").boundingBox(), await app.button("Solve").boundingBox()];
  expect(notices.y + notices.height).toBeLessThanOrEqual(solve.y);

  await page.reload();
  await expect(app.status).toContainText("place the end");
  await expect(warning).toBeVisible();
  await devtools.send("Storage.overrideQuotaForOrigin", { origin });
  await app.button("Try again").click();
  await expect(warning).toHaveCount(0);
  await expect(page.getByText("Earlier work (1)")).toBeAttached();
});

test("a database that never answers does not keep the page from opening", async ({ app, page }) => {
  await page.addInitScript(() => (indexedDB.open = () => ({})));
  await app.open();
  await expect(page.getByRole("alert")).toContainText("storage is blocked");
});

test("a spreadsheet's cells win over the picture and the HTML that are pasted with them", async ({ app, page }) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.open();
  await page.evaluate(async () => {
    const canvas = new OffscreenCanvas(90, 40);
    canvas.getContext("2d").fillRect(0, 0, 30, 40);
    const item = new ClipboardItem({
      "text/plain": new Blob(["from\tto\tcost\r\nA\tB\t4\r\n"], { type: "text/plain" }),
      "text/html": new Blob(["<table><tr><td>A</td><td>B</td><td>4</td></tr></table>"], { type: "text/html" }),
      "image/png": await canvas.convertToBlob(),
    });
    await navigator.clipboard.write([item]);
    addEventListener("paste", ({ clipboardData }) => (window.pasted = [...clipboardData.types]));
  });
  await page.keyboard.press("ControlOrMeta+v");
  await expect(page.getByRole("textbox", { name: /^Edges/ })).toHaveValue("A B 4");
  expect(await page.evaluate(() => window.pasted.sort())).toEqual(["Files", "text/html", "text/plain"]);
});

test("typed edges keep what is drawn meanwhile and stay with their map, and Lessons leaves a routing table", async ({
  app,
  page,
}) => {
  await app.open();
  await app.choose("Map", "Empty graph");
  const edges = page.getByRole("textbox", { name: /^Edges/ });
  await edges.fill("X Y 4");
  for (const x of [200, 500]) await app.board.click({ position: { x, y: 200 } });
  await app.choose("Map", "Routers");
  await expect(edges).not.toHaveValue(/X Y 4/);
  await app.button("Undo").click();
  await app.button("Apply edges").click();
  await expect(app.button("Apply edges")).toBeDisabled();
  await expect(edges).toHaveValue("X Y 4\nA\nB");

  await page.getByRole("button", { name: /routing table/i }).click();
  await app.button("Lessons").click();
  await expect(page.getByRole("link", { name: /^Play level/ })).toBeVisible();
});

test("a street map's profile can be changed after a reload", async ({ app, page }) => {
  const nodes = [1, 2].map((id) => `<node id="${id}" lat="0" lon="0.00${id}"/>`).join("");
  const way = '<way id="1"><nd ref="1"/><nd ref="2"/><tag k="highway" v="residential"/></way>';
  await app.open();
  await openText(page, "town.osm", `<osm version="0.6">${nodes}${way}</osm>`);
  await page.getByText("Earlier work (1)").waitFor();
  await page.reload();
  await app.choose("Profile", "foot");
  await expect(page.getByRole("list", { name: "How the file was read" })).toContainText("foot");
});
