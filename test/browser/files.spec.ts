import { existsSync, readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { decode, encode } from "fast-png";
import { readScene } from "../../src/index.ts";
import { Driver, isGreen, test } from "./driver.ts";
import { DATA, exported, give, mapName, NO_DATA, openText, settings } from "./files.ts";

const MAZE = "S..#.\n.#.#.\n.#..E\n";
const fixture = (name) => readFileSync(`test/fixtures/version-1/${name}`);

async function expectAccessible(page) {
  expect((await new AxeBuilder({ page }).analyze()).violations.map(({ id, nodes }) => [id, nodes[0].html])).toEqual([]);
}

test("drops, bad files, questions and pastes", async ({ app, page }) => {
  await app.open();
  await expect(page.locator(".notice")).toHaveCount(0);
  await give(page, "drop", { name: "maze.txt", text: MAZE });
  await expect(mapName(page)).toHaveValue("maze");
  expect(await app.solve()).toContain("Cost 6 ");

  await openText(page, "bad.map", "type octile\nheight 2\nwidth 2\nmap\n..\n.?\n");
  await expect(page.getByRole("alert")).toContainText('bad.map, line 6: "?" in column 2');
  await expect(app.status).toContainText("Cost 6 ");

  for (const answer of ["Close", "1 is a wall"]) {
    await openText(page, "bits.csv", "0,0,0,0\n0,1,1,0\n0,0,0,0\n");
    await expect(page.getByRole("dialog")).toContainText("bits.csv");
    await app.button(answer).click();
  }
  await expect(mapName(page)).toHaveValue("bits");
  await expect(page.getByRole("alert")).toHaveCount(0);

  await give(page, "paste", { text: "from,to,cost\nA,B,4\n" });
  await expect(mapName(page)).toHaveValue("Pasted text");
  await settings(page);
  await expect(page.getByRole("list", { name: "How the file was read" })).toContainText("directed");
  expect(await give(page, "paste", { text: MAZE }, "textarea")).toBe("left alone");
});

test("a shared link opens in a fresh profile, and leaves the address at the first edit", async ({
  app,
  page,
  browser,
}) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.open();
  await app.click(2, 2);
  await app.click(30, 25);
  const outcome = await app.solve();
  await app.button("Share").click();
  await expect(page.locator(".notice")).toContainText(/Link copied.*this machine only/);
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(page.url()).toBe(link);
  await app.choose("Algorithm", "astar");
  await expect(page).not.toHaveURL(/#/);

  const other = new Driver(await browser.newPage());
  await other.open(link);
  await expect(other.status).toContainText("press space");
  expect(await other.solve()).toBe(outcome);
  await other.page.goto(link.slice(0, -20));
  await expect(other.page.getByRole("alert")).toContainText("cut short or damaged");
  await other.page.close();
});

test("a reload straight after an edit keeps it, and a link destroys nothing", async ({ app, page }) => {
  await app.open();
  await app.click(2, 2);
  await app.click(30, 25);
  await page.reload();
  await expect(app.status).toContainText("press space");

  await page.goto(`./${/#.*/.exec(fixture("graph.link.txt"))[0]}`);
  await expect(mapName(page)).toHaveValue(JSON.parse(fixture("graph.json")).name);
  await app.choose("Algorithm", "bellman-ford");
  await page.getByText(/^Earlier work/).waitFor();
  await page.reload();
  await expect(page.getByRole("combobox", { name: "Algorithm" })).toHaveValue("bellman-ford");
  await page.getByText(/^Earlier work/).click();
  await page
    .getByRole("listitem")
    .filter({ hasText: "Terrain" })
    .getByRole("button", { name: "Restore" })
    .first()
    .click();
  await expect(mapName(page)).toHaveValue("Terrain");
  await expect(app.status).toContainText("press space");
});

test("a version 1 autosave opens", async ({ app, page }) => {
  await app.open();
  await page.evaluate(
    (bytes) =>
      new Promise((done) => {
        indexedDB.open("pathfront").onsuccess = ({ target }) => {
          const saved = { name: "Old", savedAt: 1, worked: true, notes: [], file: new Blob([new Uint8Array(bytes)]) };
          const transaction = target.result.transaction("scenes", "readwrite");
          transaction.objectStore("scenes").put(saved, "tab work");
          transaction.oncomplete = () => done(null);
        };
      }),
    [...fixture("board.autosave.gz")],
  );
  await page.reload();
  await expect(mapName(page)).toHaveValue(JSON.parse(fixture("board.json")).name);
});

test("blocked storage and a refused clipboard are said, and the page works on", async ({ app, page }) => {
  await page.addInitScript(() => {
    const refuse = () => {
      throw new DOMException("Denied", "SecurityError");
    };
    for (const name of ["indexedDB", "sessionStorage", "localStorage"])
      Object.defineProperty(window, name, { get: refuse });
    navigator.clipboard.writeText = refuse;
  });
  await app.open();
  await expect(page.getByRole("alert")).toContainText("storage is blocked");
  await openText(page, "maze.txt", MAZE);
  await expect(mapName(page)).toHaveValue("maze");
  expect(await app.solve()).toContain("Cost 6 ");
  await app.button("Share").click();
  await expect(page.getByRole("alert")).toContainText(["storage is blocked", "copy the link from the address bar"]);
  await expect(page).toHaveURL(/#scene=/);
});

test("the command's file opens, and a reload keeps the edits to it", async ({ app, page, baseURL }) => {
  const map = { kind: "board", width: 3, height: 1, ground: [1, 1, 1] };
  let name = "First";
  await page.route("**/given-scene.json", (route) =>
    route.fulfill({ json: { format: "pathfront-scene", version: 1, name, map } }),
  );
  const tag = '<meta name="pathfront-scene" content="given-scene.json">';
  const body = readFileSync("dist/page/index.html", "utf8").replace("</head>", `${tag}</head>`);
  await page.route(baseURL, (route) => route.fulfill({ body, contentType: "text/html" }));
  await app.open();
  await expect(mapName(page)).toHaveValue("First");
  app.size = map;
  await app.click(0, 0);
  await expect(app.status).toContainText("place the end");
  await page.reload({ waitUntil: "networkidle" });
  await expect(app.status).toContainText("place the end");
  name = "Second";
  await page.reload();
  await expect(mapName(page)).toHaveValue("Second");
});

test("every export holds the answer, and awkward names stay text", async ({ app, page }) => {
  const names = ["__proto__", "<b>x</b>", "=1+1", "Zürich"];
  const edges = { from: [0, 1, 2, 0], to: [1, 2, 3, 3], cost: [1, 2, 3, 9] };
  const map = { kind: "graph", directed: true, nodes: { name: names }, edges };
  const scene = { format: "pathfront-scene", version: 1, name: "<i>a/b</i>", start: names[0], end: names[3], map };
  await app.open();
  await openText(page, "names.json", JSON.stringify(scene));
  await expect(mapName(page)).toHaveValue(scene.name);
  await app.button("Export").click();
  await expect(app.button("Route, CSV")).toBeDisabled();
  await expect(app.button("Route, CSV")).toHaveAccessibleDescription("Needs a search on show.");
  await expectAccessible(page);
  await app.button("Close").click();
  await app.solve();
  const text = async (label) => String((await exported(app, label)).bytes);

  expect(await text("Route, CSV")).toContain(`1,<b>x</b>,1\r\n2,"'=1+1",3\r\n3,Zürich,6`);
  expect(JSON.parse(await text("Route, JSON"))).toMatchObject({ cost: 6, path: names });
  expect(await text("Distance table, CSV")).toContain(`Zürich,6,"'=1+1"`);
  expect(JSON.parse(await text("Distance table, JSON"))[3]).toEqual({ node: "Zürich", distance: 6, from: "=1+1" });
  const worksheet = await text("Step by step, MD");
  expect(worksheet).toMatch(/\| Step \|.*Zürich/);
  expect(worksheet).not.toContain("<b>");
  for (const [label, name] of [
    ["Scene file, JSON", "i-a-b-i.json"],
    ["Graphviz DOT, DOT", "i-a-b-i.dot"],
  ]) {
    const file = await exported(app, label);
    expect([file.name, (await readScene([file])).scene.map.names]).toEqual([name, names]);
  }
  await expect(page.getByRole("alert")).toContainText("The start and the end are not kept.");
});

test("the PNG shows the route, and the GIF ends on it", async ({ app, page }) => {
  await app.open();
  await openText(page, "maze.txt", MAZE);
  await expect(mapName(page)).toHaveValue("maze");
  await app.solve();
  const png = decode((await exported(app, "The view, PNG")).bytes);
  expect(png.width).toBe(Math.round((await app.board.boundingBox()).width));
  const greens = (data) => data.filter((_, at) => at % 4 === 0 && isGreen(data.subarray(at, at + 3))).length;

  const gif = await exported(app, "The search, animated, GIF");
  const { frames, hold, ends } = await page.evaluate(
    async (data) => {
      const decoder = new ImageDecoder({ data: new Uint8Array(data), type: "image/gif" });
      await decoder.tracks.ready;
      const frames = decoder.tracks.selectedTrack.frameCount;
      const ends = [];
      let hold = 0;
      for (const frameIndex of [0, frames - 1]) {
        const { image } = await decoder.decode({ frameIndex });
        const context = new OffscreenCanvas(200, 120).getContext("2d");
        context.drawImage(image, 0, 0, 200, 120);
        ends.push(context.getImageData(0, 0, 200, 120).data);
        hold = image.duration / 1000;
        image.close();
      }
      return { frames, hold, ends };
    },
    [...gif.bytes],
  );
  const [first, last] = ends.map(greens);
  expect(frames).toBeGreaterThan(15);
  expect(hold).toBe(2500);
  expect(last).toBeGreaterThan(first + 200);
  expect(greens(png.data)).toBeGreaterThan(last);
  await expect(app.status).toContainText("Cost 6 ");
});

test("a sample robot map takes a radius, in the dark theme on a phone", async ({ app, page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await page.setViewportSize({ width: 390, height: 844 });
  await app.open();
  await page.getByRole("combobox", { name: /try a sample/ }).selectOption("Robot map (ROS)");
  await expect(mapName(page)).toHaveValue("warehouse");
  app.size = { width: 200, height: 130 };
  await app.board.scrollIntoViewIfNeeded();
  await app.click(4, 60);
  await page.getByLabel("Radius in metres").fill("0.5");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toContainText("no longer fits at the start");
  await expectAccessible(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
});

test("den520d is solved at a scenario's published cost", async ({ app, page }) => {
  test.skip(!existsSync(DATA), NO_DATA);
  const path = `${DATA}/movingai/den520d.map`;
  await app.open();
  await page.getByLabel("Open", { exact: true }).setInputFiles(path);
  await expect(mapName(page)).toHaveValue("den520d");
  await page.getByLabel("Open", { exact: true }).setInputFiles(`${path}.scen`);
  await page.getByRole("combobox", { name: /^Of \d+ queries/ }).selectOption("800");
  await app.choose("Query", "869");
  const published = (await readFile(`${path}.scen`, "utf8")).split("\n")[870].split("\t").at(-1);
  await expect(page.getByText("Published length")).toContainText(published);
  expect(Number(/Cost ([\d.]+)/.exec(await app.solve())[1])).toBeCloseTo(Number(published), 1);
  await expect(page.getByText("Published length")).toBeInViewport();
});

test("a maze with grey walls is offered as one, a scenario for another map warns, and a link opens from a sentence", async ({
  app,
  page,
}) => {
  await app.open();
  const notice = page.locator(".notice:not(.progress)");
  const inks = { "#": [34, 34, 34], ".": [255, 255, 255], S: [0, 160, 0], E: [220, 0, 0] };
  const data = Uint8Array.from([..."S#E.#..#...."].flatMap((cell) => inks[cell]));
  await openText(page, "grey.png", encode({ width: 3, height: 4, data, channels: 3 }));
  await expect(notice).toContainText("mostly two tones");
  await expect(notice).not.toContainText("--");
  await app.button("Read as a maze").click();
  await expect(notice).toContainText("a maze with dark walls");
  expect(await app.solve()).toContain("Cost 8 ");

  await give(page, "drop", { name: "a.scen", text: "version 1\n0\tarena.map\t3\t4\t0\t0\t2\t0\t2\n" });
  await expect(notice).toContainText('made for "arena.map", but this map is "grey"');

  await give(page, "paste", { text: "Try this (https://example.org/#lesson=negative-edge)." });
  await expect(page).toHaveURL(/#lesson=negative-edge$/);
});
