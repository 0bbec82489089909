import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["templates/workshop/vendor"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-var": "error" } },
  { files: ["templates/**/*.js", "reports/**/*.js"], languageOptions: { sourceType: "script", globals: globals.browser } },
  { files: ["templates/workshop/*.js"], languageOptions: { sourceType: "module" } },
  // Parts of the tests run inside the page.
  { files: ["tests/browser/*.mjs", "benches/*.mjs"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
