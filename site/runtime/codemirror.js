// What "@pyscript/core" means to the scripts in site/js/: its `codemirror` export alone, so that
// the editor does not bring a second PyScript. The names are those in its dist/core-*.js.

import * as commands from "../node_modules/@pyscript/core/dist/codemirror_commands-JTJPAaAA.js";
import * as python from "../node_modules/@pyscript/core/dist/codemirror_lang-python-r-dBg-Wd.js";
import { x as language } from "../node_modules/@pyscript/core/dist/codemirror_language-BeYrpeur.js";
import * as state from "../node_modules/@pyscript/core/dist/codemirror_state-DxSVIxgn.js";
import { v as view } from "../node_modules/@pyscript/core/dist/codemirror_view-BsXnWedx.js";
import * as core from "../node_modules/@pyscript/core/dist/codemirror-BDx3jn9j.js";

export const codemirror = { core, commands, python, language, state, view };
