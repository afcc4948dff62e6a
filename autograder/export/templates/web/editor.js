// The editor of one file. What it holds is kept in the browser.
import { indentLess, indentMore, indentWithTab, undo } from "@codemirror/commands";
import { python } from "@codemirror/lang-python";
import { indentUnit } from "@codemirror/language";
import { oneDark } from "@codemirror/theme-one-dark";
import { keymap } from "@codemirror/view";
import { basicSetup, EditorView } from "codemirror";

export function makeEditor(parent, onCheck, onUnsaved) {
  const { file, skeleton } = parent.dataset;
  const key = `linkdeck ${new URL(file, location).pathname}`;

  function stored(use) {
    try {
      return use(localStorage);
    } catch {
      onUnsaved(); // storage is switched off, or full
    }
  }

  const text = () => view.state.doc.toString();
  const replace = (insert) =>
    view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert } });
  const view = new EditorView({
    parent,
    doc: stored((storage) => storage.getItem(key)) ?? skeleton,
    extensions: [
      keymap.of([{ key: "Mod-Enter", run: () => onCheck() ?? true }, indentWithTab]),
      basicSetup,
      python(),
      EditorView.lineWrapping,
      indentUnit.of("    "),
      matchMedia("(prefers-color-scheme: dark)").matches ? oneDark : [],
      EditorView.contentAttributes.of({ "aria-label": file }),
      EditorView.updateListener.of((update) => {
        if (update.docChanged) stored((storage) => storage.setItem(key, text()));
      }),
    ],
  });
  // Or a second tab would save its older text over the work in this one.
  addEventListener("storage", (event) => {
    if (event.key === key && event.newValue !== null) replace(event.newValue);
  });

  const commands = { undo, indentMore, indentLess };
  return { text, replace, run: (name) => commands[name](view) };
}
