import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { Button } from "../controls/controls.tsx";
import { usePage } from "../controls/page.ts";
import { Inspector } from "./inspector.tsx";
import "./status-line.css";

/** Longer text is set smaller, so that it fits. */
const LONG_STATUS = 66;

export function StatusLine(): JSX.Element {
  const { sandbox } = usePage();
  const status = useComputed(() => sandbox.activity.value.status()).value;
  // The last real status lingers for a moment, for the eye alone, so that solving live does not flicker.
  const last = useRef(status);
  if (!status.waiting) last.current = status;
  return (
    <div class="status-line row">
      <div
        class="status"
        data-waiting={status.waiting}
        data-long={status.text.length > LONG_STATUS || undefined}
        data-last={last.current.text}
      >
        <p role="status">{status.text}</p>
        <p class="hint" aria-live="polite">
          {last.current.hint}
        </p>
      </div>
      {status.action && <Button label={status.action.label} class="primary" onClick={status.action.run} />}
      <Inspector />
    </div>
  );
}
