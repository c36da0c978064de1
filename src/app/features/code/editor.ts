import { defaultKeymap, history, historyKeymap, isolateHistory } from "@codemirror/commands";
import { javascriptLanguage } from "@codemirror/lang-javascript";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { EditorState, type Extension, StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { type Code, type Language, MAX_CODE_LENGTH } from "../../../scene/code.ts";

const SYNTAX: Record<Language, Extension> = {
  javascript: [javascriptLanguage, indentUnit.of("  ")],
  python: [pythonLanguage, indentUnit.of("    ")],
};

const markLine = StateEffect.define<number | null>();

const faultyLine = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, { effects, changes, newDoc }): DecorationSet {
    const effect = effects.find((one) => one.is(markLine));
    if (!effect) return marks.map(changes);
    if (effect.value === null) return Decoration.none;
    const { from } = newDoc.line(Math.min(effect.value, newDoc.lines));
    return Decoration.set(Decoration.line({ class: "faulty-line" }).range(from));
  },
  provide: (field) => EditorView.decorations.from(field),
});

export interface EditorEvents {
  onType(source: string): void;
  onRun(): void;
  onTooLong(): void;
}

/** CodeMirror for one language. Tab is left to the browser, so that it leads on to the next control. */
export class Editor {
  private readonly view: EditorView;
  /** The text as its owner last knew it. */
  private source: string;

  constructor({ language, source }: Code, { onType, onRun, onTooLong }: EditorEvents) {
    this.source = source;
    const extensions = [
      SYNTAX[language],
      syntaxHighlighting(classHighlighter),
      [lineNumbers(), history(), bracketMatching(), indentOnInput(), faultyLine],
      keymap.of([{ key: "Mod-Enter", run: () => onRun() ?? true }, ...defaultKeymap, ...historyKeymap]),
      EditorView.contentAttributes.of({ "aria-label": "Code", tabindex: "0" }),
      // A dropped file is a map, which the page opens.
      EditorView.domEventHandlers({ drop: ({ dataTransfer }) => !!dataTransfer?.files.length }),
      EditorState.transactionFilter.of((change) =>
        change.newDoc.length <= MAX_CODE_LENGTH ? change : (onTooLong() ?? []),
      ),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (!docChanged || state.doc.toString() === this.source) return;
        this.source = state.doc.toString();
        onType(this.source);
      }),
    ];
    this.view = new EditorView({ doc: source, extensions });
  }

  get element(): HTMLElement {
    return this.view.dom;
  }

  /** As one step that can be undone. */
  show(source: string): void {
    if (source === this.source) return;
    this.source = source;
    const changes = { from: 0, to: this.view.state.doc.length, insert: source };
    this.view.dispatch({ changes, annotations: isolateHistory.of("full") });
  }

  /** Marks a line and brings it into view, or with null takes the mark away. */
  mark(line: number | null): void {
    const { doc } = this.view.state;
    const scroll = line === null ? [] : [EditorView.scrollIntoView(doc.line(Math.min(line, doc.lines)).from)];
    this.view.dispatch({ effects: [markLine.of(line), ...scroll] });
  }
}
