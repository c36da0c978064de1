import type { OnProgress } from "../../../core/progress.ts";
import type { Scene } from "../../../scene/scene.ts";
import { throttled } from "../../worker/serve.ts";
import type { GifWriter } from "../export/gif.ts";
import type { Export, ResultId } from "../export/writing.ts";
import type { Reply, Request } from "./reading.ts";

/** Reading and writing. Each job loads its code when it is first asked for. */
export class FileJobs {
  private gif: GifWriter | undefined;

  async read(request: Request, onProgress: OnProgress): Promise<Reply> {
    return (await import("./reading.ts")).readRequest(request, throttled(onProgress));
  }

  async autosave(scene: Scene): Promise<Blob> {
    return (await import("../autosave/packing.ts")).autosaveOf(scene);
  }

  async restore(autosave: Blob): Promise<Scene> {
    return (await import("../autosave/packing.ts")).sceneIn(autosave);
  }

  async link(scene: Scene): Promise<string> {
    return (await import("../../../formats/saved/link.ts")).linkFragmentOf(scene);
  }

  async map(scene: Scene, formatId: string, fileName: string): Promise<Export> {
    return (await import("../export/writing.ts")).writeMap(scene, formatId, fileName);
  }

  /** `route` is the one on show, or empty. */
  async result(id: ResultId, scene: Scene, route: Int32Array): Promise<Blob> {
    return new Blob([...(await import("../export/writing.ts")).RESULTS[id](scene, route)]);
  }

  /** The palette is made from `samples`, which are RGBA like the frames. */
  async beginGif(width: number, height: number, samples: Uint8ClampedArray): Promise<void> {
    const { GifWriter } = await import("../export/gif.ts");
    this.gif = new GifWriter(width, height, samples);
  }

  addGifFrame(pixels: Uint8ClampedArray, milliseconds: number): void {
    this.gif?.add(pixels, milliseconds);
  }

  finishGif(): Blob | undefined {
    const blob = this.gif?.finish();
    this.gif = undefined;
    return blob;
  }
}
