import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-var": "error" } },
  { files: ["templates/**/*.js", "reports/**/*.js"], languageOptions: { sourceType: "script", globals: globals.browser } },
  { files: ["tools/**/*.mjs"], languageOptions: { globals: globals.node } },
  // Parts of the tests run inside the page.
  { files: ["tests/browser/*.mjs"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
