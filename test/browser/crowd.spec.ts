import { expect } from "@playwright/test";
import { test } from "./driver.ts";

// Paused, a crowd draws the same picture each time, and spares the software renderer.
test.use({ reducedMotion: "reduce" });

const isPink = ([r, g, b]) => r > 190 && b > 150 && g < r - 50;
const STREAMS = { width: 144, height: 104 };

async function openStreams(app) {
  app.size = STREAMS;
  await app.open("./#crowd=streams");
  await expect(app.status).toHaveText("10,000 units head for 1 goal");
}

test("a crowd is reached from Lessons, turns at a wall, and comes back from a reload and a link", async ({
  app,
  page,
  browser,
}) => {
  await app.open();
  await app.click(4, 33);
  await app.button("Lessons").click();
  await app.button("Crowd").click();
  await expect(app.status).toHaveText("10,000 units head for 1 goal");
  expect((await app.picture()).count(isPink)).toBeGreaterThan(1000);
  app.size = STREAMS;
  await app.drag([129, 49], [135, 49], [135, 55], [129, 55], [129, 49]);
  await expect(app.status).toContainText(/Repaired [\d,]+ of 14,976 cells · 5 spawn points cut off · [\d,]+ walled in/);
  await page.getByRole("checkbox", { name: "Show the field as arrows" }).check();
  await app.button("Leave the crowd").click();
  await expect(app.status).toHaveText("Click to place the end");
  await app.button("Undo").click();
  await expect(app.status).toContainText("5 spawn points cut off");

  await page.reload();
  await expect(app.status).toContainText("5 spawn points cut off");
  await app.button("Share").click();
  await expect(page).toHaveURL(/#scene=/);
  const friend = await browser.newPage({ reducedMotion: "reduce" });
  await friend.goto(page.url());
  await expect(friend.getByRole("status")).toContainText("5 spawn points cut off");
  await expect(friend.getByRole("checkbox", { name: "Show the field as arrows" })).toBeChecked();
  await friend.close();
});

test("space plays and pauses, nothing is drawn in a pause, and the units outlast a lost context", async ({
  app,
  page,
}) => {
  await openStreams(app);
  await page.keyboard.press("Space");
  await expect(page.locator(".simulation .figures")).toContainText(/Arrived[1-9]/);
  await page.keyboard.press("Space");
  await expect(app.button("Play")).toBeVisible();
  await app.board.blur();
  const before = await app.picture();
  const framesAskedFor = await page.evaluate(async () => {
    const request = requestAnimationFrame;
    let count = 0;
    window.requestAnimationFrame = (callback) => ++count && request(callback);
    for (let frame = 0; frame < 10; frame++) await new Promise(request);
    return count;
  });
  expect(framesAskedFor).toBe(0);
  for (let round = 0; round < 2; round++) {
    await app.loseAndRestoreContext();
    expect(Buffer.compare((await app.picture()).data, before.data)).toBe(0);
  }
});

test("without WebGL the units are still drawn", async ({ app }) => {
  await app.disableWebGL();
  await openStreams(app);
  await app.button("Dismiss").click();
  expect((await app.picture()).count(isPink)).toBeGreaterThan(1000);
});

test("the explorer drives across the board that is open, by keyboard alone", async ({ app, page }) => {
  await app.open();
  await app.drag([22, 15], [22, 25]);
  await app.button("Lessons").click();
  await app.button("Drive on this board").press("Enter");
  await expect(app.status).toHaveText("Click to place the robot");
  await expect(app.board).toBeFocused();
  for (const key of ["Control+ArrowLeft", "Enter", "Control+ArrowRight", "Control+ArrowRight", "Enter", "Space"]) {
    await page.keyboard.press(key);
  }
  await app.choose("Speed", "4");
  await expect(app.status).toContainText(/^Arrived · Cost \d+ · \d+ steps · [1-9]\d* repairs?$/);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test("a finger walls in the goal, as one undo step", async ({ app, page }) => {
    await openStreams(app);
    const session = await page.context().newCDPSession(page);
    const touch = async (type, cell) => {
      const [x, y] = await app.cell(...cell);
      await session.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x, y }] });
    };
    await touch("touchStart", [110, 52]);
    for (const cell of [
      [110, 0],
      [110, 103],
    ])
      await touch("touchMove", cell);
    await touch("touchEnd", [110, 103]);
    await expect(app.status).toContainText("5 spawn points cut off");
    await app.button("Undo").tap();
    await expect(app.status).toHaveText(/^Repaired [\d,]+ of 14,976 cells$/);
  });
});
