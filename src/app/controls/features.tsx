import { signal } from "@preact/signals";
import type { FunctionComponent, JSX } from "preact";
import type { Sandbox } from "../state/sandbox.ts";
import { type SlotName, usePage } from "./page.ts";

/** What the features put in this place, in the catalogue's order. */
export function Slot({ name }: { readonly name: SlotName }): JSX.Element {
  const contents = usePage().features.map(({ slots }) => slots?.[name]);
  return <>{contents.map((Content, row) => Content && <Content key={row} />)}</>;
}

/** A component whose code is fetched when it is first shown, which is only while `isWanted`. */
export function onDemand<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
  isWanted: (sandbox: Sandbox) => unknown = () => true,
): FunctionComponent<Props> {
  const loaded = signal<FunctionComponent<Props> | undefined>(undefined);
  let isAsked = false;
  return function OnDemand(props: Props): JSX.Element | null {
    const { sandbox } = usePage();
    if (!isWanted(sandbox)) return null;
    if (!isAsked) {
      isAsked = true;
      fetched(sandbox, load).then((component) => {
        isAsked = component !== undefined;
        loaded.value = component;
      });
    }
    const Content = loaded.value;
    return Content ? <Content {...props} /> : null;
  };
}

/** Gives undefined, and says so, if the code does not arrive. */
export function fetched<Code>(sandbox: Sandbox, load: () => Promise<Code>): Promise<Code | undefined> {
  const fault = "This part of the page could not be fetched. Check the connection, and reload the page.";
  return load().catch(() => void sandbox.report(fault));
}
