/** Items by key: those of key k are `items[first[k]]` up to `items[first[k + 1]]`, in their own order. */
export interface Buckets {
  readonly first: Int32Array;
  readonly items: Int32Array;
}

/** Sorts the indexes of `keyOf` by the keys there, which are below `keyCount`. One with a negative key is left out. */
export function bucketsOf(keyOf: Int32Array, keyCount: number): Buckets {
  const first = new Int32Array(keyCount + 1);
  for (let item = 0; item < keyOf.length; item++) if (keyOf[item] >= 0) first[keyOf[item] + 1]++;
  for (let key = 0; key < keyCount; key++) first[key + 1] += first[key];
  const items = new Int32Array(first[keyCount]);
  const next = first.slice();
  for (let item = 0; item < keyOf.length; item++) if (keyOf[item] >= 0) items[next[keyOf[item]]++] = item;
  return { first, items };
}

export function itemsIn({ first, items }: Buckets, key: number): Int32Array {
  return items.subarray(first[key], first[key + 1]);
}
