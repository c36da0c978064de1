/** The fragment of a link to a scene, a lesson, a level or an exercise. Mail may have wrapped a scene's over lines. */
const FRAGMENT = /#(?:scene=[\w-]*(?:[\s>]+[\w-]{20,}(?![\w-]))*|(?:lesson|level|exercise|crowd|explorer)=[\w-]+)/i;
const SCENE_FIRST = /^\s*<?(?:(?:https?|file):\/\/[^\s#]*)?#scene=/i;
const LOOK_LENGTH = 16_384;

export interface Link {
  readonly isScene: boolean;
  /** From the `#` on. */
  readonly fragment: string;
  readonly index: number;
}

/** The link that a text hands over, alone or in a sentence. Null for a map that only mentions one. */
export function linkIn(text: string): Link | null {
  const head = text.slice(0, LOOK_LENGTH);
  const match = FRAGMENT.exec(head);
  if (!match) return null;
  const { index } = match;
  // A lesson of one's own may run on past the head.
  const fragment = /^#\w+=own-[\w-]+/.exec(text.slice(index))?.[0] ?? match[0];
  const link = { isScene: /^#scene/i.test(fragment), fragment, index };
  if (SCENE_FIRST.test(head)) return link;

  const above = head.slice(0, index).split(/[\r\n]/);
  const [lead] = above.splice(-1);
  const address = lead.split(/\s/).at(-1) ?? "";
  if (/\w$/.test(address) && !address.includes("/")) return null;
  const [, ...below] = head.slice(index + fragment.length).split(/[\r\n]/);
  const others = [...above, ...below].map((line) => line.trim()).filter((line) => line !== "");
  const isComment = /^\s*(#|\/\/|%)/.test(lead + fragment) && others.length > 0;
  const rows = others.filter((line) => /[\d#\]]$|[,;\t]\S/.test(line));
  return isComment || (rows.length > 1 && 2 * rows.length > others.length) ? null : link;
}
