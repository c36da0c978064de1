import { CodeXml } from "lucide-preact";
import type { JSX } from "preact";
import { Button, Section } from "../../controls/controls.tsx";
import { usePage } from "../../controls/page.ts";
import { openEditor } from "./start.ts";

export function CodeOffer(): JSX.Element {
  const page = usePage();
  return (
    <Section title="Write it yourself">
      <div class="offer card">
        <CodeXml size={22} />
        <h3>A search of your own</h3>
        <p class="quiet">Watch your Python or JavaScript run, and be told what is wrong with it.</p>
        <div class="row">
          <Button label="Your code" onClick={() => openEditor(page)} />
        </div>
      </div>
    </Section>
  );
}
