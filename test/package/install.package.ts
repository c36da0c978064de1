import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath, pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { PYTHON_FILES, PYTHON_PACKAGE } from "../../src/core/python-files.ts";
import { expectReleasedProgramToWork } from "../release/program.ts";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const { version } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));

const MAZE = "S#E\n.#.\n...\n";

const CONSUMER = `
import { Board, Graph, createFinder, findPath, readScene } from "pathfront";

const board = Board.fromCosts(2, 2, [1, 9, 2, 3]);
const onBoard = findPath(board, { x: 0, y: 0 }, { x: 1, y: 1 }, { algorithm: "astar" });
const graph = Graph.fromEdges([["A", "B", 4], ["B", "C", 1]], { directed: false });
const inGraph = createFinder(graph, { algorithm: "ch" }).findPath("C", "A");
const bytes = Uint8Array.from(${JSON.stringify(MAZE)}, (character) => character.charCodeAt(0));
const { map } = (await readScene([{ name: "maze.txt", bytes }])).scene;
if (onBoard.status !== "found" || inGraph.status !== "found" || !(map instanceof Board)) throw new Error("No route");

export const answers: [number, readonly string[], number] = [onBoard.cost, inGraph.path, map.width];

// @ts-expect-error: the types know which algorithms there are.
export const mistake = () => findPath(graph, "A", "C", { algorithm: "quantum" });
`;

// Neither DOM nor Node types, and the package's own declarations are checked too.
const CONSUMER_CONFIG = {
  compilerOptions: { strict: true, module: "nodenext", target: "es2022", lib: ["es2022"], types: [] },
  files: ["consumer.ts"],
};

// Vitest sets NODE_ENV to "test", with which Vite would build another page than users get.
const { NODE_ENV: _, ...env } = process.env;

async function run(cwd, command, ...args) {
  try {
    return (await promisify(execFile)(command, args, { cwd, env })).stdout;
  } catch (error) {
    throw new Error(error.message + error.stdout);
  }
}

/** The addresses of a page's links and pictures, outside its code. */
function linksIn(markdown) {
  const prose = markdown.replace(/^```.*?^```/gms, "").replace(/`[^`\n]*`/g, "");
  return Array.from(prose.matchAll(/(?:\]\(|^\[.+\]: |(?:src|href)=")([^\s)"]+)/gm), ([, address]) => address);
}

function anchorsIn(markdown) {
  const headings = Array.from(markdown.matchAll(/^#+ (.+)/gm), ([, heading]) => heading.toLowerCase());
  return headings.map((heading) => heading.replace(/[^\p{L}\p{N} _-]/gu, "").replaceAll(" ", "-"));
}

const SOURCES = {
  "npm pack": async (folder) => {
    await run(ROOT, "npm", "pack", "--pack-destination", folder);
    return join(folder, `pathfront-${version}.tgz`);
  },
  "a git URL": async () => `git+${pathToFileURL(ROOT)}#${(await run(ROOT, "git", "rev-parse", "HEAD")).trim()}`,
};

describe.each(Object.entries(SOURCES))("installed from %s", (_, sourceIn) => {
  const folder = mkdtempSync(join(tmpdir(), "pathfront-package-"));
  const command = join(folder, "node_modules", ".bin", "pathfront");

  beforeAll(async () => {
    writeFileSync(join(folder, "package.json"), JSON.stringify({ private: true, type: "module" }));
    writeFileSync(join(folder, "tsconfig.json"), JSON.stringify(CONSUMER_CONFIG));
    writeFileSync(join(folder, "consumer.ts"), CONSUMER);
    writeFileSync(join(folder, "maze.txt"), MAZE);
    await run(folder, "npm", "install", "--no-audit", "--no-fund", "--prefer-offline", await sourceIn(folder));
  });

  afterAll(() => rmSync(folder, { recursive: true, force: true }));

  test("it solves maps by import, with types", async () => {
    await run(folder, join(ROOT, "node_modules", ".bin", "tsc"));
    const script = 'console.log(JSON.stringify((await import("./consumer.js")).answers))';
    const answers = await run(folder, process.execPath, "--input-type=module", "--eval", script);
    expect(JSON.parse(answers)).toEqual([5, ["C", "B", "A"], 3]);
  });

  test("a program written against the types of 1.0 type-checks and passes", () => expectReleasedProgramToWork(folder));

  test("every relative link and picture of the manual leads somewhere", () => {
    const installed = join(folder, "node_modules", "pathfront");
    const pages = ["README.md", ...readdirSync(join(ROOT, "docs")).map((name) => join("docs", name))];
    const links = pages.flatMap((page) =>
      linksIn(readFileSync(join(installed, page), "utf8")).map((link) => [page, link]),
    );
    expect(links).toContainEqual(["README.md", "assets/search.gif"]);
    const broken = links.filter(([page, link]) => {
      if (URL.canParse(link)) return false;
      const [path, anchor] = decodeURI(link).split("#");
      const target = join(installed, path ? join(dirname(page), path) : page);
      return !existsSync(target) || (anchor && !anchorsIn(readFileSync(target, "utf8")).includes(anchor));
    });
    expect(broken).toEqual([]);
  });

  test("it does not bring PixiJS", () => {
    expect(existsSync(join(folder, "node_modules", "pixi.js"))).toBe(false);
  });

  test("it brings no Python, and serves it once that is installed beside it", async () => {
    const python = ["pyodide", "pathfront/dist/page/python"].filter((path) =>
      existsSync(join(folder, "node_modules", path)),
    );
    expect(python).toEqual([]);
    const served = async () => {
      const server = spawn(command, ["--port", "0", "--no-open"], { cwd: folder });
      onTestFinished(() => server.kill());
      const [line] = await once(createInterface(server.stdout), "line");
      const head = (name) => fetch(`${line.match(/http:\S+/)}python/${name}`, { method: "HEAD" });
      return new Set(await Promise.all(PYTHON_FILES.map(async (name) => (await head(name)).status)));
    };
    expect(await served()).toEqual(new Set([404]));
    await run(folder, "npm", "install", "--no-audit", "--no-fund", "--prefer-offline", PYTHON_PACKAGE);
    expect(await served()).toEqual(new Set([200]));
  });

  test("it solves a map by command", async () => {
    expect(await run(folder, command, "--version")).toBe(`${version}\n`);
    expect(JSON.parse(await run(folder, command, "solve", "maze.txt", "--json"))).toMatchObject({ cost: 6 });
  });

  test("it serves the sandbox", async () => {
    const server = spawn(command, ["maze.txt", "--port", "0", "--no-open"], { cwd: folder });
    onTestFinished(() => server.kill());
    const [line] = await once(createInterface(server.stdout), "line");
    const [address] = line.match(/http:\S+/);
    const html = await (await fetch(address)).text();
    expect(html).toContain('<meta name="pathfront-scene" content="given-scene.json">');
    expect((await (await fetch(`${address}given-scene.json`)).json()).end).toEqual({ x: 2, y: 0 });
    const assets = Array.from(html.matchAll(/(?:src|href)="(\.\/[^"]+)"/g), ([, path]) => path);
    expect(assets).toContainEqual(expect.stringMatching(/\.js$/));
    for (const path of assets) expect((await fetch(new URL(path, address))).status, path).toBe(200);
  });
});
