import { batch, computed, effect, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { InputError, type Note } from "../../core/errors.ts";
import type { Code } from "../../scene/code.ts";
import { mapOf, type Scene, traitsOf, type World } from "../../scene/scene.ts";
import { kindOf } from "../kinds/catalogue.ts";
import type { MapKind } from "../kinds/kind.ts";
import { hasEndpoints } from "../search/solve.ts";
import type { Activity, Tool, ToolId, Undoable } from "./activity.ts";
import { Camera } from "./camera.ts";
import { type Identity, NO_SOURCE, SceneDocument, type Source } from "./document.ts";
import { Notices } from "./notices.ts";
import { type OwnSearch, Search } from "./search.ts";
import { type Side, sidesOf } from "./sides.ts";
import type { Gesture } from "./undo-stack.ts";
import { type SpawnWorker, WorkerQueue } from "./worker-queue.ts";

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
  /** One worker makes and reads maps, one solves and one writes links and exports, so that none waits for another. */
  readonly workers: Readonly<Record<"maps" | "searches" | "writing", WorkerQueue>>;
  readonly activity: Signal<Activity>;
  readonly chosenTool = signal<ToolId | null>(null);
  readonly selection = signal<Selection | null>(null);
  /** The node that is pointed at, in the map or in a panel. */
  readonly pointed = signal<number | null>(null);
  /** The keyboard's place on the map. */
  readonly cursor = signal<number | null>(null);
  /** Whether a drag is editing the scene. */
  readonly stroking = signal(false);
  readonly notices = new Notices();
  readonly contours = signal(false);
  readonly theme = signal<"light" | "dark">("dark");
  readonly reducedMotion = signal(false);
  /** What the editor shows. Null while it is closed. */
  readonly code = signal<Code | null>(null);
  readonly ownSearch = signal<OwnSearch | null>(null);

  readonly tool: ReadonlySignal<Tool> = computed(() => {
    const tools = this.activity.value.tools();
    return tools.find(({ id }) => id === this.chosenTool.value) ?? tools[0];
  });
  readonly sides: ReadonlySignal<readonly Side[]> = computed(() => sidesOf(this.scene, !!this.ownSearch.value));
  /** Why no side can search the scene, or null if one can. */
  readonly refusal: ReadonlySignal<Note | null> = computed(() =>
    this.sides.value.every(({ refusal }) => refusal) ? this.sides.value[0].refusal : null,
  );
  /** As a link or a scene file holds it. */
  readonly wholeScene: ReadonlySignal<Scene> = computed(() =>
    this.code.value ? { ...this.scene, code: this.code.value } : this.scene,
  );
  private readonly home: Activity;

  /** `home` makes the activity that the page opens on and returns to. */
  constructor(
    scene: Scene,
    readonly spawnWorker: SpawnWorker,
    home: (sandbox: Sandbox) => Activity,
  ) {
    const queue = (): WorkerQueue => new WorkerQueue(spawnWorker);
    this.workers = { maps: queue(), searches: queue(), writing: queue() };
    this.document = new SceneDocument(scene);
    const split = computed(() => this.scene.compareWith !== null);
    this.camera = new Camera(this.document, split, () => this.kind.spacing);
    const asked = computed(() => (this.document.searching.value && !this.refusal.value ? this.scene : null));
    this.search = new Search(
      asked,
      this.ownSearch,
      (world, recording) => kindOf(world).timelineOf?.(recording),
      this.workers.searches,
      (error) => {
        this.clearSearch();
        this.report(error);
      },
    );
    this.home = home(this);
    this.activity = signal(this.home);

    const nodes = computed(() => traitsOf(this.scene.world).numbering);
    effect(() => void (nodes.value && this.forgetNodes()));
  }

  get scene(): Scene {
    return this.document.scene.value;
  }

  get kind(): MapKind {
    return kindOf(this.scene.world);
  }

  /** The side that was chosen, unless there is no such side or it cannot run. */
  get shownSide(): number {
    const [runs, chosen] = [this.sides.value.map(({ refusal }) => !refusal), this.search.chosenSide.value];
    return runs[chosen] ? chosen : Math.max(0, runs.indexOf(true));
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

  /** Opens another map. A graph must have its positions, or a layout. Undo brings the last one back. */
  load(scene: Scene, identity: Identity = {}, source: Source = NO_SOURCE): void {
    const { code, ...bare } = scene;
    batch(() => {
      this.workers.maps.cancel();
      if (code) this.code.value = code;
      this.document.replace(code ? bare : scene, identity, source);
      this.notices.dismiss();
      this.forgetNodes();
      this.begin(identity.activity);
    });
  }

  /** An edit that numbers the nodes afresh, as resizing does. A search on show is solved again. */
  rebuild(scene: Scene, source: Source = this.document.source.value): void {
    const { identity, searching } = this.document.position;
    batch(() => {
      this.document.replace(scene, identity, source);
      this.document.setSearching(searching && hasEndpoints(scene));
      this.search.playback.finish();
      this.forgetNodes();
      this.selection.value = null;
    });
  }

  /** With no activity, goes back to exploring. */
  begin(activity: Activity = this.home): void {
    batch(() => {
      this.activity.value = activity;
      this.chosenTool.value = mapOf(this.scene.world).nodeCount === 0 ? "edit" : null;
      this.selection.value = null;
    });
  }

  /** Null is the activity's first. */
  chooseTool(id: ToolId | null): void {
    batch(() => {
      this.chosenTool.value = id;
      this.selection.value = null;
    });
  }

  /** Shows the search from its beginning. The scene must have its endpoints. */
  solve(): void {
    if (!hasEndpoints(this.scene) || this.refusal.value) return;
    batch(() => {
      this.document.setSearching(true);
      // News lies over the map, which is now to be watched. Warnings and errors stay.
      if (this.notices.reply?.tone === "info") this.notices.dismiss();
      this.search.playback.finish();
      if (!this.reducedMotion.value) this.search.playback.play();
    });
  }

  /** A step forward begins the search if none is on show. */
  step(by: number): void {
    const { playback } = this.search;
    const { clock } = this.activity.value;
    batch(() => {
      if (by > 0 && clock) clock.step();
      else if (by > 0 && !this.document.searching.value && !this.activity.value.ownsScene) this.solve();
      if (this.document.searching.value) playback.seek(playback.step.value + by);
    });
  }

  clearSearch(): void {
    this.document.setSearching(false);
  }

  /** A game's own moves, if it has such. Redo goes on past them, or a game that Undo came upon would be a dead end. */
  get history(): Undoable {
    const back = this.activity.value.history ?? this.document;
    const ahead = back.canRedo() ? back : this.document;
    return {
      canUndo: () => back.canUndo(),
      undo: () => back.undo(),
      canRedo: () => ahead.canRedo(),
      redo: () => ahead.redo(),
    };
  }

  travel(way: "undo" | "redo"): void {
    const { identity } = this.document;
    const before = identity.value;
    batch(() => {
      this.workers.maps.cancel();
      this.history[way]();
      this.search.playback.finish();
      this.selection.value = null;
      if (identity.value !== before) this.begin(identity.value.activity);
    });
  }

  report(error: unknown): void {
    const text = error instanceof InputError ? error.text : error instanceof Error ? error.message : String(error);
    this.notices.show({ tone: "error", text });
  }

  private forgetNodes(): void {
    this.pointed.value = null;
    this.cursor.value = null;
  }
}
