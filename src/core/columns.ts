type Column = Uint8Array | Uint16Array | Int32Array | Uint32Array | Float64Array;

/** A copy of the column with room for `length` values. */
export function resized<Kind extends Column>(column: Kind, length: number): Kind {
  const larger = new (column.constructor as new (length: number) => Kind)(length);
  larger.set(column);
  return larger;
}

export function doubled<Kind extends Column>(column: Kind): Kind {
  return resized(column, 2 * column.length);
}

/** The column itself if it holds `length` values, or else a copy at least twice as long. */
export function withRoom<Kind extends Column>(column: Kind, length: number): Kind {
  return length <= column.length ? column : resized(column, Math.max(length, 2 * column.length));
}
