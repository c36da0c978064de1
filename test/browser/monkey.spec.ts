import { expect } from "@playwright/test";
import { randomInteger, seededRandom } from "../../src/core/random.ts";
import { findPath, readScene } from "../../src/index.ts";
import { test } from "./driver.ts";

const KEYS = [
  "Space",
  "Space",
  "Escape",
  "Enter",
  "ArrowUp",
  "Shift+ArrowLeft",
  "Control+z",
  "Control+y",
  ...".,1234+-0r",
];
const MAPS = ["Terrain", "Rooms", "Nine nodes", "Negative edge", "Random graph", "Caves"];

test.use({ viewport: { width: 1000, height: 600 } });

test("a monkey raises no error, and afterwards the answer on show is the library's", async ({ app, page }) => {
  await app.open();
  const random = seededRandom(11);
  const pick = (choices) => choices[randomInteger(random, 0, choices.length - 1)];
  const box = await app.board.boundingBox();
  const anywhere = () => [box.x + box.width * (0.2 + 0.6 * random()), box.y + box.height * (0.15 + 0.55 * random())];
  const click = () => page.mouse.click(...anywhere());
  const press = () => app.board.press(pick(KEYS));
  const drag = async () => {
    await page.mouse.move(...anywhere());
    await page.mouse.down();
    await page.mouse.move(...anywhere());
    await page.mouse.up();
  };
  const choose = (name) => async () => {
    const select = page.getByRole("combobox", { name, exact: true });
    const values = await select.locator("option:enabled").evaluateAll((options) => options.map(({ value }) => value));
    await select.selectOption(pick(values.filter((value) => value !== "floyd-warshall")));
  };
  const control = async () => {
    const buttons = page.locator(".toolbar button, .transport button, .tabs button");
    await buttons.nth(randomInteger(random, 0, (await buttons.count()) - 1)).click({ force: true });
  };
  const acts = [click, click, click, click, press, press, press, drag, drag, control, control];
  acts.push(choose("Algorithm"), choose("Compare with"), () => page.mouse.wheel(0, 400 * random() - 250));
  for (const map of MAPS) {
    await app.choose("Map", map);
    for (let act = 0; act < 22; act++) await pick(acts)();
  }

  await app.choose("Compare with", "");
  await app.choose("Algorithm", "dijkstra");
  await app.board.press("0");
  while (/place the/.test(await app.status.innerText())) await click();
  const shown = await app.solve();
  await app.button("Share").click();
  await expect(page).toHaveURL(/#scene=/);
  const { scene } = await readScene([{ name: "link", bytes: Buffer.from(page.url()) }]);
  const { cost } = findPath(scene.map, scene.start, scene.end);
  expect(shown).toContain(cost === undefined ? "No route" : `Cost ${cost} `);
});

test("memory stays level over 200 changes of map", async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.setViewportSize({ width: 320, height: 400 });
  await page.addInitScript(() => {
    window.live = new Set();
    const gl = WebGL2RenderingContext.prototype;
    for (const kind of ["Texture", "Buffer", "VertexArray", "Program"]) {
      const [create, remove] = [gl[`create${kind}`], gl[`delete${kind}`]];
      gl[`create${kind}`] = function () {
        const made = create.call(this);
        window.live.add(made);
        return made;
      };
      gl[`delete${kind}`] = function (made) {
        window.live.delete(made);
        remove.call(this, made);
      };
    }
  });
  await app.open();
  const session = await page.context().newCDPSession(page);
  const useAfter = async (changes) => {
    await page.evaluate(async (count) => {
      const [select, board, status] = ["header select", "[role=application]", "[role=status]"].map((it) =>
        document.querySelector(it),
      );
      const press = (key) => board.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
      const until = async (pattern) => {
        do await new Promise(requestAnimationFrame);
        while (!pattern.test(status.textContent));
      };
      for (let change = 0; change < count; change++) {
        ["Enter", "ArrowRight", "Enter", " "].forEach(press);
        await until(/Cost/);
        select.value = ["Random graph", "Terrain"][change % 2];
        select.dispatchEvent(new Event("change"));
        await until(/place the start/);
      }
    }, changes);
    await app.drawn();
    await session.send("HeapProfiler.collectGarbage");
    const { usedSize } = await session.send("Runtime.getHeapUsage");
    return { megabytes: usedSize / 2 ** 20, objects: await page.evaluate(() => window.live.size) };
  };
  const before = await useAfter(30);
  const after = await useAfter(200);
  expect(after.objects).toBe(before.objects);
  // Undo keeps the last 200 scenes.
  expect(after.megabytes - before.megabytes).toBeLessThan(4);
});
