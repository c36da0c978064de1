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

/** It starts in a millisecond or two, which a test of hundreds of runs needs. */
const AWK = `NR == 1 { s = $3; t = $4; next }
{ from[++m] = $1; to[m] = $2; cost[m] = $3 }
END {
  dist[s] = 0; route[s] = s
  while (!found) {
    u = -1
    for (v in dist) if (!(v in done) && (u == -1 || dist[v] < dist[u])) u = v
    if (u == -1) break
    done[u] = 1
    if (u == t) { found = 1; break }
    for (e = 1; e <= m; e++) {
      if (from[e] != u) continue
      v = to[e]
      if (!(v in dist) || dist[u] + cost[e] < dist[v]) { dist[v] = dist[u] + cost[e]; route[v] = route[u] " " v }
    }
  }
  if (found) print dist[t] "\\n" route[t]; else print -1
}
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

export const AWK_PROGRAMS = {
  correct: AWK,
  "ignores-costs": edited(AWK, ["cost[m] = $3", "cost[m] = 1"]),
  "stops-early": edited(AWK, ["if (u == t)", "if (t in dist)"]),
  "never-lowers": edited(AWK, [" || dist[u] + cost[e] < dist[v]", ""]),
  "two-way": edited(AWK, ["cost[m] = $3", "cost[m] = $3; from[++m] = $2; to[m] = $1; cost[m] = $3"]),
  "parallel-edge": edited(AWK, ["{ from[++m]", "!seen[$1, $2]++ { from[++m]"]),
  "zero-edge": edited(AWK, ["{ from[++m]", "$3 { from[++m]"]),
  "no-route": edited(AWK, ["print -1", 'print "inf"']),
  "start-is-end": edited(AWK, ["if (u == t)", "if (u == t && u != s)"]),
};
