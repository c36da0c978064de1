import { batch, type Signal, signal } from "@preact/signals";
import * as v from "valibot";
import { type Code, LANGUAGES, type Language } from "../../../scene/code.ts";
import { attempt } from "../../controls/browser.ts";
import { EDITOR_MEMORY } from "./memory.ts";
import { STARTERS } from "./starters.ts";

const VERSION = "pathfront-code ";

const Version = v.object({ language: v.picklist(LANGUAGES), source: v.string(), savedAt: v.number() });
/** Text that was typed. Each is written by one page only, so no tab can overwrite another's. */
export type Version = v.InferOutput<typeof Version> & { readonly key: string };

/** `isGiven` marks text that came with a scene, and has not been edited. */
const Text = v.object({ source: v.string(), isGiven: v.boolean() });
type Text = v.InferOutput<typeof Text>;
const Memory = v.object({ language: v.picklist(LANGUAGES), texts: v.object({ javascript: Text, python: Text }) });

type WebStorage = () => Storage;

/** Each language's text in this tab, and all that was ever typed in this browser. Saving is done as one types. */
export class Programs {
  readonly versions: Signal<readonly Version[]>;
  private readonly language: Signal<Language>;
  private readonly texts: Signal<Record<Language, Text>>;
  /** The version that typing goes on in. */
  private readonly keys: Partial<Record<Language, string>> = {};

  /** `shown` holds the current language's text while the editor is open. `onSaved` hears whether typing was kept. */
  constructor(
    private readonly shown: Signal<Code | null>,
    private readonly onSaved: (isSaved: boolean) => void,
    private readonly session: WebStorage = () => sessionStorage,
    private readonly local: WebStorage = () => localStorage,
  ) {
    this.versions = signal(this.readVersions());
    const memory = attempt(() => v.parse(Memory, JSON.parse(session().getItem(EDITOR_MEMORY) ?? "")));
    this.language = signal(memory?.language ?? this.versions.value[0]?.language ?? "javascript");
    this.texts = signal(memory?.texts ?? { javascript: this.ownText("javascript"), python: this.ownText("python") });
  }

  get code(): Code {
    return { language: this.language.value, source: this.text.source };
  }

  get text(): Text {
    return this.texts.value[this.language.value];
  }

  /** Opens the editor, on this language or the last. */
  choose(language = this.language.value): void {
    this.show(language, this.texts.value[language]);
  }

  close(): void {
    this.shown.value = null;
    this.remember();
  }

  type(source: string): void {
    const language = this.language.value;
    this.keys[language] ??= VERSION + crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
    const [key, record] = [this.keys[language], JSON.stringify({ language, source, savedAt: Date.now() })];
    this.show(language, { source, isGiven: false });
    this.onSaved(attempt(() => this.local().setItem(key, record) ?? true) ?? false);
  }

  /** Takes up code that a scene has put in `shown`. What was typed before stays among the versions. */
  receive({ language, source: given }: Code): void {
    const source = given.replace(/\r\n?/g, "\n");
    const text = this.texts.value[language];
    if (text.source === source) this.show(language, text);
    else this.replace(language, { source, isGiven: true });
  }

  /** With no source, goes back to what was last typed in this language. */
  restore(source?: string): void {
    this.refresh();
    const language = this.language.value;
    this.replace(language, source === undefined ? this.ownText(language) : { source, isGiven: false });
  }

  /** Gives a function that puts it back. */
  delete({ source, language }: Version): () => void {
    const twins = this.readVersions().filter((other) => other.language === language && other.source === source);
    for (const { key } of twins) attempt(() => this.local().removeItem(key));
    this.refresh();
    return () => {
      for (const { key, ...record } of twins) attempt(() => this.local().setItem(key, JSON.stringify(record)));
      this.refresh();
    };
  }

  refresh(): void {
    this.versions.value = this.readVersions();
  }

  private replace(language: Language, text: Text): void {
    delete this.keys[language];
    this.refresh();
    this.show(language, text);
  }

  private show(language: Language, text: Text): void {
    batch(() => {
      this.language.value = language;
      this.texts.value = { ...this.texts.value, [language]: text };
      if (!this.isShowing(this.shown.value)) this.shown.value = this.code;
    });
    this.remember();
  }

  /** Whether this is the current language's text. */
  isShowing(code: Code | null): boolean {
    return code?.language === this.language.value && code.source === this.text.source;
  }

  private remember(): void {
    const memory = { language: this.language.value, texts: this.texts.value, isOpen: this.shown.value !== null };
    attempt(() => this.session().setItem(EDITOR_MEMORY, JSON.stringify(memory)));
  }

  private ownText(language: Language): Text {
    const latest = this.versions.value.find((version) => version.language === language);
    return { source: latest?.source ?? STARTERS[language], isGiven: false };
  }

  /** The newest first. A record that is damaged, or a later release's, is left out and left alone. */
  private readVersions(): Version[] {
    const keys = attempt(() => Object.keys(this.local()).filter((key) => key.startsWith(VERSION))) ?? [];
    return keys
      .flatMap(
        (key) => attempt(() => ({ ...v.parse(Version, JSON.parse(this.local().getItem(key) ?? "")), key })) ?? [],
      )
      .sort((a, b) => b.savedAt - a.savedAt);
  }
}
