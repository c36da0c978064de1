const BATCH_LENGTH = 65_536;

/** Stands for a list that is too long to hold: `mapped` makes each item only when it is wanted. */
export function* mapped<From, To>(items: Iterable<From>, convert: (item: From) => To): Generator<To> {
  for (const item of items) yield convert(item);
}

/** What `JSON.stringify` gives, in parts, with an iterable that is no array written as a list. */
export function* jsonParts(value: unknown): Generator<string> {
  if (typeof value !== "object" || value === null) yield JSON.stringify(value);
  else if (Symbol.iterator in value && !Array.isArray(value)) {
    yield "[";
    yield* joinedParts(mapped(value as Iterable<unknown>, JSON.stringify), ",");
    yield "]";
  } else {
    const isArray = Array.isArray(value);
    yield isArray ? "[" : "{";
    const entries = Object.entries(value).filter(([, member]) => member !== undefined);
    for (const [index, [key, member]] of entries.entries()) {
      yield (index === 0 ? "" : ",") + (isArray ? "" : `${JSON.stringify(key)}:`);
      yield* jsonParts(member);
    }
    yield isArray ? "]" : "}";
  }
}

/** What `join` gives, in parts of a size that is quick to write. */
export function* joinedParts(texts: Iterable<string>, separator: string): Generator<string> {
  let [batch, before] = ["", ""];
  for (const text of texts) {
    batch += before + text;
    before = separator;
    if (batch.length < BATCH_LENGTH) continue;
    yield batch;
    batch = "";
  }
  yield batch;
}

export function* jsonFile(value: object): Generator<string> {
  yield* jsonParts(value);
  yield "\n";
}
