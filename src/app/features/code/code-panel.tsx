import { untracked, useSignal, useSignalEffect } from "@preact/signals";
import { History, X } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { cached } from "../../../core/cached.ts";
import { LANGUAGES, type Language, MAX_CODE_LENGTH } from "../../../scene/code.ts";
import { Button, IconButton, Select } from "../../controls/controls.tsx";
import { type Page, usePage } from "../../controls/page.ts";
import { mapElement } from "../../controls/visit-heading.tsx";
import { Editor } from "./editor.ts";
import { CheckResult, RunResult } from "./results.tsx";
import { LANGUAGE_NAMES } from "./runtimes.ts";
import { Versions } from "./versions.tsx";
import { workbenchOf } from "./workbench.ts";
import "./code.css";
import "./editor.css";

const OPTIONS = LANGUAGES.map((value) => ({ value, label: LANGUAGE_NAMES[value] }));

/** They outlast the panel, so that each language keeps its cursor and its undo steps. */
const editorsOf = cached((_: Page) => new Map<Language, Editor>());

export function CodePanel(): JSX.Element {
  const page = usePage();
  const workbench = workbenchOf(page);
  const { programs } = workbench;
  const listsVersions = useSignal(false);
  const close = (): void => {
    workbench.close();
    mapElement()?.focus({ preventScroll: true });
  };
  const bar = useRef<HTMLDivElement>(null);
  // On a phone the map lies above the editor. Someone who came down to open it is to see it, a diagnosis is to be read,
  // and any other search that plays is to be seen.
  useLayoutEffect(() => {
    if (scrollY > 0) bar.current?.scrollIntoView({ block: "start" });
  }, []);
  useSignalEffect(() => {
    if (workbench.checked.value) requestAnimationFrame(() => bar.current?.scrollIntoView({ block: "start" }));
  });
  useSignalEffect(() => {
    const outcome = workbench.outcome.value;
    const isToWatch = (): boolean => page.sandbox.search.playback.playing.value && !workbench.isOnCounterexample;
    if (outcome && !outcome.fault && untracked(isToWatch)) scrollTo({ top: 0, behavior: "smooth" });
  });
  return (
    <div class="your-code">
      <div class="code-bar row" ref={bar}>
        <Select
          label="Language"
          value={programs.code.language}
          options={OPTIONS}
          onChange={(one) => programs.choose(one)}
        />
        <Button label="Run" class="primary" title="Run on this map (Ctrl+Enter)" onClick={() => workbench.run()} />
        <Button label="Check" title="Try it on cases that catch the usual mistakes" onClick={() => workbench.check()} />
        <IconButton label="Earlier versions" icon={History} onClick={() => (listsVersions.value = true)} />
        <IconButton label="Close the editor" icon={X} onClick={close} />
      </div>
      {programs.text.isGiven && (
        <div class="callout beside row">
          <p>This came with a link or a file, and runs only when you press Run. Your own is kept.</p>
          <Button label="Back to mine" onClick={() => programs.restore()} />
        </div>
      )}
      <CodeEditor />
      <div class="code-results stack" aria-live="polite">
        <CheckResult />
        <RunResult />
      </div>
      {listsVersions.value && <Versions onClose={() => (listsVersions.value = false)} />}
    </div>
  );
}

function CodeEditor(): JSX.Element {
  const page = usePage();
  const workbench = workbenchOf(page);
  const { programs } = workbench;
  const { code } = programs;
  const editors = editorsOf(page);
  const editor =
    editors.get(code.language) ??
    new Editor(code, {
      onType: (source) => programs.type(source),
      onRun: () => workbench.run(),
      onTooLong: () =>
        page.sandbox.report(`Code may have up to ${MAX_CODE_LENGTH.toLocaleString("en-GB")} characters.`),
    });
  editors.set(code.language, editor);
  const outcome = workbench.outcome.value;
  const line = (outcome && programs.isShowing(outcome.code) && outcome.fault?.line) || null;
  const host = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => host.current?.replaceChildren(editor.element), [editor]);
  useLayoutEffect(() => editor.show(code.source), [editor, code.source]);
  useLayoutEffect(() => editor.mark(line), [editor, line]);
  return <div class="code-editor" ref={host} />;
}
