import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { readLink } from "../../../src/formats/saved/link.ts";
import { readSceneFile } from "../../../src/formats/saved/scene-file.ts";
import { ROAD_CLASSES } from "../../../src/graph/lists.ts";
import { VERSION_1_SCENES } from "./version-1-scenes.ts";

// People keep files and links. If one of these fails, change the reader and never the fixture.
const fixture = (name) => new Uint8Array(readFileSync(new URL(`../../fixtures/version-1/${name}`, import.meta.url)));

describe.each(Object.entries(VERSION_1_SCENES))("the version 1 %s", (name, scene) => {
  test("opens from its file", () => {
    expect(readSceneFile({ name, bytes: fixture(`${name}.json`) }).scene).toEqual(scene);
  });

  test("opens from its link", () => {
    expect(readLink({ name, bytes: fixture(`${name}.link.txt`) }).scene).toEqual(scene);
  });

  test("opens from its autosave", () => {
    expect(readSceneFile({ name, bytes: fixture(`${name}.autosave.gz`) }).scene).toEqual(scene);
  });
});

test("road classes keep the numbers that version 1 gave them", () => {
  expect(ROAD_CLASSES.slice(0, 7)).toEqual([
    "motorway",
    "primary",
    "secondary",
    "tertiary",
    "street",
    "service",
    "path",
  ]);
});
