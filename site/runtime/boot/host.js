// The module `host`: all that the page's Python gets from site/runtime.

import * as words from "../../js/words.js";
import * as offline from "../offline/offline.js";
import { adopt, arrange, fly } from "../paint/discs.js";
import { keepTime } from "../paint/frames.js";
import { paint } from "../paint/paint.js";
import * as sandbox from "../sandbox/sandbox.js";
import { library, load } from "./assets.js";
import { isInForeignFrame, mayForget } from "./device.js";
import { release } from "./release.js";
import { sitting } from "./sitting.js";

let extending;

/** Why the rest of Python last failed to arrive. */
export let restFault;

async function extend() {
  try {
    (await load("pyscript")).replaceLibrary(await library("rest"));
  } catch (error) {
    extending = undefined;
    restFault = error;
    throw error;
  }
}

export const host = {
  edition: release.edition,
  words,
  load,
  paint,
  adopt,
  arrange,
  fly,
  keepTime,
  offline,
  sandbox,
  sitting,
  isInForeignFrame,
  get mayForget() {
    return mayForget();
  },
  /** Resolves once the rest of the page's Python can be imported. After a failure, call it again. */
  rest() {
    extending ??= extend();
    return extending;
  },
  /** After `rest`, this resolves once the Python that writes a workbook can be imported too. */
  async workbook() {
    (await load("pyscript")).replaceLibrary(await library("workbook"));
  },
};
