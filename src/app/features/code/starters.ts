import type { Language } from "../../../scene/code.ts";

/** A breadth-first search: it works, and uneven ground shows it to be wrong. */
export const STARTERS: Record<Language, string> = {
  javascript: `// Breadth-first search takes the fewest steps.
// Can you make it take the cheapest route?
function search(graph, start, goal) {
  const parent = new Map([[start, null]]);
  const queue = [start];
  while (queue.length > 0) {
    const node = queue.shift();
    if (node === goal) return routeTo(goal, parent);
    for (const [next, cost] of graph.neighbours(node)) {
      if (parent.has(next)) continue;
      parent.set(next, node);
      queue.push(next);
    }
  }
  return null;
}

function routeTo(node, parent) {
  const route = [];
  for (; node !== null; node = parent.get(node)) {
    route.push(node);
  }
  return route.reverse();
}
`,
  python: `from collections import deque

# Breadth-first search takes the fewest steps.
# Can you make it take the cheapest route?
def search(graph, start, goal):
    parent = {start: None}
    queue = deque([start])
    while queue:
        node = queue.popleft()
        if node == goal:
            return route_to(goal, parent)
        for neighbour, cost in graph.neighbours(node):
            if neighbour not in parent:
                parent[neighbour] = node
                queue.append(neighbour)
    return None

def route_to(node, parent):
    route = []
    while node is not None:
        route.append(node)
        node = parent[node]
    return route[::-1]
`,
};
