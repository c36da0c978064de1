import type { JSX } from "preact";
import { routing } from "../../sandbox/routing/routing.ts";
import { usePage } from "../page.ts";

export function RoutingButton(): JSX.Element {
  const { sandbox } = usePage();
  return (
    <button type="button" onClick={() => sandbox.begin(routing(sandbox))}>
      Routing table
    </button>
  );
}
