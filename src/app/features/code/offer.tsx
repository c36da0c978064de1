import { CodeXml } from "lucide-preact";
import type { JSX } from "preact";
import { Button, Section } from "../../controls/controls.tsx";
import { usePage } from "../../controls/page.ts";
import { openEditor } from "./start.ts";
import "./offer.css";

export function CodeOffer(): JSX.Element {
  const page = usePage();
  return (
    <Section title="Write it yourself">
      <div class="code-offer card">
        <CodeXml size={22} />
        <p class="quiet">Watch a search of your own, in Python or JavaScript, and be told what is wrong with it.</p>
        <Button label="Your code" onClick={() => openEditor(page)} />
      </div>
    </Section>
  );
}
