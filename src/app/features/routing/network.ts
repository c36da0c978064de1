import { computed, effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import { cached } from "../../../core/cached.ts";
import type { GraphLists } from "../../../graph/lists.ts";
import { linkOf, withClosed } from "../../../scene/graph/edits.ts";
import { traitsOf } from "../../../scene/scene.ts";
import type { Sandbox } from "../../state/sandbox.ts";
import { jobsOf, WorkerQueue } from "../../state/worker-queue.ts";
import { Forwarding } from "./forwarding.ts";
import type * as Jobs from "./jobs.ts";

export const ROUTING = "routing";

/** One for each sandbox, so that going in and out of the routing table starts no more workers. */
export const networkOf = cached((sandbox: Sandbox) => new Network(sandbox));

/** The scene's graph seen as routers and links. While routing is the activity, it keeps the start's table. */
class Network {
  /** An outdated table stays until the next arrives, as long as its nodes are still the graph's. */
  readonly shown: ReadonlySignal<Forwarding | null> = computed(() => {
    const latest = this.latest.value;
    return this.router.value !== null && latest?.lists.names === this.lists.value?.names ? latest : null;
  });
  /** The table, only if it is of the scene as it is now. */
  readonly current: ReadonlySignal<Forwarding | null> = computed(() => {
    const shown = this.shown.value;
    return shown?.lists === this.lists.value && shown.router === this.router.value ? shown : null;
  });
  /** The edge that is pointed at in the panel. */
  readonly pointedLink = signal<number | null>(null);
  private readonly latest = signal<Forwarding | null>(null);
  private readonly active = computed(() => this.sandbox.activity.value.id === ROUTING);
  private readonly router = computed(() => this.sandbox.scene.start);
  private readonly lists = computed(() => (this.active.value && traitsOf(this.sandbox.scene.world).lists) || null);
  private readonly queue: WorkerQueue;

  constructor(private readonly sandbox: Sandbox) {
    this.queue = new WorkerQueue(sandbox.spawnWorker);
    effect(() => {
      if (this.active.value) untracked(() => sandbox.clearSearch());
    });
    effect(() => {
      if (this.active.value && !this.lists.value) sandbox.begin();
    });
    effect(() => {
      const [lists, router] = [this.lists.value, this.router.value];
      untracked(() => this.request(lists, router).catch((error) => sandbox.report(error)));
    });
  }

  /** Fails a link that is up, and mends one that is down. */
  toggle(edge: number): void {
    const lists = this.lists.value;
    if (lists) this.sandbox.editWorld(withClosed(lists, linkOf(lists, edge), !lists.closed[edge]));
  }

  private async request(lists: GraphLists | null, router: number | null): Promise<void> {
    if (!lists || router === null) {
      this.queue.cancel();
      this.latest.value = null;
      this.pointedLink.value = null;
      return;
    }
    const tables = await this.queue.run("Routing", (jobs) =>
      jobsOf<typeof Jobs>(jobs, "routing").tablesOf(lists, router),
    );
    if (tables) this.latest.value = new Forwarding(lists, router, tables);
  }
}
