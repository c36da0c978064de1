/** Programs for the command, as students write them: a correct one, and the edits that give it each mistake. */
const PYTHON = `import heapq, sys
n, m, s, t = map(int, sys.stdin.readline().split())
edges = [tuple(map(int, line.split())) for line in sys.stdin]
graph = [[] for _ in range(n)]
for u, v, w in edges:
    graph[u].append((v, w))
dist = [float("inf")] * n
dist[s] = 0
heap = [(0, s)]
while heap:
    d, u = heapq.heappop(heap)
    for v, w in graph[u]:
        if d + w < dist[v]:
            dist[v] = d + w
            heapq.heappush(heap, (d + w, v))
print(-1 if dist[t] == float("inf") else dist[t])
`;

const JAVASCRIPT = `const [[n, m, s, t], ...edges] = require("fs").readFileSync(0, "utf8").trim().split("\\n").map((line) => line.split(" ").map(Number));
const graph = Array.from({ length: n }, () => []);
for (const [u, v, w] of edges) graph[u].push([v, w]);
function search() {
  const queue = [[0, [s]]];
  const done = new Set();
  while (queue.length) {
    queue.sort((a, b) => a[0] - b[0]);
    const [d, path] = queue.shift();
    const u = path.at(-1);
    if (u === t) return [d, path];
    if (done.has(u)) continue;
    done.add(u);
    for (const [v, w] of graph[u]) queue.push([d + w, [...path, v]]);
  }
  return [-1, []];
}
const [cost, path] = search();
console.log(cost + "\\n" + path.join(" "));
`;

function edited(program, ...edits) {
  return edits.reduce((text, [old, replacement]) => {
    if (!text.includes(old)) throw new Error(`The program has no ${old}`);
    return text.replace(old, replacement);
  }, program);
}

export const PYTHON_PROGRAMS = {
  correct: PYTHON,
  "ignores-costs": edited(PYTHON, ["append((v, w))", "append((v, 1))"]),
  "stops-early": edited(PYTHON, ["while heap:", 'while heap and dist[t] == float("inf"):']),
  "never-lowers": edited(PYTHON, ["d + w < dist[v]", 'dist[v] == float("inf")']),
  "two-way": edited(PYTHON, ["append((v, w))", "append((v, w)); graph[v].append((u, w))"]),
  "parallel-edge": edited(
    PYTHON,
    ["[[] for", "[{} for"],
    [".append((v, w))", "[v] = w"],
    ["in graph[u]", "in graph[u].items()"],
  ),
  "zero-edge": edited(PYTHON, ["if d + w <", "if w and d + w <"]),
  "no-route": edited(PYTHON, ['-1 if dist[t] == float("inf") else dist[t]', "int(dist[t])"]),
  "start-is-end": edited(PYTHON, ["dist[s] = 0\n", ""]),
};

export const JAVASCRIPT_PROGRAMS = {
  correct: JAVASCRIPT,
  "ignores-costs": edited(JAVASCRIPT, ["queue.sort((a, b) => a[0] - b[0]);", ""]),
  "stops-early": edited(
    JAVASCRIPT,
    ["if (u === t) return [d, path];", ""],
    ["queue.push(", "if (v === t) return [d + w, [...path, v]]; else queue.push("],
  ),
  "never-lowers": edited(
    JAVASCRIPT,
    ["if (done.has(u)) continue;", ""],
    ["queue.push(", "if (!done.has(v)) done.add(v), queue.push("],
  ),
  "two-way": edited(JAVASCRIPT, ["push([v, w])", "push([v, w]), graph[v].push([u, w])"]),
  "parallel-edge": edited(JAVASCRIPT, ["graph[u].push(", "if (!graph[u].some(([x]) => x === v)) graph[u].push("]),
  "zero-edge": edited(JAVASCRIPT, ["graph[u].push(", "if (w) graph[u].push("]),
  "no-route": edited(JAVASCRIPT, ["[-1, []]", "[Infinity, []]"]),
  "start-is-end": edited(JAVASCRIPT, ["if (u === t)", "if (u === t && path.length > 1)"]),
};
