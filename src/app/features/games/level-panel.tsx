import { Star } from "lucide-preact";
import type { JSX } from "preact";
import { Button, LinkButton, Section } from "../../controls/controls.tsx";
import { usePage } from "../../controls/page.ts";
import { mapElement, VisitHeading } from "../../controls/visit-heading.tsx";
import { counted } from "../../state/wording.ts";
import { COLOURS } from "../../view/palette.ts";
import type { BeatDijkstra } from "./beat-dijkstra.ts";
import { levelLink } from "./level.ts";
import { HIGHEST_NUMBER, scoresOf } from "./open-game.ts";
import { FULL_SCORE, starsOf } from "./scores.ts";

const LEVELS_LISTED = 15;
const LEVELS_A_ROW = 5;

export function LevelPanel(): JSX.Element {
  const { sandbox } = usePage();
  const game = sandbox.activity.value as BeatDijkstra;
  const { level, score } = game;
  const outcome = score === null ? null : sandbox.search.current.value?.recordings[0].outcome;
  const found = outcome?.status === "found" ? outcome : null;
  return (
    <div class="panel-body game stack">
      <VisitHeading kind="game" above="Beat Dijkstra" title={`Level ${level.number}`} startsOnMap />
      <dl class="rivals">
        <Rival name="You" colour={COLOURS.rival} cost={game.cost} steps={game.route.length - 1} />
        <Rival name="Dijkstra" colour={COLOURS.route} cost={found?.cost} steps={found ? found.path.length - 1 : null} />
      </dl>
      {score === null ? <Rules game={game} /> : <Verdict game={game} score={score} />}
      <Levels game={game} />
    </div>
  );
}

interface RivalProps {
  readonly name: string;
  readonly colour: string;
  readonly cost?: number;
  readonly steps: number | null;
}

function Rival({ name, colour, cost, steps }: RivalProps): JSX.Element {
  return (
    <div class="callout" data-tone="plain" style={{ "--line-colour": colour }}>
      <dt class="row">{name}</dt>
      <dd class="rival-cost">{cost ?? "?"}</dd>
      <dd class="quiet">{steps === null ? "not saying yet" : counted(steps, "step")}</dd>
    </div>
  );
}

function Rules({ game }: { readonly game: BeatDijkstra }): JSX.Element {
  return (
    <div class="stack">
      <p>
        Draw a route from the green disc to the red diamond. Each step costs what the cell that it enters costs: 1 for
        the darkest ground, up to 9 for the lightest.
      </p>
      <p class="quiet">No route beats Dijkstra's, so a tie is a win.</p>
      <Button
        label="Race Dijkstra"
        class="primary"
        disabled={!game.canSolve() || game.racing}
        onClick={onMap(() => game.space())}
      />
    </div>
  );
}

function Verdict({ game, score }: { readonly game: BeatDijkstra; readonly score: number }): JSX.Element {
  const { number, cheapest } = game.level;
  return (
    <div class="game-result callout stack" data-tone={score === FULL_SCORE ? "good" : undefined}>
      <Stars score={score} size={30} />
      <h3>Score {score}</h3>
      <p>
        {score === FULL_SCORE
          ? "You matched Dijkstra. No route is cheaper."
          : `You paid ${game.cost - cheapest} more than you had to. See where the green route parts from yours.`}
      </p>
      <div class="row">
        <Button label="Try again" onClick={onMap(() => game.reset())} />
        {number < HIGHEST_NUMBER && <LinkButton label="Next level" primary href={levelLink(number + 1)} />}
      </div>
    </div>
  );
}

function Levels({ game }: { readonly game: BeatDijkstra }): JSX.Element {
  const scores = scoresOf(usePage().sandbox);
  const current = game.level.number;
  const first = 1 + Math.max(0, Math.floor((current - 1) / LEVELS_A_ROW) - 1) * LEVELS_A_ROW;
  const levels = Array.from({ length: LEVELS_LISTED }, (_, index) => first + index);
  // A score is saved as the race begins, and must not show before it ends.
  const secret = game.racing && game.score === null;
  return (
    <Section title="Levels and best scores">
      <ol class="levels">
        {levels
          .filter((level) => level <= HIGHEST_NUMBER)
          .map((level) => {
            const best = secret && level === current ? undefined : scores.best.value[level];
            return (
              <li key={level}>
                <a class="button" href={levelLink(level)} aria-current={level === current}>
                  <span>
                    <span class="spoken">Level </span>
                    {level}
                  </span>
                  <Stars score={best} size={11} />
                  <small>{best ?? "–"}</small>
                </a>
              </li>
            );
          })}
      </ol>
    </Section>
  );
}

/** With no score, three empty stars. */
function Stars({ score, size }: { readonly score?: number; readonly size: number }): JSX.Element {
  const earned = starsOf(score ?? 0);
  return (
    <span class="stars" role="img" aria-label={score === undefined ? "not played" : `${earned} of 3 stars`}>
      {[1, 2, 3].map((star) => (
        <Star key={star} size={size} data-earned={star <= earned || undefined} />
      ))}
    </span>
  );
}

/** For a button that goes away once it is pressed, after which the map is the thing to look at. */
function onMap(act: () => void): () => void {
  return () => {
    act();
    mapElement()?.focus();
  };
}
