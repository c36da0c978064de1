import type { JSX } from "preact";
import { Button } from "./controls.tsx";
import { usePage } from "./page.ts";

/** Chooses one of two compared searches. With only one it shows nothing. */
export function SideChoice({ label }: { readonly label: string }): JSX.Element | null {
  const { scene, search, sides, shownSide } = usePage().sandbox;
  return (
    scene.compareWith && (
      <fieldset class="sides" aria-label={label}>
        {sides.value.map(({ name, refusal }, side) => (
          <Button
            label={name}
            key={side}
            aria-pressed={side === shownSide}
            disabled={!!refusal}
            onClick={() => (search.chosenSide.value = side)}
          />
        ))}
      </fieldset>
    )
  );
}
