import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { Dialog, Section } from "../../controls/controls.tsx";
import { usePage } from "../../controls/page.ts";
import { SideChoice } from "../../controls/side-choice.tsx";
import { type Exporter, exportGroups, runExport } from "./exports.ts";
import "./export.css";

export function ExportMenu({ onClose }: { onClose(): void }): JSX.Element {
  const page = usePage();
  const choose = ({ currentTarget }: { readonly currentTarget: Element }, exporter: Exporter): void => {
    // Closing it so, and not by taking it away, gives the focus back.
    currentTarget.closest("dialog")?.close();
    runExport(page.sandbox, exporter).catch((error) => page.sandbox.report(error));
  };
  return (
    <Dialog title="Export" onClose={onClose}>
      {exportGroups(page).map(({ title, isOfOneSide, exporters }) => (
        <Section key={exporters[0].label} title={title}>
          {isOfOneSide && <SideChoice label="Search to export" />}
          <div class="exporters">
            {exporters.map((exporter) => (
              <ExporterButton
                key={exporter.label + exporter.suffix}
                exporter={exporter}
                onClick={(event) => choose(event, exporter)}
              />
            ))}
          </div>
        </Section>
      ))}
    </Dialog>
  );
}

interface ExporterProps {
  readonly exporter: Exporter;
  onClick(event: { readonly currentTarget: Element }): void;
}

function ExporterButton({ exporter: { label, suffix, refusal }, onClick }: ExporterProps): JSX.Element {
  const id = useId();
  const type = suffix.slice(suffix.lastIndexOf(".") + 1).toUpperCase();
  return (
    <button
      type="button"
      aria-label={`${label}, ${type}`}
      aria-describedby={refusal ? id : undefined}
      disabled={!!refusal}
      onClick={onClick}
    >
      <span>
        {label}
        {refusal && <small id={id}>{refusal}</small>}
      </span>
      <b>{type}</b>
    </button>
  );
}
