import js from "@eslint/js";
import globals from "globals";

const MARKUP = ["innerHTML", "outerHTML", "insertAdjacentHTML"];

export default [
  js.configs.recommended,
  {
    // No newer syntax, since there is no build step and phones are kept for years.
    languageOptions: { ecmaVersion: 2020, globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "prefer-const": "error",
      "no-eval": "error",
      "max-len": ["error", 100],
      "no-restricted-properties": [
        "error",
        ...MARKUP.map((property) => ({ property, message: "A player's text must stay text." })),
      ],
    },
  },
];
