import { computed } from "@preact/signals";
import { traitsOf } from "../../../scene/scene.ts";
import type { Activity, Overlay, Spot, Status, Tool } from "../../state/activity.ts";
import { byDevice } from "../../state/device.ts";
import { Formatter } from "../../state/formatter.ts";
import type { Sandbox } from "../../state/sandbox.ts";
import { panTool } from "../../state/tools.ts";
import { counted } from "../../state/wording.ts";
import type { Forwarding } from "./forwarding.ts";
import { networkOf, ROUTING } from "./network.ts";

/** More rings than this would hide the map. */
const MOST_RINGS = 100;

/** Reading a router's table: a click on a node makes it the router, and a click on a link fails or mends it. */
export function routing(sandbox: Sandbox): Activity {
  const network = networkOf(sandbox);
  const click = ({ node, edge }: Spot): void => {
    if (node !== null) sandbox.edit({ start: node });
    else if (edge !== null) network.toggle(edge);
  };
  const tools: Tool[] = [{ id: "pick", name: "Pick a router or a link", click, drag: () => null }, panTool(click)];
  const marks = computed(() => (network.shown.value ? marksOf(network.shown.value) : {}));
  return {
    id: ROUTING,
    tools: () => tools,
    status(): Status {
      if (sandbox.scene.start === null) return { text: `${byDevice("Click", "Tap")} a node to see its routing table` };
      const forwarding = network.current.value;
      return forwarding ? statusOf(forwarding) : { text: "Working out the table…", waiting: true };
    },
    overlay(): Overlay {
      if (sandbox.document.searching.value) return {};
      const [node, link] = [sandbox.pointed.value, network.pointedLink.value];
      if (node === null && link !== null) return { ...marks.value, edges: [{ edge: link, tone: "focus" }] };
      const edges = node === null ? [] : (network.current.value?.edgesTo(node) ?? []);
      return { ...marks.value, edges: edges.map((edge) => ({ edge, tone: "route" })) };
    },
    space(): void {
      const actions = sandbox.scene.start === null ? [] : [{ label: "Watch the search", run: () => watch(sandbox) }];
      const text = "A router works out its table with one search to every node.";
      sandbox.notices.show({ tone: "info", text, actions });
    },
    escape: () => (sandbox.document.searching.value ? sandbox.clearSearch() : sandbox.begin()),
    reset: () => sandbox.editWorld(traitsOf(sandbox.scene.world).cleared()),
  };
}

function watch(sandbox: Sandbox): void {
  const options = { ...sandbox.scene.options, algorithm: "dijkstra" } as const;
  sandbox.begin();
  sandbox.edit({ toEveryNode: true, compareWith: null, options });
  sandbox.solve();
}

/** Each destination's cost, and a ring on those that have changed. */
function marksOf(forwarding: Forwarding): Overlay {
  const { lists, cycle, destinations, changed } = forwarding;
  if (cycle) return { paths: [{ nodes: cycle, tone: "warning" }] };
  const format = new Formatter(lists);
  return {
    captions: new Map(destinations.map((node) => [node, format.number(forwarding.entryOf(node).cost)])),
    rings: changed.length > MOST_RINGS ? [] : changed.map((node) => ({ node, tone: "rival" })),
  };
}

function statusOf(forwarding: Forwarding): Status {
  const { lists, router, cycle, destinations, changed } = forwarding;
  const format = new Formatter(lists);
  const click = byDevice("Click", "Tap");
  const ways = lists.directed ? " both ways" : "";
  if (cycle) {
    const text = `No table: the negative cycle ${format.route(cycle)} makes each lap cheaper than the last`;
    return { text, hint: `${click} one of its links to fail it.` };
  }
  const reached = destinations.filter((node) => forwarding.entryOf(node).cost < Infinity).length;
  const text = `${format.name(router)} reaches ${reached} of ${counted(destinations.length, "destination")}`;
  if (!lists.closed.includes(1))
    return { text, hint: `${click} a link to fail it${ways}, or a node to see its table.` };
  return { text: `${text} · ${counted(changed.length, "row")} changed`, hint: `${click} a failed link to mend it.` };
}
