// Hosts CodeMirror. Python decides what goes in it.

import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  indentService,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { searchKeymap } from "@codemirror/search";
import { Compartment, EditorState } from "@codemirror/state";
import {
  Decoration,
  drawSelection,
  EditorView,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  MatchDecorator,
  ViewPlugin,
} from "@codemirror/view";
import { tags } from "@lezer/highlight";

// Each kind of token gets a class, so that the page's theme chooses its colour.
const highlighting = HighlightStyle.define([
  { tag: tags.keyword, class: "keyword" },
  { tag: [tags.number, tags.bool, tags.null], class: "literal" },
  { tag: [tags.string, tags.escape], class: "string" },
  { tag: tags.comment, class: "comment" },
  { tag: tags.function(tags.definition(tags.variableName)), class: "defined" },
]);

// Nothing can follow a `return` in its block, so the next line starts one level further out.
const afterReturn = indentService.of((context, position) => {
  if (context.simulatedBreak !== position) return undefined;
  const { text } = context.lineAt(position, -1);
  const isWhole = text.split(/[([{]/).length === text.split(/[)\]}]/).length;
  if (!(isWhole && /^\s+return\b/.test(text))) return undefined;
  return Math.max(0, context.lineIndent(position, -1) - context.unit);
});

// A phone's keyboard pastes by typing. Left to the browser, a long text would take minutes.
function insertLines({ inputType, data, cancelable }, view) {
  if (!(inputType === "insertText" && cancelable && data?.includes("\n"))) return false;
  view.dispatch(view.state.replaceSelection(data), { scrollIntoView: true, userEvent: "input" });
  return true;
}

// Each `...` that is left to fill in stands out. A click selects it, so that typing replaces it.
function gaps() {
  const decoration = Decoration.mark({ class: "gap" });
  const matcher = new MatchDecorator({ regexp: /\.\.\.(?=[\s),:\]]|$)/g, decoration });
  const follow = (view) => ({
    marks: matcher.createDeco(view),
    update(change) {
      this.marks = matcher.updateDeco(change, this.marks);
    },
  });
  function click({ target }, view) {
    if (!target.matches(".gap")) return;
    const anchor = view.posAtDOM(target);
    view.dispatch({ selection: { anchor, head: anchor + "...".length } });
  }
  return ViewPlugin.define(follow, { decorations: ({ marks }) => marks, eventHandlers: { click } });
}

/** The `def`, or other line at the margin, that a line is under. */
function headOf(line, doc) {
  let head = line;
  while (head.number > 1 && !/^\S/.test(head.text)) head = doc.line(head.number - 1);
  return head;
}

export function create(parent, onEdit) {
  const marked = new Compartment();
  const language = new Compartment();
  let phrases = [];
  const extensions = [
    // The page runs the program on this key, so the editor must not add a line.
    keymap.of([{ key: "Mod-Enter", run: () => true }, indentWithTab]),
    keymap.of([...closeBracketsKeymap, ...defaultKeymap, ...searchKeymap, ...historyKeymap]),
    lineNumbers(),
    highlightSpecialChars(),
    drawSelection(),
    history(),
    indentOnInput(),
    bracketMatching(),
    closeBrackets(),
    pythonLanguage,
    afterReturn,
    indentUnit.compute(["doc"], ({ doc }) => (/^\t/m.test(doc.toString()) ? "\t" : "    ")),
    syntaxHighlighting(highlighting),
    gaps(),
    marked.of([]),
    EditorView.lineWrapping,
    // Without spelling and correction, tablets leave quotes and dashes as they are typed.
    EditorView.contentAttributes.of({
      spellcheck: "false",
      autocorrect: "off",
      autocapitalize: "off",
      tabindex: "0",
      "aria-labelledby": `${parent.id}-name`,
      "aria-describedby": `${parent.id}-help`,
    }),
    EditorView.domEventHandlers({
      drop: (event) => event.dataTransfer.files.length > 0,
      beforeinput: insertLines,
    }),
    EditorView.updateListener.of(({ docChanged, state }) => {
      if (docChanged) queueMicrotask(() => onEdit(state.doc.toString()));
    }),
  ];
  const view = new EditorView({ parent, extensions });

  // Show the marked line or else the cursor, with its `def` if both fit.
  // Only the editor scrolls: a phone's page must stay put.
  let markedAt;
  function reveal() {
    const { doc, selection } = view.state;
    const line = doc.lineAt(Math.min(markedAt ?? selection.main.head, doc.length));
    const { top, height } = view.lineBlockAt(line.from);
    const { scrollTop, clientHeight } = view.scrollDOM;
    const defTop = view.lineBlockAt(headOf(line, doc).from).top;
    const bothFit = top + 2 * height - defTop <= clientHeight;
    if ((bothFit ? defTop : top) < scrollTop || top + 2 * height > scrollTop + clientHeight) {
      view.scrollDOM.scrollTop = bothFit ? defTop : top - clientHeight / 2;
    }
  }
  function goTo(number) {
    const line = view.state.doc.line(Math.min(number, view.state.doc.lines));
    view.dispatch({ selection: { anchor: line.from } });
    markedAt = undefined;
    revealSoon();
  }
  // Lines that wrap have their true heights only once they have been laid out.
  const revealSoon = () => requestAnimationFrame(reveal);
  new ResizeObserver(revealSoon).observe(parent);

  return {
    reset(doc, number) {
      view.setState(EditorState.create({ doc, extensions: [extensions, language.of(phrases)] }));
      view.scrollDOM.scrollTop = 0;
      goTo(number);
    },
    goTo,
    /** The editor's own words, such as those of its search panel, by their English. */
    translate(words) {
      phrases = EditorState.phrases.of(words);
      view.dispatch({ effects: language.reconfigure(phrases) });
    },
    replace: (insert) => view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert } }),
    mark(number, kind) {
      const { doc } = view.state;
      markedAt = number >= 1 && number <= doc.lines ? doc.line(number).from : undefined;
      if (markedAt === undefined) return view.dispatch({ effects: marked.reconfigure([]) });
      const line = Decoration.set(Decoration.line({ class: kind }).range(markedAt));
      view.dispatch({ effects: marked.reconfigure(EditorView.decorations.of(line)) });
      revealSoon();
    },
  };
}
