import type { Reuse } from "../core/reuse.ts";

/** The buffers of one search, kept for its next preparation. */
export class Spares {
  private readonly kept = new Map<string, unknown[]>();

  /** For one preparation, which takes the buffers from the last. A name that it asks for twice gives two. */
  lend(): Reuse {
    const lent = new Map<string, number>();
    return <Buffer>(name: string, make: () => Buffer): Buffer => {
      const buffers = this.kept.get(name) ?? [];
      const index = lent.get(name) ?? 0;
      this.kept.set(name, buffers);
      lent.set(name, index + 1);
      buffers[index] ??= make();
      return buffers[index] as Buffer;
    };
  }
}
