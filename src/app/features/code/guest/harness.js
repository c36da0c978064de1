// Runs inside QuickJS, before the program. It gives the function that calls the program's `search`.
(host) => {
  const { parse, stringify } = JSON;

  function shown(value, depth = 0) {
    if (typeof value === "string") return depth === 0 ? value : stringify(value);
    if (typeof value !== "object" || value === null || value instanceof Error) return String(value);
    if (depth > 3) return "…";
    const inner = (part) => shown(part, depth + 1);
    if (value instanceof Map) return `Map {${Array.from(value, (pair) => pair.map(inner).join(" => ")).join(", ")}}`;
    if (value instanceof Set) return `Set {${Array.from(value, inner).join(", ")}}`;
    if (Array.isArray(value) || ArrayBuffer.isView(value)) return `[${Array.from(value, inner).join(", ")}]`;
    const fields = Object.entries(value).map((pair) => pair.map(inner).join(": "));
    return `{${fields.join(", ")}}`;
  }

  function ask(method, node) {
    const answer = typeof node === "string" ? host[method](node) : undefined;
    if (answer === undefined) throw new TypeError(`graph.${method} was given ${shown(node, 1)}, which is no node`);
    return answer;
  }

  const log = (...values) => host.write(`${values.map((value) => shown(value)).join(" ")}\n`);
  globalThis.console = { log, info: log, debug: log, warn: log, error: log, table: log, dir: log };
  globalThis.print = log;

  const neighbours = (node) => parse(ask("neighbours", node));
  const graph = { neighbours, neighbors: neighbours, estimate: (node) => Number(ask("estimate", node)) };
  const fault = (error) => stringify({ error, line: null });

  return () => {
    if (typeof search !== "function") return fault("There is no function search(graph, start, goal).");
    const route = search(graph, host.endpoint("start"), host.endpoint("goal")) ?? null;
    if (route === null || Array.isArray(route)) {
      return stringify({ route: route && Array.from(route, (node) => shown(node)) });
    }
    const what = route instanceof Promise ? "a promise" : shown(route, 1).slice(0, 60);
    return fault(`search returned ${what}. Return an array of nodes from start to goal, or null for no route.`);
  };
};
