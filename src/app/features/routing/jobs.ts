import { Graph } from "../../../graph/graph.ts";
import type { GraphLists } from "../../../graph/lists.ts";
import { type RoutingTable, routingTable } from "../../../queries/routing-table.ts";
import { reopened } from "../../../scene/graph/edits.ts";
import { handedOver } from "../../worker/messages.ts";

export interface RoutingTables {
  readonly table: RoutingTable;
  /** The table with every link up. Null if none has failed. */
  readonly intact: RoutingTable | null;
}

export function tablesOf(lists: GraphLists, router: number): RoutingTables {
  const tableOf = (network: GraphLists): RoutingTable =>
    routingTable(new Graph(network), router, { allowNegative: true });
  const whole = reopened(lists);
  return handedOver({ table: tableOf(lists), intact: whole === lists ? null : tableOf(whole) });
}
