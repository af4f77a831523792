// Lets the page's modules load in Node, as in a browser that speaks English.

import { readdirSync } from "node:fs";

export const LANGUAGES = readdirSync(new URL("../public/languages", import.meta.url)).map((name) =>
  name.replace(".js", ""),
);

globalThis.document = { documentElement: { dataset: { languages: LANGUAGES.join(" ") } } };
Object.defineProperty(globalThis, "navigator", { value: { languages: ["en"] } });
