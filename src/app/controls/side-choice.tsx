import type { JSX } from "preact";
import { ALGORITHMS } from "../../algorithms/catalogue.ts";
import { algorithmsOf, refusalFor, shownSide } from "../search/solve.ts";
import { Button } from "./controls.tsx";
import { usePage } from "./page.ts";

/** Chooses one of two compared searches. With only one it shows nothing. */
export function SideChoice({ label }: { readonly label: string }): JSX.Element | null {
  const { scene, search } = usePage().sandbox;
  return (
    scene.compareWith && (
      <fieldset class="sides" aria-label={label}>
        {algorithmsOf(scene).map((id, side) => (
          <Button
            label={ALGORITHMS[id].name}
            key={side}
            aria-pressed={side === shownSide(scene, search.chosenSide.value)}
            disabled={!!refusalFor(scene, id)}
            onClick={() => (search.chosenSide.value = side)}
          />
        ))}
      </fieldset>
    )
  );
}
