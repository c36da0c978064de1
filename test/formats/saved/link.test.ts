import fc from "fast-check";
import { expect, test } from "vitest";
import { linkIn } from "../../../src/formats/io/links.ts";
import { isLink, linkFragmentOf, readLink as readLinkFile } from "../../../src/formats/saved/link.ts";
import { loadKind } from "../../../src/scene/kinds.ts";
import { file, read } from "../reading.ts";
import { anyScene } from "./scenes.ts";
import { VERSION_1_SCENES } from "./version-1-scenes.ts";

await loadKind("streets");

const readLink = (text) => readLinkFile(file(text));
const { board } = VERSION_1_SCENES;
const fragment = linkFragmentOf(board);

test("a link gives its scene back, and needs no escaping in an address", () => {
  fc.assert(
    fc.property(anyScene, (scene) => {
      const written = linkFragmentOf(scene);
      expect(written).toMatch(/^#scene=[\w-]+$/);
      expect(readLink(written).scene).toEqual(scene);
    }),
    { seed: 3 },
  );
});

test.each([
  `https://example.org/maps/?lesson=1${fragment}`,
  ` http://127.0.0.1:8000/${fragment}\n`,
  `<https://example.org/${fragment.replace(/.{70}/g, "$&\r\n")}>`,
  `https://example.org/${fragment}).`,
  `Try this one: https://example.org/${fragment} and tell me what you get`,
  `"https://example.org/${fragment}"`,
  `[my maze](https://example.org/index.html${fragment}), if you like`,
  `Hi,\n\nsee “localhost:8000/${fragment}”!\nAnn, room 12`,
  `> Look at https://example.org/${fragment.replace(/.{70}/g, "$&\n> ")}\n> Thanks again`,
])("a link reads as it was pasted: %#", async (text) => {
  expect(isLink(text)).toBe(true);
  expect((await read(text)).scene).toEqual(board);
});

test.each([
  `# from https://example.org/${fragment}\nA B\nB C`,
  `Drawn at https://example.org/${fragment}\nA B 1\nB C 2`,
  `digraph { A -> B [URL="https://example.org/${fragment}"]; B -> C }`,
])("a map that mentions a link is still that map: %#", async (text) => {
  expect((await read(text)).scene.world.names).toEqual(["A", "B", "C"]);
});

test.each([
  ["Do (https://example.org/#lesson=negative-edge) first.", "#lesson=negative-edge"],
  ["https://example.org/#level=3.", "#level=3"],
  ["'#exercise=grid-2'", "#exercise=grid-2"],
  ["#level=3\n#S.E#\n#####", undefined],
])("the link in %j is %s", (text, found) => {
  expect(linkIn(text)?.fragment).toBe(found);
});

test.each(["", "A B 4", "#####\n#S.E#", "https://example.org/", "map#scene=1.txt"])("%j is no link", (text) => {
  expect(isLink(text)).toBe(false);
  expect(() => readLink(text)).toThrow(/not a share link/);
});

test("a link cut anywhere says so", () => {
  for (let length = "#scene=".length; length < fragment.length; length++) {
    expect(() => readLink(fragment.slice(0, length))).toThrow(/cut short or damaged/);
  }
});

test("a changed letter never gives another scene", () => {
  for (let at = "#scene=".length; at < fragment.length; at++) {
    const changed = fragment.slice(0, at) + (fragment[at] === "A" ? "B" : "A") + fragment.slice(at + 1);
    let scene = board;
    try {
      scene = readLink(changed).scene;
    } catch (error) {
      expect(error.message).toMatch(/cut short or damaged/);
    }
    expect(scene).toEqual(board);
  }
});
