import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { Dialog, Section } from "../../controls/controls.tsx";
import { usePage } from "../../controls/page.ts";
import { SideChoice } from "../../controls/side-choice.tsx";
import { type Exporter, exportGroups, runExport } from "./exports.ts";
import "./export.css";

export function ExportMenu({ onClose }: { onClose(): void }): JSX.Element {
  return (
    <Dialog title="Export" onClose={onClose}>
      {exportGroups(usePage()).map(({ title, isOfOneSide, exporters }) => (
        <Section key={exporters[0].label} title={title}>
          {isOfOneSide && <SideChoice label="Search to export" />}
          <div class="exporters">
            {exporters.map((exporter) => (
              <ExporterButton key={exporter.label + exporter.suffix} {...exporter} />
            ))}
          </div>
        </Section>
      ))}
    </Dialog>
  );
}

function ExporterButton(exporter: Exporter): JSX.Element {
  const { sandbox } = usePage();
  const { label, suffix, refusal } = exporter;
  const onClick = ({ currentTarget }: { readonly currentTarget: Element }): void => {
    // Closing it so, and not by taking it away, gives the focus back.
    currentTarget.closest("dialog")?.close();
    runExport(sandbox, exporter).catch((error) => sandbox.report(error));
  };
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
