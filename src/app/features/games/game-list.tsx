import { ListOrdered, Swords } from "lucide-preact";
import type { JSX } from "preact";
import { LinkButton, Section } from "../../controls/controls.tsx";
import { usePage } from "../../controls/page.ts";
import { ExerciseMaker } from "./exercise-maker.tsx";
import { levelLink } from "./level.ts";
import { exerciseLink } from "./numbered-exercises.ts";
import { scoresOf } from "./open-game.ts";

export function GameList(): JSX.Element {
  const level = scoresOf(usePage().sandbox).nextLevel;
  return (
    <Section title="Games">
      <div class="offer card">
        <Swords size={22} />
        <h3>Beat Dijkstra</h3>
        <p class="quiet">Draw the route that looks cheapest, then watch the search.</p>
        <div class="row">
          <LinkButton label={`Play level ${level}`} href={levelLink(level)} />
        </div>
      </div>
      <div class="offer card">
        <ListOrdered size={22} />
        <h3>Be the algorithm</h3>
        <p class="quiet">Settle the nodes yourself, or print a worksheet.</p>
        <div class="row">
          <LinkButton label="On a graph" href={exerciseLink("graph", 1)} />
          <LinkButton label="On a grid" href={exerciseLink("grid", 1)} />
        </div>
      </div>
      <ExerciseMaker />
    </Section>
  );
}
