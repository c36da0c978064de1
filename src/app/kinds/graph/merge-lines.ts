/** The lines of `typed`, with those that `now` has lost since `base` taken out and those that it has gained added. */
export function mergedLines(base: string, typed: string, now: string): string {
  if (base === now) return typed;
  const linesOf = (text: string): string[] => (text ? text.split("\n") : []);
  const [gained, lost] = [without(linesOf(now), linesOf(base)), without(linesOf(base), linesOf(now))];
  const addedByTyping = without(linesOf(typed), linesOf(base));
  return [...without(linesOf(typed), lost), ...without(gained, addedByTyping)].join("\n");
}

/** Each of `others` takes away one line, as parallel edges give equal lines. */
function without(lines: readonly string[], others: readonly string[]): string[] {
  const counts = new Map<string, number>();
  for (const line of others) counts.set(line, (counts.get(line) ?? 0) + 1);
  return lines.filter((line) => {
    const count = counts.get(line) ?? 0;
    counts.set(line, count - 1);
    return count <= 0;
  });
}
