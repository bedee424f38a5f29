import { renderSVG } from "uqr";

export const svg = (text) => renderSVG(text, { border: 3 });
