import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { listenToCursorKeys } from "../../input/keys.ts";
import { ignoreRepeatedClicks, listenToPointers } from "../../input/pointers.ts";
import { type Page, usePage } from "../controls/page.ts";
import { panelsOf } from "../kinds/panels.tsx";
import { byDevice } from "../state/device.ts";
import { Stage } from "../view/stage.ts";
import { Notices } from "./notices.tsx";

export function MapView(): JSX.Element {
  const page = usePage();
  const host = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => mount(host.current as HTMLDivElement, page), [page]);
  return (
    <div class="map">
      <div
        ref={host}
        role="application"
        aria-label="Board"
        aria-describedby="map-keys"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes the focus so as to get the arrow keys.
        tabIndex={0}
        data-tool={page.sandbox.tool.value.id}
      />
      <p id="map-keys" hidden>
        {byDevice(
          "Arrows move the cursor, Enter clicks, Shift with arrows draws, and space solves. Question mark lists the keys.",
          "One finger taps and draws. Two fingers pan and zoom.",
        )}
      </p>
      {panelsOf(page.sandbox.scene.world).overMap}
      <Notices />
    </div>
  );
}

function mount(host: HTMLElement, { sandbox, stage }: Page): void {
  const measure = (): void => {
    sandbox.camera.stage.value = { width: Math.max(1, host.clientWidth), height: Math.max(1, host.clientHeight) };
  };
  measure();
  new ResizeObserver(measure).observe(host);
  listenToPointers(host, sandbox);
  ignoreRepeatedClicks();
  listenToCursorKeys(host, sandbox);
  Stage.open(host, sandbox).then(
    (opened) => (stage.value = opened),
    (error: Error) => sandbox.report(`This browser could not start drawing the map: ${error.message}`),
  );
}
