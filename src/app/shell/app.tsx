import { effect } from "@preact/signals";
import { type JSX, render } from "preact";
import { listenToShortcuts } from "../../input/keys.ts";
import type { Sandbox } from "../state/sandbox.ts";
import "../controls/styles.css";
import "./layout.css";
import "./narrow-layout.css";
import "./readouts.css";
import { Slot } from "../controls/features.tsx";
import { followAddress, showVisitsInAddress } from "../controls/links.ts";
import { type Page, PageContext, usePage } from "../controls/page.ts";
import { panelsOf } from "../kinds/panels.tsx";
import { Bar } from "./bar.tsx";
import { Help } from "./help.tsx";
import { Legend } from "./legend.tsx";
import { MapView } from "./map-view.tsx";
import { Notices } from "./notices.tsx";
import { Panel } from "./panel.tsx";
import { followPreferences } from "./preferences.ts";
import { StatusLine } from "./status-line.tsx";
import { Toolbar } from "./toolbar.tsx";
import { Transport } from "./transport.tsx";

/** After a stall, as in a hidden tab, playback goes on from where it was. */
const LONGEST_TICK_SECONDS = 0.5;

/** Shows no map and takes no input until what was saved, and what the address names, is in place. */
export async function showApp(parent: HTMLElement, page: Page): Promise<void> {
  const { sandbox, features } = page;
  const root = parent.appendChild(document.createElement("div"));
  const show = (content: JSX.Element): void =>
    render(<PageContext.Provider value={page}>{content}</PageContext.Provider>, root);
  let pressedSpace = false;
  addEventListener("keydown", ({ key }) => (pressedSpace ||= key === " "));
  followPreferences(sandbox);
  sandbox.workers.searches.warmUp();
  show(
    <>
      <p class="opening progress">Opening…</p>
      <Notices />
    </>,
  );
  const started = start(page);
  for (const feature of features) feature.listen?.(page, started);
  await started;

  show(<App />);
  listenToShortcuts(sandbox, () => (page.helpOpen.value = true));
  runClock(sandbox);
  if (pressedSpace && !sandbox.document.searching.value) sandbox.activity.value.space();
}

/** The address is followed last, so that the saved work is there to go back to. */
async function start(page: Page): Promise<void> {
  const report = (error: unknown): void => page.sandbox.report(error);
  for (const feature of page.features) await feature.start?.(page).catch(report);
  showVisitsInAddress(page.sandbox);
  addEventListener("hashchange", () => followAddress(page).catch(report));
  await followAddress(page).catch(report);
}

function App(): JSX.Element {
  return (
    <div class="app">
      {/* The map comes before the bar, so that it is the first stop for Tab. */}
      <main>
        <StatusLine />
        <MapView />
        <Toolbar />
        <div class="below">
          <KindBelowMap />
          <Slot name="belowMap" />
          <Legend />
        </div>
        <Transport />
      </main>
      <Bar />
      <Panel />
      <Help />
      <Slot name="overPage" />
    </div>
  );
}

function KindBelowMap(): JSX.Element | undefined {
  return panelsOf(usePage().sandbox.scene.world).belowMap;
}

/** Asks for frames only while something plays. */
function runClock(sandbox: Sandbox): void {
  effect(() => {
    if (!sandbox.search.playback.playing.value || !sandbox.search.current.value) return;
    let last: number | undefined;
    let frame = requestAnimationFrame(function tick(now: number): void {
      frame = requestAnimationFrame(tick);
      sandbox.search.playback.advance(Math.min(LONGEST_TICK_SECONDS, (now - (last ?? now)) / 1000));
      last = now;
    });
    return () => cancelAnimationFrame(frame);
  });
}
