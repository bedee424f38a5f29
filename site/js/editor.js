// Hosts the CodeMirror that PyScript ships. Python decides what goes in it.

import { codemirror } from "@pyscript/core";

let parts;

export async function ready() {
  const names = ["core", "state", "view", "language", "commands", "python"];
  parts = Object.assign({}, ...(await Promise.all(names.map((name) => codemirror[name]))));
}

// The default colours are fixed ones. Naming each lets the page's theme choose it.
function highlighting({ HighlightStyle, defaultHighlightStyle, syntaxHighlighting }) {
  const kinds = {
    "#708": "keyword",
    "#164": "literal",
    "#219": "literal",
    "#a11": "string",
    "#e40": "string",
    "#940": "comment",
    "#00f": "defined",
  };
  const specs = defaultHighlightStyle.specs
    .filter(({ color }) => color in kinds)
    .map(({ tag, color }) => ({ tag, class: kinds[color] }));
  return syntaxHighlighting(HighlightStyle.define(specs));
}

export function create(parent, code, onEdit) {
  const { Compartment, Decoration, EditorState, EditorView, keymap } = parts;
  const marked = new Compartment();
  const extensions = [
    // The page runs the program on this key, so the editor must not add a line.
    keymap.of([{ key: "Mod-Enter", run: () => true }, parts.indentWithTab]),
    parts.basicSetup,
    parts.python(),
    parts.indentUnit.of("    "),
    highlighting(parts),
    marked.of([]),
    // Without spelling and correction, tablets leave quotes and dashes as they are typed.
    EditorView.contentAttributes.of({
      spellcheck: "false",
      autocorrect: "off",
      autocapitalize: "off",
      tabindex: "0",
      "aria-labelledby": "editor-name",
      "aria-describedby": "editor-help",
    }),
    EditorView.domEventHandlers({ drop: (event) => event.dataTransfer.files.length > 0 }),
    EditorView.updateListener.of(({ docChanged, state }) => {
      if (docChanged) queueMicrotask(() => onEdit(state.doc.toString()));
    }),
  ];
  const view = new EditorView({ parent, doc: code, extensions });

  return {
    reset: (doc) => view.setState(EditorState.create({ doc, extensions })),
    replace: (insert) => view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert } }),
    mark(number, kind) {
      const { doc } = view.state;
      if (number < 1 || number > doc.lines) {
        return view.dispatch({ effects: marked.reconfigure([]) });
      }
      const { from } = doc.line(number);
      const line = Decoration.set(Decoration.line({ class: kind }).range(from));
      view.dispatch({ effects: marked.reconfigure(EditorView.decorations.of(line)) });
      // Scroll the editor alone: on a phone, the page must stay on the board.
      const { top, height } = view.lineBlockAt(from);
      const { scrollTop, clientHeight } = view.scrollDOM;
      if (top < scrollTop || top + height > scrollTop + clientHeight) {
        view.scrollDOM.scrollTop = top - clientHeight / 2;
      }
    },
  };
}
