import { computed, effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import { mapOf, traitsOf, type World } from "../../../scene/scene.ts";
import type { LegendEntry } from "../../kinds/kind.ts";
import type { Activity, Overlay, Spot, Status, Tool } from "../../state/activity.ts";
import { byDevice } from "../../state/device.ts";
import type { Sandbox } from "../../state/sandbox.ts";
import { markerStroke } from "../../state/tools.ts";
import { counted, formatCost } from "../../state/wording.ts";
import { jobsOf, WorkerQueue } from "../../state/worker-queue.ts";
import type { Scenery } from "../../view/scenery.ts";
import { bandScenery, colourOfBand } from "./band-scenery.ts";
import type * as Jobs from "./jobs.ts";

/** A survey, with what it was made for. */
export type Surveyed = Jobs.Survey & { readonly world: World; readonly start: number };

/** "How far can I get?": bands of cost round the start, which follow the budget, the start and the map. */
export class Reach implements Activity {
  readonly id = "reach";
  readonly scenery: Scenery;
  /** The latest, while it is of a map that has these costs. */
  readonly surveyed: ReadonlySignal<Surveyed | null> = computed(() => {
    const latest = this.latest.value;
    return latest && this.sandbox.scene.start !== null && unitOf(latest.world) === this.unit.value ? latest : null;
  });
  readonly budget: ReadonlySignal<number | null> = computed(() => this.budgets.value[this.unit.value] ?? null);
  private readonly latest = signal<Surveyed | null>(null);
  private readonly unit = computed(() => unitOf(this.sandbox.scene.world));
  /** By unit, since 500 m is no guide to a time. */
  private readonly budgets = signal<Record<string, number>>({});
  private readonly toolList: Tool[];

  constructor(private readonly sandbox: Sandbox) {
    this.scenery = bandScenery(this.surveyed);
    const click = ({ node }: Spot): void => {
      if (node !== null) sandbox.edit({ start: node });
    };
    this.toolList = [{ id: "pick", name: "Place the start", click, drag: (from) => markerStroke(sandbox, from) }];
  }

  /** Its worker runs until another activity takes its place. */
  begin(): void {
    const { sandbox } = this;
    const queue = new WorkerQueue(sandbox.spawnWorker);
    const held = { key: 0, world: sandbox.scene.world };
    sandbox.clearSearch();
    if (sandbox.notices.reply?.tone === "info") sandbox.notices.dismiss();
    sandbox.begin(this);
    const stop = effect(() => {
      const { world, start } = sandbox.scene;
      if (sandbox.activity.value !== this) {
        queue.close();
        return stop();
      }
      if (held.world !== world) Object.assign(held, { key: held.key + 1, world });
      if (start !== null)
        this.ask(queue, held.key, world, start, this.budget.value).catch((error) => sandbox.report(error));
    });
  }

  setBudget(budget: number): void {
    this.budgets.value = { ...this.budgets.value, [this.unit.value]: budget };
  }

  get legend(): LegendEntry[] {
    const { bands = [], world } = this.surveyed.value ?? {};
    const entryOf = ({ limit }: { limit: number }, band: number): LegendEntry => ({
      label: formatCost(world as World, limit),
      colours: [colourOfBand(band, bands.length)],
    });
    return bands.map(entryOf).reverse();
  }

  tools(): readonly Tool[] {
    return this.toolList;
  }

  status(): Status {
    const click = byDevice("Click", "Tap");
    if (this.sandbox.scene.start === null) return { text: `${click} to place the start` };
    const surveyed = this.surveyed.value;
    if (!surveyed) return { text: "Working out the bands…", waiting: true };
    const { world, budget, nodeCount } = surveyed;
    return {
      text: `Within ${formatCost(world, budget)}: ${nodeCount} of ${counted(mapOf(world).nodeCount, "node")}`,
      hint: `Drag the budget. ${click} a street to start there.`,
    };
  }

  overlay(): Overlay {
    return {};
  }

  canSolve(): boolean {
    return false;
  }

  space(): void {}

  escape(): void {
    this.sandbox.begin();
  }

  reset(): void {
    this.sandbox.edit({ start: null });
  }

  private async ask(
    queue: WorkerQueue,
    key: number,
    world: World,
    start: number,
    budget: number | null,
  ): Promise<void> {
    const survey = await untracked(() =>
      queue.run(
        "Working out the bands",
        async (remote) => {
          const jobs = jobsOf<typeof Jobs>(remote, "reach");
          return (
            (await jobs.survey(key, start, budget)) ?? jobs.hold(key, world).then(() => jobs.survey(key, start, budget))
          );
        },
        { evenIfOutdated: true },
      ),
    );
    if (!survey) return;
    this.latest.value = { ...survey, world, start };
    if (this.budget.value === null && unitOf(world) === this.unit.value) this.setBudget(survey.budget);
  }
}

function unitOf(world: World): string {
  return traitsOf(world).unit?.symbol ?? "";
}
