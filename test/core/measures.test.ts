import { expect, test } from "vitest";
import { measured } from "../../src/core/measures.ts";

test.each([
  [0, "m", "0 m"],
  [4.26, "m", "4.3 m"],
  [999.4, "m", "999 m"],
  [999.6, "m", "1 km"],
  [1683.26, "m", "1.68 km"],
  [59.6, "s", "1 min"],
  [252, "s", "4 min 12 s"],
  [3599.7, "s", "1 h"],
  [3900, "s", "1 h 5 min"],
  [Infinity, "s", "∞"],
])("%d %s is said as %s", (value, symbol, words) => expect(measured(value, symbol)).toBe(words));
