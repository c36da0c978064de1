import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path/posix";
import { expect, test } from "vitest";
import { FEATURES } from "../../src/app/features/catalogue.ts";

const ROOT = "src/app/features";
const FOLDERS = readdirSync(ROOT).filter((name) => !name.includes("."));

/** Packages by name, and files by their path from the repository's root. */
function importsOf(file, { withTypes }) {
  const text = readFileSync(file, "utf8");
  const code = withTypes ? text : text.replace(/^import type [^;]*;/gm, "");
  const names = Array.from(code.matchAll(/(?:from |import\(|^import )"([^"\s]+)"[;)]/gm), ([, name]) => name);
  return names.map((name) => (name.startsWith(".") ? join(dirname(file), name) : name));
}

test("every folder has a row", () => {
  expect(Object.keys(FEATURES).sort()).toEqual(FOLDERS.sort());
});

test.each(Object.keys(FEATURES))("%s imports just the features that it needs, which come before it", (folder) => {
  const { needs = [] } = FEATURES[folder];
  const imported = readdirSync(join(ROOT, folder), { recursive: true })
    .filter((name) => name.includes("."))
    .flatMap((name) => importsOf(join(ROOT, folder, name), { withTypes: true }))
    .flatMap((path) => (path.startsWith(ROOT) ? path.split("/")[3] : []));
  expect(new Set([folder, ...imported])).toEqual(new Set([folder, ...needs]));
  const rows = Object.keys(FEATURES);
  expect(rows.slice(0, rows.indexOf(folder))).toEqual(expect.arrayContaining(needs));
});

test("nothing that a worker loads leads to Preact or PixiJS", () => {
  const withJobs = FOLDERS.filter((folder) => readdirSync(join(ROOT, folder)).includes("jobs.ts"));
  const loaded = new Set(["src/app/worker/worker.ts", ...withJobs.map((folder) => join(ROOT, folder, "jobs.ts"))]);
  for (const file of loaded) {
    if (file.startsWith("src/")) for (const next of importsOf(file, { withTypes: false })) loaded.add(next);
  }
  expect(loaded).toContain("fflate");
  expect([...loaded].filter((name) => /preact|pixi/.test(name))).toEqual([]);
});
