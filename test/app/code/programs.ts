const PYTHON = `import heapq

def search(graph, start, goal):
    edges = graph.neighbours
    dist, prev, heap, done = {start: 0}, {}, [(0, start)], set()
    while heap:
        d, u = heapq.heappop(heap)
        if u in done:
            continue
        done.add(u)
        if u == goal:
            break
        for v, w in edges(u):
            if v not in dist or d + w < dist[v]:
                dist[v], prev[v] = d + w, u
                heapq.heappush(heap, (d + w, v))
    if goal not in dist:
        return None
    route = [goal]
    while route[-1] != start:
        route.append(prev[route[-1]])
    return route[::-1]
`;

const PYTHON_TWO_WAY = `both, todo = {start: []}, [start]
    for u in todo:
        for v, w in graph.neighbours(u):
            if v not in both:
                both[v] = []
                todo.append(v)
            both[u].append((v, w))
            both[v].append((u, w))
    edges = both.get`;

/** With nodes as the keys of plain objects, and the route read back from those. */
const JAVASCRIPT = `function search(graph, start, goal) {
  const edges = graph.neighbours;
  const dist = { [start]: 0 }, prev = {}, open = { [start]: true };
  while (Object.keys(open).length > 0) {
    const u = Object.keys(open).sort().reduce((a, b) => (dist[b] < dist[a] ? b : a));
    delete open[u];
    if (u === goal) break;
    for (const [v, w] of edges(u)) {
      if (!(v in dist) || dist[u] + w < dist[v]) {
        dist[v] = dist[u] + w;
        prev[v] = u;
        open[v] = true;
      }
    }
  }
  if (!(goal in dist)) return null;
  const route = [];
  for (let node = goal; node; node = prev[node]) route.unshift(node);
  return route;
}
`;

const JAVASCRIPT_TWO_WAY = `const both = new Map([[start, []]]);
  for (const u of both.keys()) {
    for (const [v, w] of graph.neighbours(u)) {
      if (!both.has(v)) both.set(v, []);
      both.get(u).push([v, w]);
      both.get(v).push([u, w]);
    }
  }
  const edges = (u) => both.get(u);`;

export const CORRECT = { python: PYTHON, javascript: JAVASCRIPT };

/** Each correct program with one part changed, by the mistake that this makes. */
export const WRONG = {
  python: changed(PYTHON, {
    "ignores-costs": ["d + w", "d + 1"],
    "stops-early": ["if u == goal:", "if goal in dist:"],
    "never-lowers": [" or d + w < dist[v]", ""],
    "two-way": ["edges = graph.neighbours", PYTHON_TWO_WAY],
    "parallel-edge": ["in edges(u)", "in dict(edges(u)).items()"],
    "zero-edge": ["if v not in dist or d + w < dist[v]", "if w and (v not in dist or d + w < dist[v])"],
    "no-route": ["if goal not in dist", "if False"],
    "start-is-end": ["if goal not in dist", "if goal not in prev"],
  }),
  javascript: changed(JAVASCRIPT, {
    "ignores-costs": ["+ w", "+ 1"],
    "stops-early": ["u === goal", "goal in dist"],
    "never-lowers": [" || dist[u] + w < dist[v]", ""],
    "two-way": ["const edges = graph.neighbours;", JAVASCRIPT_TWO_WAY],
    "parallel-edge": ["of edges(u)", "of new Map(edges(u))"],
    "zero-edge": ["of edges(u)", "of edges(u).filter(([, w]) => w)"],
    "no-route": ["if (!(goal in dist)) return null;", ""],
    "start-is-end": ["!(goal in dist)", "!(goal in prev)"],
  }),
};

/** Other ways to be right, which break ties otherwise. */
export const ALSO_CORRECT = {
  python: `import heapq, math
from collections import defaultdict, deque
from dataclasses import dataclass, field

@dataclass(order=True)
class Entry:
    key: float
    node: "str" = field(compare=False)

def search(graph, start, goal):
    dist, prev, heap = defaultdict(lambda: math.inf, {start: 0}), {start: None}, [Entry(0, start)]
    while heap:
        u = heapq.heappop(heap).node
        if u == goal:
            route = deque()
            while u:
                route.appendleft(u)
                u = prev[u]
            return route
        for v, w in sorted(graph.neighbors(u), reverse=True):
            if dist[u] + w < dist[v]:
                dist[v], prev[v] = dist[u] + w, u
                heapq.heappush(heap, Entry(dist[v] + graph.estimate(v), v))

if __name__ == "__main__":
    print(input())
`,
  javascript: `const search = (graph, start, goal) => {
  const done = new Set();
  const open = [{ key: 0, cost: 0, route: [start] }];
  while (open.length > 0) {
    const { cost, route } = open.sort((a, b) => b.key - a.key).pop();
    const u = route.at(-1);
    if (u === goal) return route;
    if (done.has(u)) continue;
    done.add(u);
    for (const [v, w] of graph.neighbors(u)) {
      open.push({ key: cost + w + graph.estimate(v), cost: cost + w, route: [...route, v] });
    }
  }
};
`,
};

function changed(source, changes) {
  return Object.fromEntries(Object.entries(changes).map(([id, [from, to]]) => [id, source.replaceAll(from, to)]));
}
