import { useSignal } from "@preact/signals";
import { ArrowLeft } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useId, useRef } from "preact/hooks";
import type { GraphLists } from "../../../graph/lists.ts";
import { traitsOf } from "../../../scene/scene.ts";
import { Button, Fault, IconButton, Select } from "../../controls/controls.tsx";
import { usePage } from "../../controls/page.ts";
import { Destinations } from "./destination-table.tsx";
import { Links } from "./link-table.tsx";
import { networkOf } from "./network.ts";
import { routing } from "./routing.ts";
import "./routing.css";

/** A longer menu is slow to draw and to read, so the name is typed instead. */
const MOST_ROUTERS_IN_A_MENU = 300;

export function RoutingButton(): JSX.Element {
  const { sandbox } = usePage();
  return <Button label="Routing table" onClick={() => sandbox.begin(routing(sandbox))} />;
}

export function RoutingPanel(): JSX.Element | null {
  const { sandbox } = usePage();
  const { start } = sandbox.scene;
  const world = traitsOf(sandbox.scene.world).lists;
  const { shown, current } = networkOf(sandbox);
  const title = useRef<HTMLHeadingElement>(null);
  // The button that led here has gone, and would take the keyboard's place with it.
  useEffect(() => {
    if (document.activeElement === document.body) title.current?.focus({ preventScroll: true });
  }, []);
  if (!world) return null;
  const forwarding = shown.value;
  return (
    <div class="panel-body routing stack">
      <header class="row">
        <IconButton label="Back to exploring" shortcut="Esc" icon={ArrowLeft} onClick={() => sandbox.begin()} />
        <h2 ref={title} tabIndex={-1}>
          Routing table
        </h2>
      </header>
      <p class="quiet">
        In OSPF and IS-IS every router knows the whole network and runs Dijkstra from itself. It keeps only the cost and
        the next hops, and shares traffic among hops that tie.
      </p>
      {world.names.length > MOST_ROUTERS_IN_A_MENU ? (
        <RouterField lists={world} />
      ) : (
        <Select
          label="Router"
          value={String(start ?? "")}
          options={[
            ...(start === null ? [{ value: "", label: "Choose one" }] : []),
            ...world.names.map((name, node) => ({ value: String(node), label: name })),
          ]}
          onChange={(node) => sandbox.edit({ start: Number(node) })}
        />
      )}
      {forwarding && (
        <div class={current.value ? undefined : "outdated"}>
          <Destinations forwarding={forwarding} />
        </div>
      )}
      <Links lists={world} />
    </div>
  );
}

function RouterField({ lists: { names } }: { readonly lists: GraphLists }): JSX.Element {
  const { sandbox } = usePage();
  const id = useId();
  const unknown = useSignal<string | null>(null);
  const pick = (name: string): void => {
    const node = names.indexOf(name);
    unknown.value = node < 0 ? name : null;
    if (node >= 0) sandbox.edit({ start: node });
  };
  useEffect(() => {
    unknown.value = null;
  }, [sandbox.scene.start]);
  return (
    <div class="field">
      <label for={id}>Router</label>
      <input
        type="text"
        id={id}
        value={unknown.value ?? names[sandbox.scene.start ?? -1] ?? ""}
        aria-invalid={unknown.value !== null}
        onChange={({ currentTarget }) => pick(currentTarget.value)}
      />
      {unknown.value !== null && <Fault>{`No node has this name. Type one such as ${names[0]}.`}</Fault>}
    </div>
  );
}
