import { Link } from "lucide-preact";
import type { JSX } from "preact";
import type { Scene } from "../../../scene/scene.ts";
import { copyText } from "../../controls/browser.ts";
import { Button } from "../../controls/controls.tsx";
import { showInAddress } from "../../controls/links.ts";
import { type Page, usePage } from "../../controls/page.ts";
import type { Sandbox } from "../../state/sandbox.ts";
import { visitOf } from "../../state/visit.ts";
import { jobsOf } from "../../state/worker-queue.ts";
import { autosaveOf } from "../autosave/start.ts";
import { openOverWork } from "../open/open-files.ts";
import { textFile } from "../open/opener.ts";
import type * as Jobs from "./jobs.ts";

/** In characters. Many mail and chat programs cut a longer link, and no browser need take one past the second. */
const PRACTICAL_LENGTH = 8000;
const LONGEST_ADDRESS = 2_000_000;
const THIS_MACHINE = /^(localhost|.*\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\]|)$/;

export function ShareButton(): JSX.Element {
  const { sandbox } = usePage();
  const { ownsScene, link } = sandbox.activity.value;
  const disabled = ownsScene && !link;
  return (
    <Button
      label="Share"
      icon={Link}
      title={disabled ? "This game has no link" : "Copy a link that holds the whole scene"}
      disabled={disabled}
      onClick={() => share(sandbox).catch((error) => sandbox.report(error))}
    />
  );
}

/** Puts the scene, or the game in play, in the address bar and on the clipboard. */
export async function share(sandbox: Sandbox): Promise<void> {
  const scene = sandbox.wholeScene.value;
  const visit = visitOf(sandbox);
  const known = visit?.carried === sandbox.scene ? visit.link : sandbox.activity.value.link?.();
  const fragment = known ?? (await fragmentOf(sandbox, scene, "Making the link"));
  if (!fragment) return;
  const { href } = new URL(fragment, location.href);
  if (href.length > LONGEST_ADDRESS) {
    const text = `The link would be ${lengthOf(href)}, which is too long for a browser. Export a scene file instead.`;
    sandbox.notices.show({ tone: "warning", text });
    return;
  }
  if (sandbox.wholeScene.value === scene) {
    history.replaceState(null, "", href);
    keepUntilEdited(sandbox);
  }
  await copyAndTell(sandbox, href);
}

async function copyAndTell(sandbox: Sandbox, href: string): Promise<void> {
  const copied = await copyText(href);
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

/** Opens the scene in the address bar. */
export async function followSceneLink({ sandbox }: Page): Promise<void> {
  const { hash } = location;
  // A reload on a link must go on in the map's own entry, and not begin a second.
  const isLinkOf = async (scene: Scene): Promise<boolean> =>
    hash === (await fragmentOf(sandbox, scene, "Opening the link").catch(() => null));
  const { scene, code, wholeScene } = sandbox;
  const isOnShow =
    autosaveOf(sandbox).showing.value &&
    ((await isLinkOf(scene)) || (code.value && (await isLinkOf(wholeScene.value))));
  if (!isOnShow) await openOverWork(sandbox, textFile("The link", hash));
  keepUntilEdited(sandbox);
}

function fragmentOf({ workers }: Sandbox, scene: Scene, label: string): Promise<string | undefined> {
  return workers.writing.run(label, (jobs) => jobsOf<typeof Jobs>(jobs, "share").linkFragmentOf(scene));
}

/** An address that no longer says what is on show would undo the edit at a reload. */
function keepUntilEdited(sandbox: Sandbox): void {
  const [{ hash }, scene] = [location, sandbox.wholeScene.value];
  const stop = sandbox.wholeScene.subscribe((now) => {
    if (now === scene) return;
    stop();
    if (location.hash === hash) showInAddress("");
  });
}
