// Prints, as JSON, the HTML for each text in a JSON file of Markdown.

import { readFileSync } from "node:fs";
import { marked } from "marked";

const texts = JSON.parse(readFileSync(process.argv[2], "utf8"));
process.stdout.write(JSON.stringify(texts.map((text) => marked.parse(text))));
