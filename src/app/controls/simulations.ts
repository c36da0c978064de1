import { computed, effect } from "@preact/signals";
import type { SimulationId } from "../../scene/simulations.ts";
import type { Sandbox } from "../state/sandbox.ts";
import { fetched } from "./features.tsx";
import type { Page } from "./page.ts";

/** Begins a simulation on the map on show, and gives the function that ends it. */
type Run = (sandbox: Sandbox) => () => void;

/**
 * A feature's `start`: runs a simulation for as long as the scene names it. So links, files, reloads and Undo all
 * bring it back, and none of them knows of it.
 */
export function whileInScene(id: SimulationId, load: () => Promise<Run>): (page: Page) => Promise<void> {
  return async ({ sandbox, panelOpen }) => {
    const map = computed(() => sandbox.scene.simulation === id && sandbox.document.identity.value);
    effect(() => {
      if (!map.value) return;
      let isWanted = true;
      let end: (() => void) | undefined;
      fetched(sandbox, load).then((run) => {
        if (!isWanted) return;
        end = run?.(sandbox);
        panelOpen.value = true;
      });
      return () => {
        isWanted = false;
        end?.();
      };
    });
  };
}
