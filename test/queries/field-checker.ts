import { costOfWalk, expectClose, nameOf, trueDistances } from "../algorithms/checker.ts";

/** Fails unless every place has its true cost, and a next place that leads to a goal at that cost. `goals` are open. */
export function checkField(arcs, places, goals, field) {
  const names = goals.map(nameOf);
  const truth = trueDistances(
    arcs.map(([from, to, cost]) => [to, from, cost]),
    names,
  );
  const nextOf = new Map();
  for (const place of places) {
    const [name, cost, next] = [nameOf(place), field.costFrom(place), field.next(place)];
    expectClose(cost, truth.get(name) ?? Infinity);
    if ((next === null) !== (cost === Infinity || names.includes(name))) throw new Error(`${name} leads to ${next}.`);
    if (next === null) continue;
    expectClose(cost, costOfWalk(arcs, [place, next]) + field.costFrom(next));
    nextOf.set(name, nameOf(next));
  }
  for (let at of nextOf.keys()) {
    for (let steps = 0; nextOf.has(at); at = nextOf.get(at))
      if (steps++ > nextOf.size) throw new Error("A route loops.");
  }
}
