// CodeMirror, set up for a cell of Go. This is a bundle of its own, and its looks are in the site's stylesheet.
import { acceptCompletion, autocompletion } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentLess, insertTab } from "@codemirror/commands";
import { goLanguage } from "@codemirror/lang-go";
import {
  bracketMatching,
  delimitedIndent,
  indentNodeProp,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, keymap } from "@codemirror/view";
import { styleTags, tagHighlighter, tags } from "@lezer/highlight";
import { indentStyle } from "./indent.js";

/** The classes that the export gives to a cell that is only read. */
const colours = tagHighlighter([
  { tag: tags.keyword, class: "keyword" },
  { tag: [tags.function(tags.variableName), tags.function(tags.propertyName)], class: "call" },
  { tag: tags.function(tags.definition(tags.variableName)), class: "call" },
  { tag: [tags.string, tags.character], class: "string" },
  { tag: tags.number, class: "number" },
  { tag: tags.comment, class: "comment" },
]);

const go = goLanguage.configure({
  props: [
    styleTags({ "CallExpr/SelectorExpr/FieldName": tags.function(tags.propertyName) }),
    // Gofmt indents by tabs, and never lines up with an opening bracket.
    indentNodeProp.add({
      "Arguments Parameters": delimitedIndent({ closing: ")", align: false }),
      LiteralValue: delimitedIndent({ closing: "}", align: false }),
    }),
  ],
});

/**
 * Go as a cell has it. The parser would take %% for arithmetic and lose its way, so it is shown commands as comments.
 * Cells are short, and are parsed afresh each time.
 */
const cellLanguage = go.configure({
  wrap(_, input) {
    const text = input.read(0, input.length).replace(/^[%!]./gm, "//");
    return go.parser.startParse(text);
  },
});

/** @type {import("@codemirror/state").StateEffectType<number[]>} */
const setFailedLines = StateEffect.define();
const failedLine = Decoration.line({ class: "failed-line" });
const failedLines = StateField.define({
  create: () => Decoration.none,
  update(marks, { effects, changes, newDoc }) {
    const lines = effects.find((effect) => effect.is(setFailedLines))?.value;
    if (!lines) return marks.map(changes);
    const inside = lines.filter((/** @type {number} */ line) => line >= 1 && line <= newDoc.lines);
    return Decoration.set(inside.map((/** @type {number} */ line) => failedLine.range(newDoc.line(line).from)), true);
  },
  provide: (field) => EditorView.decorations.from(field),
});

const indents = EditorView.decorations.compute(["doc"], ({ doc }) => {
  const lines = Array.from({ length: doc.lines }, (_, i) => doc.line(i + 1));
  const marks = lines.map(({ text, from }) =>
    Decoration.line({ attributes: { style: indentStyle(text) } }).range(from),
  );
  return Decoration.set(marks);
});

/**
 * The list opens by itself only after a dot. Anywhere else, the Enter that ends a line would pick from it.
 * @param {import("./types.js").EditorOptions["complete"]} complete
 * @returns {import("@codemirror/autocomplete").CompletionSource}
 */
const completions = (complete) => async (context) => {
  const inText = context.tokenBefore(["LineComment", "BlockComment", "String"]);
  const afterDot = context.matchBefore(/([\p{L}_][\p{L}\p{N}_]*|[)\]])\.[\p{L}\p{N}_]*/u);
  if (!context.explicit && (inText || !afterDot)) return null;
  const found = await complete(context.pos);
  return found && { ...found, validFor: /^\w*$/ };
};

/**
 * Puts a name's description at the list's far end. Short of room at the side, CodeMirror would lay it over the list.
 * @param {EditorView} view
 */
function positionInfo(view) {
  const edge = view.dom.querySelector(".cm-tooltip-above") ? "bottom" : "top";
  return { style: `${edge}: calc(100% + 4px); inset-inline: -1px; width: auto; max-width: none` };
}

/**
 * @param {import("./types.js").EditorOptions} options
 * @returns {import("./types.js").Editor}
 */
function createEditor({ text, label, onChange, complete }) {
  const view = new EditorView({
    doc: text,
    extensions: [
      cellLanguage,
      indentUnit.of("\t"),
      indentOnInput(),
      bracketMatching(),
      history(),
      syntaxHighlighting(colours),
      failedLines,
      EditorView.lineWrapping,
      indents,
      autocompletion({ override: [completions(complete)], icons: false, positionInfo }),
      keymap.of([
        // These are the page's: it runs the cell, and takes the focus out of the editor.
        ...["Shift-Enter", "Mod-Enter", "Ctrl-Enter"].map((key) => ({ key, run: () => true })),
        { key: "Tab", run: (view) => acceptCompletion(view) || insertTab(view), shift: indentLess },
        ...defaultKeymap.filter(({ key }) => key !== "Escape"),
        ...historyKeymap,
      ]),
      // Tab indents in here, so on its way down the page it must stop at the box and not go in.
      EditorView.contentAttributes.of({ "aria-label": `${label}. Escape leaves the editor.`, tabindex: "-1" }),
      EditorView.updateListener.of(({ docChanged, state }) => docChanged && onChange(state.doc.toString())),
    ],
  });
  return {
    element: view.dom,
    box: view.scrollDOM,
    setText: (insert) => view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert } }),
    focus(anchor, head) {
      if (anchor !== undefined) view.dispatch({ selection: { anchor, head } });
      view.focus();
    },
    markLines: (lines) => view.dispatch({ effects: setFailedLines.of(lines) }),
  };
}

Object.assign(globalThis, { pathlabEditor: createEditor });
