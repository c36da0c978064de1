import { signal } from "@preact/signals";
import { cached } from "../../../core/cached.ts";
import { MAX_UNPACKED_BYTES } from "../../../core/limits.ts";
import type { Choice, ReadOptions } from "../../../formats/format.ts";
import type { Survey } from "../../../formats/tiles/survey.ts";
import type { Scene } from "../../../scene/scene.ts";
import { carriedOptions, mapOf, traitsOf } from "../../../scene/scene.ts";
import { algorithmsOf, refusalFor } from "../../search/solve.ts";
import type { Source } from "../../state/document.ts";
import type { Notice } from "../../state/notices.ts";
import type { Sandbox } from "../../state/sandbox.ts";
import { jobsOf } from "../../state/worker-queue.ts";
import type { NamedBlob } from "../../worker/messages.ts";
import type * as Jobs from "./jobs.ts";
import type { Part, Reply } from "./reading.ts";

interface Question {
  readonly text: string;
  readonly choices: readonly Choice[];
  choose(choice: Choice): Promise<unknown>;
}

/** A tile map whose level and walls are being picked. */
export interface Picking {
  readonly files: readonly NamedBlob[];
  readonly options: ReadOptions;
  readonly survey?: Survey;
  place(scene: Scene, source: Source): void;
}

/** Formats that say how to search. Any other map opens with the algorithms now chosen. */
const WHOLE_SCENES = ["scene", "link"];

export function textFile(name: string, text: string): NamedBlob {
  return { name, blob: new Blob([text]) };
}

/** Reads files in the worker and puts what they hold in the sandbox. */
export class Opener {
  readonly question = signal<Question | null>(null);
  readonly picking = signal<Picking | null>(null);
  private earlier: readonly Part[] = [];

  constructor(private readonly sandbox: Sandbox) {}

  /** Gives whether the scene changed. If it did not, a notice or a question says why. `place` takes the map that is read. */
  async open(
    files: readonly NamedBlob[],
    options: ReadOptions = {},
    place = (scene: Scene, source: Source): void => this.sandbox.load(scene, {}, source),
  ): Promise<boolean> {
    const { sandbox } = this;
    this.question.value = null;
    this.picking.value = null;
    const read = await this.read(files, options);
    if (!read) return false;
    const { parts, verdict, survey } = read;
    const choose = (choice: Choice): Promise<boolean> => this.open(parts, { ...options, ...choice.options }, place);
    this.earlier = parts;
    if (verdict.kind === "scene") {
      const isWhole = parts.some(({ format }) => WHOLE_SCENES.includes(format ?? ""));
      const scene = isWhole ? verdict.scene : withAlgorithmsOf(sandbox.scene, verdict.scene);
      place(scene, {
        notes: [...verdict.warnings, ...verdict.notes],
        files: survey || (!isWhole && traitsOf(scene.world).travel) ? parts : undefined,
        picked: survey && { ...options, level: survey.level },
      });
      const actions = verdict.offers.map((offer) => ({ label: offer.label, run: () => choose(offer) }));
      this.tell(verdict.warnings, `${scene.name}: ${verdict.notes.join("; ")}`, actions);
    } else if (verdict.kind === "queries") {
      sandbox.edit({ queries: verdict.queries });
      const count = verdict.queries.length === 1 ? "1 query" : `${verdict.queries.length} queries`;
      this.tell(verdict.warnings, `${count} from ${parts[0].name}. Pick one in Settings.`);
    } else if (survey) {
      this.picking.value = { files: parts, options, survey, place };
    } else if (verdict.kind === "question") {
      this.question.value = { text: verdict.question, choices: verdict.choices, choose };
    } else sandbox.notices.show({ tone: verdict.kind === "fault" ? "error" : "warning", text: verdict.message });
    return verdict.kind === "scene" || verdict.kind === "queries";
  }

  /** Changes nothing. Gives undefined if the reading failed, which it reports, or was cancelled. */
  read(files: readonly NamedBlob[], options: ReadOptions): Promise<Reply | undefined> {
    return this.readInWorker(files, options).catch((error) => void this.sandbox.report(error));
  }

  private async readInWorker(files: readonly NamedBlob[], options: ReadOptions): Promise<Reply | undefined> {
    const { sandbox, earlier } = this;
    const large = files.find(({ blob }) => blob.size > MAX_UNPACKED_BYTES);
    if (large) throw new Error(`${large.name}: It is larger than the limit of 256 MB. Use a smaller part of the map.`);
    const { name, world } = sandbox.scene;
    const { grid } = mapOf(world).networkFor({});
    const board = grid && !sandbox.activity.value.ownsScene ? { name, width: grid.width, height: grid.height } : null;
    return sandbox.workers.maps.run(`Reading ${files[0].name}`, (jobs, onProgress) =>
      jobsOf<typeof Jobs>(jobs, "open").read({ files, earlier, board, options }, onProgress),
    );
  }

  private tell(warnings: readonly string[], news: string, actions?: Notice["actions"]): void {
    const tone = warnings.length > 0 ? "warning" : "info";
    this.sandbox.notices.show({ tone, text: [...warnings, news].join(" "), actions });
  }
}

export const openerOf = cached((sandbox: Sandbox) => new Opener(sandbox));

function withAlgorithmsOf(current: Scene, read: Scene): Scene {
  const scene = { ...read, options: carriedOptions(current), compareWith: current.compareWith };
  return algorithmsOf(scene).some((algorithm) => refusalFor(scene, algorithm)) ? read : scene;
}
