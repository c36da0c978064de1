import type { JSX } from "preact";
import { usePage } from "../../controls/page.ts";
import { routing } from "./routing.ts";

export function RoutingButton(): JSX.Element {
  const { sandbox } = usePage();
  return (
    <button type="button" onClick={() => sandbox.begin(routing(sandbox))}>
      Routing table
    </button>
  );
}
