import { signal } from "@preact/signals";
import { expect, test, vi } from "vitest";
import { Programs } from "../../../src/app/features/code/programs.ts";
import { STARTERS } from "../../../src/app/features/code/starters.ts";

/** As in a browser, its records are its own keys. */
function storage() {
  return Object.create({
    getItem(key) {
      return this[key] ?? null;
    },
    setItem(key, value) {
      this[key] = value;
    },
    removeItem(key) {
      delete this[key];
    },
  });
}

function tab(local, session = storage(), onSaved = () => {}) {
  const programs = new Programs(
    signal(null),
    onSaved,
    () => session,
    () => local,
  );
  programs.choose();
  return Object.assign(programs, { reloaded: () => tab(local, session) });
}

const kept = (local) =>
  tab(local)
    .versions.value.map(({ source }) => source)
    .sort();

test("each language keeps its text, through a reload and into a new tab", () => {
  const local = storage();
  const first = tab(local);
  first.type("one");
  first.choose("python");
  expect(first.code.source).toBe(STARTERS.python);
  first.type("two");
  expect(first.reloaded().code).toEqual({ language: "python", source: "two" });
  for (const later of [first.reloaded(), tab(local)]) {
    later.choose("javascript");
    expect(later.code.source).toBe("one");
  }
});

test("two tabs overwrite nothing of each other's", () => {
  const local = storage();
  const first = tab(local);
  first.type("a");
  const second = tab(local);
  second.type("a, then b");
  first.type("a, then c");
  expect([first, second].map((one) => one.reloaded().code.source)).toEqual(["a, then c", "a, then b"]);
  expect(kept(local)).toEqual(["a, then b", "a, then c"]);
});

test("someone else's code takes the place of one's own only on show", () => {
  const local = storage();
  const programs = tab(local);
  programs.type("mine");
  programs.receive({ language: "javascript", source: "theirs\r\n" });
  expect(programs.reloaded().text).toEqual({ source: "theirs\n", isGiven: true });
  expect(tab(local).code.source).toBe("mine");
  programs.restore();
  expect(programs.text).toEqual({ source: "mine", isGiven: false });
  programs.receive({ language: "javascript", source: "theirs" });
  programs.type("theirs, mended");
  expect(kept(local)).toEqual(["mine", "theirs, mended"]);
});

test("a deleted version can be put back, and a damaged one is passed over", () => {
  const local = storage();
  local.setItem("pathfront-code x", "{");
  tab(local).type("mine");
  const programs = tab(local);
  const putBack = programs.delete(programs.versions.value[0]);
  expect(kept(local)).toEqual([]);
  putBack();
  expect(kept(local)).toEqual(["mine"]);
});

test("full storage is told of, and typing goes on", () => {
  const full = Object.assign(storage(), { setItem: () => JSON.parse("") });
  const onSaved = vi.fn();
  const programs = tab(full, full, onSaved);
  programs.type("mine");
  expect([programs.code.source, onSaved.mock.calls]).toEqual(["mine", [[false]]]);
});
