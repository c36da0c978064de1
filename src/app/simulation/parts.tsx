import { useSignal } from "@preact/signals";
import { type LucideIcon, X } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Button, IconButton, Section } from "../controls/controls.tsx";
import { usePage } from "../controls/page.ts";
import { mapElement } from "../controls/visit-heading.tsx";
import { formatCount } from "../state/wording.ts";
import { COLOURS } from "../view/palette.ts";
import { refusalToSimulate, type Simulation } from "./simulation.ts";
import "./simulation.css";

const MILLISECONDS_BETWEEN_READS = 250;

interface OfferProps {
  readonly heading: string;
  readonly icon: LucideIcon;
  readonly title: string;
  readonly text: string;
  /** The buttons for its ready-made map, and for the board on show. */
  readonly labels: readonly [string, string];
  open(): void;
  openHere(): void;
}

/** A simulation's card under Lessons. */
export function Offer({ heading, icon: Icon, title, text, labels, open, openHere }: OfferProps): JSX.Element {
  const refusal = refusalToSimulate(usePage().sandbox);
  return (
    <Section title={heading}>
      <div class="offer card">
        <Icon size={22} />
        <h3>{title}</h3>
        <p class="quiet">
          {text} {refusal}
        </p>
        <div class="row">
          <Button label={labels[0]} onClick={open} />
          <Button label={labels[1]} disabled={!!refusal} onClick={openHere} />
        </div>
      </div>
    </Section>
  );
}

/** The side panel of a simulation: its name, the way out, and then its own controls. */
export function Frame({
  title,
  children,
}: {
  readonly title: string;
  readonly children: ComponentChildren;
}): JSX.Element {
  const { sandbox, tab } = usePage();
  // The button that led here has gone, and on a phone the map is out of sight above it.
  useEffect(() => {
    if (!navigator.userActivation?.hasBeenActive) return;
    mapElement()?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, []);
  const leave = (): void => {
    sandbox.begin();
    tab.value = "learn";
    mapElement()?.focus({ preventScroll: true });
  };
  return (
    <div class="panel-body simulation stack">
      <div class="learn-heading row">
        <p class="eyebrow">Fields at work</p>
        <IconButton label={`Leave the ${title.toLowerCase()}`} icon={X} onClick={leave} />
        <h2>{title}</h2>
      </div>
      {children}
    </div>
  );
}

/** The latest repair beside the size of the board. */
export function RepairMeter({ count, cells }: { readonly count?: number; readonly cells: number }): JSX.Element {
  const percent = (100 * (count ?? 0)) / cells;
  const share = percent.toLocaleString("en-GB", { maximumSignificantDigits: 2 });
  const extent =
    count === cells
      ? "So much changed that a fresh field was quicker."
      : `${share}% of the board was worked out again.`;
  return (
    <div class="repair callout stack" data-tone="plain">
      <p class="eyebrow">Last repair</p>
      <p>
        <strong>{formatCount(count ?? 0)}</strong> of {formatCount(cells)} cells
      </p>
      <div class="repair-bar" style={{ "--colour": COLOURS.repaired, "--filled": `${percent}%` }} />
      <p class="quiet">{count === undefined ? "The field is fresh, and has needed no repair." : extent}</p>
    </div>
  );
}

export function Figures({ figures }: { readonly figures: Record<string, number> }): JSX.Element {
  return (
    <dl class="figures row">
      {Object.entries(figures).map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{formatCount(value)}</dd>
        </div>
      ))}
    </dl>
  );
}

/** Renders the component again as the simulation changes, but while it plays only as often as the eye can use. */
export function useProgress({ playing, frames }: Simulation): void {
  const isPlaying = playing.value;
  const ticks = useSignal(0);
  useEffect(() => {
    if (!isPlaying) return;
    const timer = setInterval(() => ticks.value++, MILLISECONDS_BETWEEN_READS);
    return () => clearInterval(timer);
  }, [isPlaying]);
  void (isPlaying ? ticks : frames).value;
}
