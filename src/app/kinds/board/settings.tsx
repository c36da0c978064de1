import type { JSX } from "preact";
import { NumberField, Section, Slider, Switch } from "../../controls/controls.tsx";
import { usePage } from "../../controls/page.ts";
import { SeedField } from "../../controls/seed-field.tsx";
import { clamp } from "../../state/plane.ts";
import { type BoardRecipe, makeBoard, shownRecipe } from "./maps.ts";

const SIDE = { min: 5, max: 2048 };
const FEATURE_SIZE = { min: 3, max: 300 };

/** It has a place of its own above the tabs, since it is the control that most changes what a search does. */
export function Roughness(): JSX.Element {
  const { sandbox } = usePage();
  const recipe = shownRecipe(sandbox.scene.world);
  return (
    <div class="pinned" title={recipe ? undefined : "This board has ground of its own, and no noise to roughen."}>
      <Slider
        label="Terrain roughness"
        min={0}
        max={100}
        value={recipe?.roughness ?? 0}
        disabled={!recipe}
        onInput={(roughness, gesture) => makeBoard(sandbox, { roughness }, gesture)}
      />
    </div>
  );
}

export function BoardSettings(): JSX.Element | null {
  const { sandbox } = usePage();
  const recipe = shownRecipe(sandbox.scene.world);
  if (!recipe) return null;
  // Hills grow with the board, though more slowly, so that a large board is a landscape and not a fine grain.
  const resize = (size: Partial<BoardRecipe>): void => {
    const { width, height } = { ...recipe, ...size };
    const grown = recipe.featureSize * ((width * height) / (recipe.width * recipe.height)) ** 0.35;
    makeBoard(sandbox, { ...size, featureSize: clamp(Math.round(grown), FEATURE_SIZE.min, FEATURE_SIZE.max) });
  };
  return (
    <Section title="Terrain">
      <Slider
        label="Feature size"
        min={FEATURE_SIZE.min}
        max={Math.max(40, recipe.featureSize, Math.min(FEATURE_SIZE.max, Math.max(recipe.width, recipe.height)))}
        value={recipe.featureSize}
        onInput={(featureSize, gesture) => makeBoard(sandbox, { featureSize }, gesture)}
      />
      <div class="row">
        <NumberField label="Width" {...SIDE} value={recipe.width} onChange={(width) => resize({ width })} />
        <NumberField label="Height" {...SIDE} value={recipe.height} onChange={(height) => resize({ height })} />
      </div>
      <SeedField seed={recipe.seed} onChange={(seed) => makeBoard(sandbox, { seed })} />
      <Switch
        label="Heights in place of costs"
        checked={!!recipe.isHilly}
        onChange={(isHilly) => makeBoard(sandbox, { isHilly })}
      />
    </Section>
  );
}
