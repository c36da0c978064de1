import type { JSX } from "preact";
import { NumberField, Section, Slider } from "../../controls/controls.tsx";
import { usePage } from "../../controls/page.ts";
import { SeedField } from "../../controls/seed-field.tsx";
import type { BoardRecipe } from "../../state/map-maker.ts";

const SIDE = { min: 5, max: 2048 };
const FEATURE_SIZE = { min: 3, max: 300 };

/** It has a place of its own above the tabs, since it is the control that most changes what a search does. */
export function Roughness(): JSX.Element | null {
  const { sandbox, maker } = usePage();
  const recipe = maker.recipe.value;
  if (sandbox.scene.world.kind !== "board") return null;
  return (
    <div class="pinned" title={recipe ? undefined : "This board has costs of its own, and no noise to roughen."}>
      <Slider
        label="Terrain roughness"
        min={0}
        max={100}
        value={recipe?.roughness ?? 0}
        disabled={!recipe}
        onInput={(roughness, gesture) => maker.board({ roughness }, gesture)}
      />
    </div>
  );
}

export function BoardSettings(): JSX.Element | null {
  const { maker } = usePage();
  const recipe = maker.recipe.value;
  if (!recipe) return null;
  // Hills grow with the board, though more slowly, so that a large board is a landscape and not a fine grain.
  const resize = (size: Partial<BoardRecipe>): void => {
    const { width, height } = { ...recipe, ...size };
    const grown = recipe.featureSize * ((width * height) / (recipe.width * recipe.height)) ** 0.35;
    maker.board({ ...size, featureSize: Math.min(FEATURE_SIZE.max, Math.max(FEATURE_SIZE.min, Math.round(grown))) });
  };
  return (
    <Section title="Terrain">
      <Slider
        label="Feature size"
        min={FEATURE_SIZE.min}
        max={Math.max(40, recipe.featureSize, Math.min(FEATURE_SIZE.max, Math.max(recipe.width, recipe.height)))}
        value={recipe.featureSize}
        onInput={(featureSize, gesture) => maker.board({ featureSize }, gesture)}
      />
      <div class="row">
        <NumberField label="Width" {...SIDE} value={recipe.width} onChange={(width) => resize({ width })} />
        <NumberField label="Height" {...SIDE} value={recipe.height} onChange={(height) => resize({ height })} />
      </div>
      <SeedField seed={recipe.seed} onChange={(seed) => maker.board({ seed })} />
    </Section>
  );
}
