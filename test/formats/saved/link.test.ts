import fc from "fast-check";
import { expect, test } from "vitest";
import { isLink, linkFragmentOf, readLink } from "../../../src/formats/saved/link.ts";
import { anyScene } from "./scenes.ts";
import { VERSION_1_SCENES } from "./version-1-scenes.ts";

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
])("a link reads as it was pasted: %#", (text) => {
  expect(isLink(text)).toBe(true);
  expect(readLink(text).scene).toEqual(board);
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
