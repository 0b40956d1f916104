import js from "@eslint/js";
import globals from "globals";

// ESLint runs from the top of the repository, so that the tests' scripts are linted too.
export default [
  { ignores: ["internal/web/dist/", "pathlab-course/"] },
  js.configs.recommended,
  { files: ["internal/web/*.js"], languageOptions: { globals: globals.node } },
  { files: ["internal/**/*.js", "**/testdata/*.js"], languageOptions: { globals: globals.browser } },
  {
    files: ["internal/web/src/**/*.js"],
    languageOptions: { globals: { ...globals.browser, BUNDLED_CSS: "readonly", LAB_CSS: "readonly", Go: "readonly" } },
    rules: {
      eqeqeq: ["error", "smart"],
      "max-len": ["error", 120],
      "prefer-const": "error",
      "no-unused-vars": ["error", { argsIgnorePattern: "^_" }],
      // Learners' names and titles must stay text.
      "no-restricted-properties": ["error", { property: "innerHTML" }, { property: "outerHTML" }, { property: "insertAdjacentHTML" }],
    },
  },
];
