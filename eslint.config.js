import js from "@eslint/js";
import reactHooks from "eslint-plugin-react-hooks";
import globals from "globals";
import ts from "typescript-eslint";

const source = ["{core,components,entrypoints,scripts}/**/*.{ts,tsx}"];

export default ts.config(
  { ignores: [".output", ".wxt", ".cache", "coverage", "test-results", "**/*.generated.*"] },
  js.configs.recommended,
  ts.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  {
    files: source,
    rules: {
      "@typescript-eslint/explicit-module-boundary-types": "error",
      "no-eval": "error",
      "no-new-func": "error",
    },
  },
  {
    files: ["{core,components}/**"],
    rules: { "no-restricted-globals": ["error", "browser", "chrome"] },
  },
  {
    files: ["{components,entrypoints}/**/*.{ts,tsx}"],
    plugins: { "react-hooks": reactHooks },
    rules: { "react-hooks/rules-of-hooks": "error", "react-hooks/exhaustive-deps": "error" },
  },
);
