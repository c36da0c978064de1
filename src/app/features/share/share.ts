import type { Sandbox } from "../../state/sandbox.ts";
import type { Files } from "../open/files.ts";
import { textFile } from "../open/opener.ts";

/** In characters. Many mail and chat programs cut a longer link, and no browser need take one past the second. */
const PRACTICAL_LENGTH = 8000;
const LONGEST_ADDRESS = 2_000_000;
const THIS_MACHINE = /^(localhost|.*\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\]|)$/;

/** Puts the scene, or the game in play, in the address bar and on the clipboard. */
export async function share(sandbox: Sandbox, files: Files): Promise<void> {
  const { scene } = sandbox;
  const fragment =
    sandbox.activity.value.link?.() ?? (await files.writing.run("Making the link", (jobs) => jobs.files.link(scene)));
  if (!fragment) return;
  const { href } = new URL(fragment, location.href);
  if (href.length > LONGEST_ADDRESS) {
    const text = `The link would be ${lengthOf(href)}, which is too long for a browser. Export a scene file instead.`;
    sandbox.notices.show({ tone: "warning", text });
    return;
  }
  if (sandbox.scene === scene) {
    history.replaceState(null, "", href);
    keepUntilEdited(sandbox);
  }
  await copyAndTell(sandbox, href);
}

async function copyAndTell(sandbox: Sandbox, href: string): Promise<void> {
  const copied = await copy(href);
  const warnings = [
    href.length > PRACTICAL_LENGTH &&
      `At ${lengthOf(href)} it is too long for many mail and chat programs: a scene file from Export is safer.`,
    THIS_MACHINE.test(location.hostname) &&
      "It points at this machine only. For others to follow it the page must be hosted, though they can paste it into their own Pathfront.",
  ].filter((warning) => warning !== false);
  const outcome = copied ? "Link copied." : "The browser refused the clipboard, so copy the link from the address bar.";
  const tone = copied && href.length <= PRACTICAL_LENGTH ? "info" : "warning";
  // Safari allows copying only straight after a click, and making the link may have taken too long.
  const actions = copied ? [] : [{ label: "Try again", run: () => copyAndTell(sandbox, href) }];
  sandbox.notices.show({ tone, text: [outcome, ...warnings].join(" "), actions });
}

function lengthOf(href: string): string {
  return `${href.length.toLocaleString("en-GB")} characters`;
}

/** Opens the scene in the address bar, if there is one. Gives whether there was. */
export async function followSceneLink(sandbox: Sandbox, files: Files): Promise<boolean> {
  if (!/^#scene=/i.test(location.hash)) return false;
  const [{ hash }, { scene }] = [location, sandbox];
  // A reload on a link must go on in the map's own entry, and not begin a second.
  const onShow =
    files.autosave.showing.value &&
    (await files.writing.run("Opening the link", (jobs) => jobs.files.link(scene)).catch(() => null));
  if (onShow !== hash) await files.openOverWork(textFile("The link", hash));
  keepUntilEdited(sandbox);
  return true;
}

/** An address that no longer says what is on show would undo the edit at a reload. */
function keepUntilEdited(sandbox: Sandbox): void {
  const [{ hash }, { scene }] = [location, sandbox];
  const stop = sandbox.document.scene.subscribe((now) => {
    if (now === scene) return;
    stop();
    if (location.hash === hash) history.replaceState(null, "", location.pathname + location.search);
  });
}

/** A page that is not served securely has no clipboard at all. */
async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}
