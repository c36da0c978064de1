import { mkdir, writeFile } from "node:fs/promises";
import { expect } from "@playwright/test";
import { feedOf, zipOf } from "../timetable/feeds.ts";
import { isBlue, isGreen, test } from "./driver.ts";

const MARKUP = "<img src=x onerror=alert(1)>";
const TOWN = feedOf(
  { red1: "A 8:05, B 8:15, C 8:25", red2: "A 8:25, B 8:35, C 8:45", blue1: "B 8:20, D 8:30", red3: "C 8:46, D 8:50" },
  {
    "stops.txt": `stop_id,stop_name,stop_lat,stop_lon\nA,Abbey,0,0\nB,${MARKUP},0,0.02\nC,Cross,0.02,0.04\nD,Dale,0,0.04\n`,
  },
);
const isPurple = ([r, g, b]) => r > 130 && b > 200 && g < 120;

async function chooseStops(page) {
  await page.getByRole("combobox", { name: "From" }).fill("abey");
  await page.getByRole("option", { name: "Abbey" }).click();
  await page.getByRole("combobox", { name: "To", exact: true }).fill("dale");
  await page.keyboard.press("Enter");
}

test("a dropped folder is searched by the clock, and the departure and closures solve again", async ({
  app,
  page,
}, info) => {
  const folder = info.outputPath("town");
  await mkdir(folder, { recursive: true });
  for (const [name, text] of Object.entries(TOWN)) await writeFile(`${folder}/${name}`, text);
  await app.open();
  const browser = await page.context().newCDPSession(page);
  const drag = { x: 400, y: 300, data: { items: [], files: [folder], dragOperationsMask: 1 } };
  for (const type of ["dragEnter", "dragOver", "drop"])
    await browser.send("Input.dispatchDragEvent", { type, ...drag });
  await chooseStops(page);
  await page.keyboard.press("Space");
  const playhead = page.getByRole("slider", { name: "Playhead" });
  await expect(playhead).toHaveAttribute("max", "30");
  await playhead.fill("10");
  await expect(playhead).toHaveAttribute("aria-valuetext", "08:10");
  await expect(page.getByRole("list", { name: "Due next" })).toContainText(`08:15${MARKUP}`);
  await app.button("Step forward").click();
  await expect(page.locator(".narration")).toContainText("At 08:15 the search arrives at");
  await expect(page.getByText("A prime")).toHaveCount(0);
  const early = (await app.picture()).count(isBlue);
  await playhead.fill("30");
  await expect(app.status).toContainText("Arrive 08:30 · 30 min · 1 change");
  await expect(page.getByRole("list", { name: "Itinerary" })).toContainText(`08:20${MARKUP}blue to Dale`);
  expect((await app.picture()).count(isGreen)).toBeGreaterThan(2000);
  expect(early).toBeLessThan((await app.picture()).count(isBlue));

  await page.getByRole("slider", { name: "Departure time" }).fill("66");
  await expect(app.status).toContainText("Arrive 08:50 · 44 min");
  await app.button("Undo").click();
  await app.button("Settings").click();
  await app.button("Close line blue").click();
  await expect(app.status).toContainText("Arrive 08:50 · 50 min");
  await page.getByLabel("Date").fill("2030-01-01");
  await expect(page.getByRole("alert")).toContainText("covers 2025-01-01 to 2025-12-31");
  await page.getByLabel("Date").fill("2025-01-11");
  await expect(app.status).toContainText("No route: no trip runs on 2025-01-11");
});

test("a feed and what was done to it outlast a reload, and fit in a link", async ({ app, page, browser }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await app.open();
  const routes = "route_id,route_short_name,route_type,route_color\nred,red,3,A040F0\nblue,blue,3,\n";
  const buffer = Buffer.from(zipOf({ ...TOWN, "routes.txt": routes }));
  await page.locator("input[type=file]").setInputFiles({ name: "town.zip", mimeType: "application/zip", buffer });
  await chooseStops(page);
  expect((await app.picture()).count(isPurple)).toBeGreaterThan(2000);
  await page.getByLabel("Leave at").fill("08:02");
  await app.button("Close line blue").click();
  await page.reload();
  await app.button("Solve").click();
  await expect(app.status).toContainText("Arrive 08:50 · 48 min");
  await app.button("Share").click();
  await expect(page).toHaveURL(/#scene=/);
  const friend = await browser.newPage({ reducedMotion: "reduce" });
  await friend.goto(page.url());
  await friend.getByRole("button", { name: "Solve" }).click();
  await expect(friend.getByRole("status")).toContainText("Arrive 08:50 · 48 min");
  await friend.close();
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test("choosing the stops brings the map back, and each arrival keeps to its row", async ({ app, page }) => {
    await app.open();
    const buffer = Buffer.from(zipOf(TOWN));
    await page.locator("input[type=file]").setInputFiles({ name: "town.zip", mimeType: "application/zip", buffer });
    await chooseStops(page);
    await app.drawn();
    await expect(app.board).toBeInViewport({ ratio: 0.95 });
    await app.button("Step forward").tap();
    await page.getByRole("slider", { name: "Playhead" }).fill("10");
    const row = page.getByRole("list", { name: "Due next" }).getByRole("listitem").first();
    await expect(row).toContainText("08:15");
    expect(await row.evaluate(({ scrollHeight, clientHeight }) => scrollHeight - clientHeight)).toBe(0);
  });
});
