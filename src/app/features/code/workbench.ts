import { batch, computed, effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import { cached } from "../../../core/cached.ts";
import type { Code, Language } from "../../../scene/code.ts";
import { traitsOf } from "../../../scene/scene.ts";
import type { Page } from "../../controls/page.ts";
import type { Identity } from "../../state/document.ts";
import type { Sandbox } from "../../state/sandbox.ts";
import type { OwnSearch } from "../../state/search.ts";
import { beginVisit, visitOf } from "../../state/visit.ts";
import { type CheckReport, check } from "./check.ts";
import { endpointsFor } from "./endpoints.ts";
import type { ProgramGraph, Report } from "./guest/protocol.ts";
import { type ProgramOutcome, programOutcomeOf, programSearch } from "./program-search.ts";
import { Programs } from "./programs.ts";
import { Runner } from "./runner.ts";

/** A run may take the first, and the second for each node of its map. */
const SECONDS = { run: 5, node: 0.00005 };

/** Something that the panel says of one text. It is outdated once the editor holds another. */
type About<Result> = Result & { readonly code: Code };

/** The editor's state, and what Run, Check and Stop do. Nothing runs but the text that one of those was pressed on. */
export class Workbench {
  readonly programs: Programs;
  /** How far the check has come. Null unless one is under way. */
  readonly checking = signal<number | null>(null);
  readonly checked = signal<About<CheckReport> | null>(null);
  /** Of the run on show. */
  readonly outcome: ReadonlySignal<About<ProgramOutcome> | null> = computed(() => {
    const answer = this.sandbox.search.answer.value;
    const [outcome, running] = [programOutcomeOf(answer?.recordings[0]), this.running.value];
    return outcome && running && answer?.by === running.search ? { ...outcome, code: running.code } : null;
  });
  readonly doing: ReadonlySignal<"starting" | "checking" | "running" | null> = computed(() => {
    const isRunning = this.running.value !== null && this.sandbox.workers.searches.busy.value;
    if (!isRunning && this.checking.value === null) return null;
    if (Object.values(this.runners).some(({ starting }) => starting.value)) return "starting";
    return isRunning ? "running" : "checking";
  });
  private readonly sandbox: Sandbox;
  private readonly runners: Record<Language, Runner> = {
    javascript: new Runner("javascript"),
    python: new Runner("python"),
  };
  private readonly running = signal<About<{ readonly search: OwnSearch; readonly map: Identity }> | null>(null);
  /** Ends the run or the check that is under way. There is never more than one. */
  private stopper = new AbortController();

  constructor(private readonly page: Page) {
    const { sandbox } = page;
    this.sandbox = sandbox;
    this.programs = new Programs(sandbox.code, (isSaved) => this.tellOfSaving(isSaved));
    effect(() => {
      const given = sandbox.code.value;
      untracked(() => given && !this.programs.isShowing(given) && this.receive(given));
    });
    // A program follows the edits of the map that it was run on, for as long as its search is on show.
    effect(() => {
      const running = this.running.value;
      const { document, ownSearch, scene } = sandbox;
      const isOnShow = document.searching.value && ownSearch.value === running?.search && !scene.toEveryNode;
      if (running && !(isOnShow && document.identity.value === running.map)) untracked(() => this.endRun());
    });
  }

  get isOnCounterexample(): boolean {
    return "isCounterexample" in (visitOf(this.sandbox) ?? {});
  }

  open(): void {
    batch(() => {
      this.programs.choose();
      this.page.tab.value = "code";
      this.page.panelOpen.value = true;
    });
  }

  close(): void {
    batch(() => {
      this.stop();
      if (this.running.value) this.sandbox.clearSearch();
      this.programs.close();
      this.page.tab.value = "learn";
    });
  }

  run(code = this.programs.code): void {
    const { sandbox } = this;
    if (traitsOf(sandbox.scene.world).clock) {
      sandbox.report("Your code is given fixed costs, and here they change with the clock. Open a board or a graph.");
      return;
    }
    const endpoints = endpointsFor(sandbox.scene);
    if (endpoints.start === null) {
      sandbox.report("This map has nowhere to start from. Add a node, or open another.");
      return;
    }
    const search: OwnSearch = programSearch(async (graph) => {
      if (this.running.value?.search !== search) return null;
      const stop = this.nextTurn();
      const seconds = SECONDS.run + SECONDS.node * graph.names.length;
      return this.execute(code, graph, seconds, stop).catch((error) => (stop.aborted ? null : Promise.reject(error)));
    });
    batch(() => {
      this.nextTurn();
      // It may be that the last attempt could not start.
      if (sandbox.notices.reply?.tone === "error") sandbox.notices.dismiss();
      sandbox.edit({ ...endpoints, toEveryNode: false });
      sandbox.ownSearch.value = search;
      sandbox.search.chosenSide.value = 0;
      this.running.value = { code, search, map: sandbox.document.identity.value };
      sandbox.solve();
    });
  }

  async check(): Promise<void> {
    const { code } = this.programs;
    if (this.running.value) this.sandbox.clearSearch();
    const stop = this.nextTurn();
    batch(() => {
      this.checked.value = null;
      this.checking.value = 0;
    });
    const report = await check(
      (graph, seconds) => this.execute(code, graph, seconds, stop),
      (fraction) => (this.checking.value = stop.aborted ? this.checking.value : fraction),
    ).catch((error) => void (stop.aborted || this.sandbox.report(error)));
    if (stop.aborted) return;
    batch(() => {
      this.checking.value = null;
      this.checked.value = report ? { ...report, code } : null;
      if (!report?.failure || this.sandbox.activity.value.ownsScene) return;
      const scene = { ...report.failure.scene, compareWith: "dijkstra" } as const;
      beginVisit(this.sandbox, "", scene, undefined, { isCounterexample: true });
      this.run(code);
    });
  }

  stop(): void {
    batch(() => {
      if (this.running.value && this.sandbox.workers.searches.busy.value) this.sandbox.clearSearch();
      this.nextTurn();
    });
  }

  private execute(
    { language, source }: Code,
    graph: ProgramGraph,
    seconds: number,
    stop: AbortSignal,
  ): Promise<Report> {
    return this.runners[language].run({ source, graph, seconds }, stop);
  }

  private nextTurn(): AbortSignal {
    this.stopper.abort();
    this.stopper = new AbortController();
    this.checking.value = null;
    return this.stopper.signal;
  }

  private endRun(): void {
    batch(() => {
      this.nextTurn();
      this.running.value = null;
      this.sandbox.ownSearch.value = null;
    });
  }

  private receive(code: Code): void {
    this.stop();
    this.checked.value = null;
    this.programs.receive(code);
    this.open();
  }

  private tellOfSaving(isSaved: boolean): void {
    const text = "This browser's storage is full or blocked, so your code is not being saved. Share a link to keep it.";
    if (isSaved) this.sandbox.notices.dismiss("code");
    else this.sandbox.notices.show({ tone: "warning", text, topic: "code" });
  }
}

export const workbenchOf = cached((page: Page) => new Workbench(page));
