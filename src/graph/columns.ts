type Column = Uint8Array | Uint16Array | Int32Array | Float64Array;

/** The column itself if it holds `length` values, or else a copy at least twice as long. */
export function withRoom<Kind extends Column>(column: Kind, length: number): Kind {
  if (length <= column.length) return column;
  const Larger = column.constructor as new (length: number) => Kind;
  const larger = new Larger(Math.max(length, 2 * column.length));
  larger.set(column);
  return larger;
}
