import { SaxesParser } from "saxes";
import { expect, test } from "vitest";
import { figureRefusal, SVG, TIKZ, writeFigure } from "../../../src/app/features/export/figures.ts";
import { PAPER } from "../../../src/app/view/figure/figure.ts";
import { laidOut } from "../../../src/graph/layout.ts";
import { romania } from "../../../src/graph/samples.ts";
import { Graph } from "../../../src/index.ts";
import { loadKind } from "../../../src/scene/kinds.ts";
import { generateCity } from "../../../src/streets/city.ts";
import { sceneFor } from "../explain/recorded.ts";
import { boardScene, play } from "../harness.ts";

await loadKind("streets");

async function solved(scene, step = Infinity) {
  const { sandbox, answer } = play(scene);
  sandbox.solve();
  await answer();
  sandbox.search.playback.seek(step);
  return sandbox;
}

/** Throws unless the file is well-formed. */
function parsed(sandbox) {
  const [texts, tags] = [[], []];
  const parser = new SaxesParser();
  parser.on("opentag", (tag) => tags.push(tag));
  parser.on("text", (text) => tags.at(-1).name === "text" && text.trim() && texts.push(text));
  parser.write(writeFigure(sandbox, SVG).text).close();
  return {
    texts,
    tags,
    drawnIn: (colour) => tags.filter(({ name, attributes }) => name === "path" && attributes.stroke === colour),
  };
}

test("the picture is that of the playhead's step", async () => {
  const scene = sceneFor(romania(), { algorithm: "astar", end: 1 });
  const [early, last] = [parsed(await solved(scene, 5)), parsed(await solved(scene))];
  expect(early.texts).toEqual(expect.arrayContaining(["Arad", "0 + 366", "140 + 253", "h 176", "211"]));
  expect([early.texts.includes("418 + 0"), last.texts.includes("418 + 0")]).toEqual([false, true]);
  expect([early.drawnIn(PAPER.route).length, last.drawnIn(PAPER.route)[0].attributes.d.match(/M/g).length]).toEqual([
    0, 4,
  ]);
});

test("portals are drawn with their costs, and a smoothed route does not cross the wall that it jumps", async () => {
  const bare = boardScene("S..#...", "...#...", "...#..E");
  const portals = [
    { from: 9, to: 11, cost: 0.25 },
    { from: 6, to: 14, cost: 77 },
  ];
  const scene = { ...bare, world: { ...bare.world, portals }, options: { ...bare.options, smooth: true } };
  const sandbox = await solved(scene);
  const { texts, drawnIn } = parsed(sandbox);
  const linesIn = (colour) => drawnIn(colour).map(({ attributes }) => attributes.d.match(/M/g).length);
  expect(texts).toEqual(expect.arrayContaining(["0.25", "77"]));
  expect([PAPER.route, PAPER.portal, PAPER.smoothed].map(linesIn)).toEqual([[6, 1], [1], [2]]);
  expect(writeFigure(sandbox, TIKZ).text).toContain("dashed");
});

test("names stay text in both formats", () => {
  const names = ["a_b", "50%", "\\x", "Zürich", "<b>x</b>", "{$#&^~}", "a--b", "東"];
  const { lists } = Graph.fromEdges(names.map((name) => [name, "bell\u0007\n", 1]));
  const { sandbox } = play({ ...sceneFor(laidOut(lists)), name: "</title>\n\\input{x}" });
  const { texts, tags } = parsed(sandbox);
  expect(texts).toEqual(expect.arrayContaining(names));
  expect(new Set(tags.map(({ name }) => name))).toEqual(new Set(["svg", "title", "rect", "path", "circle", "text"]));
  const { text, warnings } = writeFigure(sandbox, TIKZ);
  expect(Array.from(text.matchAll(/\\bfseries (.*)\};/g), ([, name]) => name)).toEqual([
    "a\\_b",
    "bell ",
    "50\\%",
    "\\textbackslash{}x",
    "Zürich",
    "\\textless{}b\\textgreater{}x\\textless{}/b\\textgreater{}",
    "\\{\\$\\#\\&\\textasciicircum{}\\textasciitilde{}\\}",
    "a-{}-b",
    "東",
  ]);
  expect(text.split("\n", 1)).toEqual(["% </title> \\input{x}"]);
  expect([text.includes("\\DeclareUnicodeCharacter{6771}"), warnings]).toEqual([
    true,
    [expect.stringContaining("lacks 東")],
  ]);
});

test.each([
  [4, 4],
  [6, 6],
])("with %i moves a wall has %i corners", async (moves, corners) => {
  const scene = boardScene("S#3", "12E");
  const { tags, texts } = parsed(await solved({ ...scene, world: { ...scene.world, moves } }));
  const wall = tags.find(({ attributes }) => attributes.fill === PAPER.wall);
  expect(wall.attributes.d.split(" ")).toHaveLength(2 * corners);
  expect(texts).toContain("4");
});

test("streets carry their credit", () => {
  const city = generateCity(300, 1);
  const { sandbox } = play(sceneFor({ ...city, streets: { ...city.streets, source: "openstreetmap" } }));
  expect(parsed(sandbox).texts).toEqual([expect.stringContaining("OpenStreetMap")]);
});

test("too much in view is refused, and zooming in gives a part, which is said", () => {
  const { sandbox } = play(boardScene(...Array(101).fill(".".repeat(100))));
  expect([SVG, TIKZ].map((format) => figureRefusal(sandbox, format))).toEqual([
    null,
    "Takes up to 10,000 cells. Zoom in to fewer.",
  ]);
  sandbox.camera.zoom(3);
  expect(figureRefusal(sandbox, TIKZ)).toBeNull();
  expect(writeFigure(sandbox, TIKZ).warnings).toContain("It shows only the part of the map that is in view.");
});
