// Runs inside QuickJS, before the program. It gives the function that calls the program's `search`, given its exports.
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
    const answer = typeof node === "string" ? host[method](node) : null;
    if (answer === null) throw new TypeError(`graph.${method} was given ${shown(node, 1)}, which is no node`);
    // The host gives nothing only if the browser's own stack ran out while it answered.
    if (answer === undefined) throw new InternalError("stack overflow");
    return answer;
  }

  const log = (...values) => host.write(`${values.map((value) => shown(value)).join(" ")}\n`);
  const assert = (isTrue, ...values) => void (isTrue || log("Assertion failed", ...values));
  const console = { assert };
  for (const name of ["log", "info", "debug", "warn", "error", "table", "dir", "trace", "group"]) console[name] = log;
  for (const name of ["groupEnd", "time", "timeEnd", "clear"]) console[name] = () => {};

  // What a file written for Node ends with does no harm. It is not `require.main`, so its own test is skipped.
  const module = { exports: {} };
  const require = (name) => {
    throw new Error(`There is no module ${shown(name, 1)} here, nor any other.`);
  };
  const performance = { now: Date.now };
  Object.assign(globalThis, { console, print: log, module, exports: module.exports, require, performance });

  const neighbours = (node) => parse(ask("neighbours", node));
  const graph = { neighbours, neighbors: neighbours, estimate: (node) => Number(ask("estimate", node)) };
  const fault = (error) => stringify({ error, line: null });

  return async (evaluated) => {
    const exported = await evaluated;
    const given = [typeof search === "undefined" ? null : search, exported?.search, exported?.default];
    const found = [...given, module.exports, module.exports?.search].find((one) => typeof one === "function");
    if (!found) return fault(`There is no ${exported ? "exported " : ""}function search(graph, start, goal).`);
    const route = (await found(graph, host.endpoint("start"), host.endpoint("goal"))) ?? null;
    if (route === null || Array.isArray(route)) {
      return stringify({ route: route && Array.from(route, (node) => shown(node)) });
    }
    const what = shown(route, 1).slice(0, 60);
    return fault(`search returned ${what}. Return an array of nodes from start to goal, or null for no route.`);
  };
};
