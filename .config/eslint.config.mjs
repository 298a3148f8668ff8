import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

// Paths are relative to the repository's root, where `npm run check:lint` starts ESLint.
export default [
  { ignores: ["**/target/", "**/node_modules/"] },
  js.configs.recommended,
  ...typescript.configs.recommended.map((config) => ({ ...config, files: ["**/*.ts"] })),
  { files: ["**/*.mjs"], languageOptions: { globals: globals.node } },
  { files: ["plugins/builtin/reports-html/**/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["examples/**/*.js"], languageOptions: { sourceType: "commonjs", globals: { pm: "readonly" } } },
  { files: ["*/src/test/resources/**/*.js"], languageOptions: { sourceType: "script", globals: globals.node } },
];
