// The page's first script. It runs before the first paint, so that a dark page never starts light.
// It also runs before the content security policy, which would refuse the import map: a policy
// knows an inline script by its hash, and the map's blob: address is new on each visit.

import { mapInterpreter } from "../patches/interpreter.js";
import { stored } from "./stored.js";

const theme = stored("theme");
if (theme === "light" || theme === "dark") document.documentElement.dataset.theme = theme;

// The page is built showing Watch, whose controls are of no use to a link that leads elsewhere.
const ELSEWHERE = /[#&](view=(?!watch)|(path|exercise|task|starter|code|pane|start|goal)=)/;
document.documentElement.toggleAttribute("data-elsewhere", ELSEWHERE.test(location.hash));

mapInterpreter();
