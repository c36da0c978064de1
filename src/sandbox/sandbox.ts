import { batch, computed, effect, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { Scene, World } from "../scene/scene.ts";
import { Lane, type SpawnWorker } from "../worker/lane.ts";
import type { Activity, Tool, ToolId, Undoable } from "./activity.ts";
import { Camera } from "./camera.ts";
import { SceneDocument } from "./document.ts";
import { kindOf, nodeCountOf, spacingOf } from "./geometry.ts";
import type { Gesture } from "./moves.ts";
import { Search } from "./search.ts";
import { algorithmsOf, hasEndpoints, refusalFor } from "./solve.ts";

export interface Notice {
  readonly tone: "info" | "warning" | "error";
  readonly text: string;
  readonly actions?: readonly { readonly label: string; run(): void }[];
}

/** A node or an edge that is being edited. */
export interface Selection {
  readonly part: "node" | "edge";
  readonly index: number;
}

/** All the state of the page. Gestures and controls change it; the view and the panels read it. */
export class Sandbox {
  readonly document: SceneDocument;
  readonly camera: Camera;
  readonly search: Search;
  /** Maps are made and read in one worker and solved in another, so that neither waits for the other. */
  readonly lanes: { readonly maps: Lane; readonly searches: Lane };
  readonly spawnWorker: SpawnWorker;
  readonly activity: Signal<Activity>;
  readonly chosenTool = signal<ToolId | null>(null);
  readonly selection = signal<Selection | null>(null);
  /** The node that is pointed at, in the map or in a panel. */
  readonly pointed = signal<number | null>(null);
  /** The keyboard's place on the map. */
  readonly cursor = signal<number | null>(null);
  readonly notice = signal<Notice | null>(null);
  /** Scenes that a link can give again, such as a lesson's. They need no saving until they are edited. */
  readonly borrowed = new WeakSet<Scene>();
  readonly contours = signal(false);
  readonly theme = signal<"light" | "dark">("dark");
  readonly reducedMotion = signal(false);

  readonly tool: ReadonlySignal<Tool> = computed(() => {
    const tools = this.activity.value.tools();
    return tools.find(({ id }) => id === this.chosenTool.value) ?? tools[0];
  });
  /** Why the scene's algorithms cannot run on it, or null if they can. */
  readonly refusal: ReadonlySignal<string | null> = computed(() =>
    algorithmsOf(this.scene).reduce<string | null>((found, id) => found ?? refusalFor(this.scene, id), null),
  );
  private readonly home: Activity;

  /** `home` makes the activity that the page opens on and returns to. */
  constructor(scene: Scene, spawnWorker: SpawnWorker, home: (sandbox: Sandbox) => Activity) {
    this.spawnWorker = spawnWorker;
    this.lanes = { maps: new Lane(spawnWorker), searches: new Lane(spawnWorker) };
    this.document = new SceneDocument(scene);
    const split = computed(() => this.scene.compareWith !== null);
    this.camera = new Camera(this.document.frame, split, () => spacingOf(this.scene.world));
    const asked = computed(() => (this.document.searching.value && !this.refusal.value ? this.scene : null));
    this.search = new Search(asked, this.lanes.searches, (error) => {
      this.clearSearch();
      this.report(error);
    });
    this.home = home(this);
    this.activity = signal(this.home);

    const nodes = computed(() => `${kindOf(this.scene.world)} ${nodeCountOf(this.scene.world)}`);
    effect(() => void (nodes.value && this.forgetNodes()));
  }

  get scene(): Scene {
    return this.document.scene.value;
  }

  /** A search on show is solved again, live and with no animation. */
  edit(changes: Partial<Scene>, gesture?: Gesture): void {
    const { scene } = this;
    if (Object.entries(changes).every(([key, value]) => scene[key as keyof Scene] === value)) return;
    batch(() => {
      this.document.edit({ ...scene, ...changes }, gesture);
      this.search.playback.finish();
    });
  }

  editWorld(world: World, gesture?: Gesture): void {
    this.edit({ world }, gesture);
  }

  /** Opens another scene, whose graph must have its positions. Undo brings the last one back. */
  load(scene: Scene, activity: Activity = this.home): void {
    batch(() => {
      this.lanes.maps.cancel();
      this.document.replace(scene);
      this.dismissNews();
      this.forgetNodes();
      this.begin(activity);
    });
  }

  /** With no activity, goes back to exploring. */
  begin(activity: Activity = this.home): void {
    batch(() => {
      this.activity.value = activity;
      this.chosenTool.value = nodeCountOf(this.scene.world) === 0 ? "edit" : null;
      this.selection.value = null;
    });
  }

  /** Shows the search from its beginning. The scene must have its endpoints. */
  solve(): void {
    if (!hasEndpoints(this.scene) || this.refusal.value) return;
    batch(() => {
      this.document.setSearching(true);
      this.dismissNews();
      this.search.playback.finish();
      if (!this.reducedMotion.value) this.search.playback.play();
    });
  }

  /** A step forward begins the search if none is on show. */
  step(by: number): void {
    const { playback } = this.search;
    batch(() => {
      if (by > 0 && !this.document.searching.value && !this.activity.value.ownsScene) this.solve();
      if (this.document.searching.value) playback.seek(playback.step.value + by);
    });
  }

  clearSearch(): void {
    this.document.setSearching(false);
  }

  get history(): Undoable {
    return this.activity.value.history ?? this.document;
  }

  travel(way: "undo" | "redo"): void {
    batch(() => {
      this.lanes.maps.cancel();
      this.history[way]();
      this.search.playback.finish();
      this.selection.value = null;
    });
  }

  report(error: unknown): void {
    this.notice.value = { tone: "error", text: error instanceof Error ? error.message : String(error) };
  }

  /** News lies over the map, so it goes once it is stale or the map is to be watched. Warnings and errors stay. */
  private dismissNews(): void {
    if (this.notice.value?.tone === "info") this.notice.value = null;
  }

  private forgetNodes(): void {
    this.pointed.value = null;
    this.cursor.value = null;
  }
}
