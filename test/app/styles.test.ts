import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";

// A sheet stays once its feature has loaded, so it would restyle another's class of the same name.
test("no two folders style one class at the top of their sheets", () => {
  const sheets = readdirSync("src/app", { recursive: true }).filter((path) => path.endsWith(".css"));
  const claims = sheets.flatMap((path) => {
    const names = readFileSync(join("src/app", path), "utf8").match(/^\.[\w-]+(?= \{|,)/gm) ?? [];
    return names.map((name) => ({ name, folder: dirname(path) }));
  });
  expect(claims.length).toBeGreaterThan(50);
  const shared = claims.filter((one) => claims.some(({ name, folder }) => name === one.name && folder !== one.folder));
  expect(shared).toEqual([]);
});
