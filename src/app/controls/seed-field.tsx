import { Dices } from "lucide-preact";
import type { JSX } from "preact";
import { IconButton, NumberField } from "./controls.tsx";

export function SeedField({ seed, onChange }: { readonly seed: number; onChange(seed: number): void }): JSX.Element {
  return (
    <div class="row">
      <NumberField label="Seed" value={seed} min={0} max={999_999_999} onChange={onChange} />
      <IconButton label="Shuffle" icon={Dices} onClick={() => onChange(Math.floor(Math.random() * 100_000))} />
    </div>
  );
}
