import fc from "fast-check";
import { expect, test } from "vitest";
import { numberIn } from "../../src/formats/io/numbers.ts";

test("a number is never rounded otherwise than the language rounds it", () => {
  const decimals = fc.stringMatching(/^-?\d{1,9}(\.\d{1,12})?$/);
  const printed = fc.double({ noNaN: true, noDefaultInfinity: true }).map(String);
  fc.assert(
    fc.property(fc.oneof(decimals, printed), (text) => {
      expect(numberIn(text)).toBe(Number(text));
      if (text.includes(".")) expect(numberIn(text.replace(".", ","))).toBe(Number(text));
    }),
    { seed: 2, numRuns: 1000 },
  );
});

test.each(["", ".", "-", "1.2.3", "0x1f", "1e999", "Infinity", "4 km", "1,2,3"])("%j is no number", (text) => {
  expect(numberIn(text)).toBeNaN();
});
