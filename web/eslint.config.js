import js from "@eslint/js";
import globals from "globals";

const MARKUP_SINKS = ["innerHTML", "outerHTML", "insertAdjacentHTML"];

export default [
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        ...MARKUP_SINKS.map((property) => ({ property, message: "Players' text must stay text." })),
      ],
    },
  },
  { files: ["public/**"], languageOptions: { globals: globals.browser } },
  // French sets a no-break space before some marks.
  {
    files: ["public/languages/**"],
    rules: { "no-irregular-whitespace": ["error", { skipTemplates: true }] },
  },
  // The checks run in Node, and hand some functions to the browser.
  { ignores: ["public/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
