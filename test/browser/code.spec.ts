import { once } from "node:events";
import { createServer } from "node:http";
import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";
import send from "send";
import { CORRECT, WRONG } from "../app/code/programs.ts";
import { listener, pythonReachingFor, tryToGetOut } from "./code.ts";
import { Driver, isBlue, isGreen, test } from "./driver.ts";

base.use({ contextOptions: { reducedMotion: "reduce" } });

const SLOW = { timeout: 60_000 };
const editorOf = ({ page }) => page.getByRole("textbox", { name: "Code" });
const outputOf = ({ page }) => page.getByRole("log", { name: "Output" });

async function openEditor(app, address) {
  await app.open(address);
  await app.button("Lessons").click();
  await app.button("Your code").click();
  await expect(editorOf(app)).toContainText("search(graph, start, goal)");
}

async function run(app, source, button = "Run") {
  await editorOf(app).fill(source);
  await app.button(button).click();
}

test("a program plays, prints at its steps, follows the map and gives way to an algorithm", async ({ app, page }) => {
  await openEditor(app);
  await app.button("Run").click();
  await expect(app.status).toHaveText(/^Cost 324 · .* the cheapest is 159$/);
  const picture = await app.picture();
  expect(Math.min(picture.count(isBlue), picture.count(isGreen))).toBeGreaterThan(1000);
  expect((await new AxeBuilder({ page }).include("aside").analyze()).violations).toEqual([]);

  await run(app, CORRECT.javascript.replace("delete open[u];", 'delete open[u]; console.log("<b>", u);'));
  await expect(app.status).toHaveText(/^Cost 159 · \d+ steps · \d+ expanded$/);
  await page.getByRole("slider", { name: "Playhead" }).fill("2");
  await expect(outputOf(app)).toHaveText("<b> 6,30");
  await app.choose("Compare with", "astar");
  await expect(page.getByText(/^Both pay 159, and A\* settles/)).toBeVisible();

  await run(app, "function search(graph, start) {\n  graph.neighbours(start);\n  missing();\n}");
  await expect(app.status).toContainText("Error on line 3: ReferenceError");
  await expect(page.locator(".faulty-line")).toHaveText("missing();");
  await app.choose("Algorithm", "dijkstra");
  await expect(app.status).toHaveText(/^Cost 159 .* settled$/);
});

base("recursion that is too deep is called so, whichever stack runs out first", async ({ page }) => {
  const app = new Driver(page);
  await openEditor(app);
  for (const step of ["go(node)", "graph.neighbours(node), go(node)", "[node].forEach(go)"]) {
    await run(app, `function search(graph, start) { const go = (node) => { ${step} }; go(start) }`);
    await expect(app.status).toContainText("It recursed too deep");
    await run(app, CORRECT.javascript);
    await expect(app.status).toContainText("Cost 159");
  }
});

test("on a phone the editor opens in view", async ({ app, page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await openEditor(app);
  await expect(page.getByText("function routeTo")).toBeInViewport();
});

test("keys typed in the editor stay there, and Tab leads out", async ({ app, page }) => {
  await openEditor(app);
  await app.click(3, 3);
  await app.click(9, 9);
  await editorOf(app).fill("");
  await editorOf(app).pressSequentially("r 2,.?");
  await page.keyboard.press("Escape");
  await page.keyboard.press("ControlOrMeta+a");
  for (const key of ["x", "v", "v", "z"]) await page.keyboard.press(`ControlOrMeta+${key}`);
  await expect(editorOf(app)).toHaveText("r 2,.?");
  await expect(app.status).toContainText("press space to solve");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await page.keyboard.press("Tab");
  await expect(editorOf(app)).not.toBeFocused();
});

test("Check opens a counterexample beside Dijkstra, and gives the map back", async ({ app, page }) => {
  await openEditor(app);
  await app.click(3, 3);
  await run(app, WRONG.javascript["never-lowers"], "Check");
  await expect(page.getByRole("heading", { name: "It never lowers a distance." })).toBeVisible(SLOW);
  await expect(page.getByText(/^Your code takes .* more than Dijkstra/)).toBeVisible();
  await run(app, CORRECT.javascript, "Check");
  await expect(page.getByRole("heading", { name: /It passed all \d+ cases/ })).toBeVisible(SLOW);
  await app.button("Back to my map").click();
  await expect(app.status).toHaveText("Click to place the end");
});

test("code outlasts a reload, a map and a link, whose own code waits for Run", async ({ app, page, browser }) => {
  await openEditor(app);
  await app.click(3, 3);
  await app.click(9, 9);
  await editorOf(app).fill('function search() { console.log("theirs") }');
  await app.button("Share").click();
  await expect(page).toHaveURL(/#scene=/);
  const link = page.url();
  await page.close();

  const other = new Driver(await browser.newPage({ reducedMotion: "reduce" }));
  await openEditor(other, link.split("#")[0]);
  await editorOf(other).fill("// mine");
  await other.choose("Map", "Nine nodes");
  await other.page.reload();
  await expect(editorOf(other)).toHaveText("// mine");
  await other.page.goto(link);
  await expect(editorOf(other)).toContainText("theirs");
  await other.page.reload();
  expect(await other.solve()).toContain("settled");
  await expect(other.page.locator("iframe")).toHaveCount(0);
  await other.button("Run").click();
  await expect(outputOf(other)).toHaveText("theirs");
  await other.button("Back to mine").click();
  await expect(editorOf(other)).toHaveText("// mine");
  await other.page.close();
});

test("runaway memory and a loop inside a built-in are stopped, and so is anything by Stop", async ({ app, page }) => {
  await openEditor(app);
  await run(app, "function search() {\n  for (const all = []; ; ) all.push(new ArrayBuffer(1e8));\n}");
  await expect(app.status).toContainText("ran out of memory", SLOW);
  await run(app, "function search() { while (true); }");
  await app.button("Stop").click();
  await expect(app.status).toContainText("press space to solve");
  await run(app, "function search() { Array.prototype.lastIndexOf.call({ length: 2 ** 50 }, 1) }");
  await app.button("Light theme").or(app.button("Dark theme")).click();
  await expect(app.status).toContainText("ran past its time limit", SLOW);
  await expect(page.locator("iframe")).toHaveCount(0);
  await run(app, CORRECT.javascript);
  await expect(app.status).toContainText("Cost 159");
});

// The browser logs each refusal as an error, so these do without the fixture that forbids them.
base("from a sub-path, Python is missed until it is added, then runs and can reach nothing", async ({ page }) => {
  base.slow();
  let hasPython = false;
  const host = createServer((request, response) => {
    const [, python, path] = /^\/course\/(python\/)?(.*)/.exec(request.url) ?? [];
    if (path === undefined || (python && !hasPython)) return response.writeHead(404).end();
    send(request, `/${path}`, { root: python ? "node_modules/pyodide" : "dist/page" }).pipe(response);
  });
  await once(host.listen(0, "127.0.0.1").unref(), "listening");
  const app = new Driver(page);
  await openEditor(app, `http://127.0.0.1:${host.address().port}/course/`);
  await app.choose("Language", "python");
  await run(app, CORRECT.python);
  await expect(page.getByRole("alert")).toContainText("Python is not installed");
  hasPython = true;
  await app.button("Run").click();
  await expect(app.status).toHaveText(/^Cost 159 · \d+ steps · \d+ expanded$/, SLOW);
  await expect(page.getByRole("alert")).toHaveCount(0);

  const { address, heard } = await listener();
  await run(app, pythonReachingFor(address));
  await expect(outputOf(app)).toHaveText("heapq");
  await app.choose("Language", "javascript");
  await run(app, "function search() { console.log(typeof fetch, typeof indexedDB, typeof postMessage) }");
  await expect(outputOf(app)).toHaveText("undefined undefined undefined");
  const guests = page.workers().filter((worker) => worker.url().startsWith("data:"));
  expect(guests).toHaveLength(2);
  for (const guest of guests) expect(await guest.evaluate(tryToGetOut, address)).toEqual(["arithmetic"]);
  expect(heard).toEqual([]);
  expect(await page.evaluate(tryToGetOut, address)).toEqual(expect.arrayContaining(["fetch", "database", "page"]));

  await app.choose("Language", "python");
  await run(app, 'def search(*_):\n    all = []\n    while True: all.append(b"x" * 10**8)');
  await expect(app.status).toContainText("on line 3: It ran out of memory", SLOW);
  host.close();
});
