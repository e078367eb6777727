import css from "@eslint/css";
import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import globals from "globals";

const OLDEST_BROWSERS = ["ios_saf 16", "safari 16", "chrome 100", "firefox 102"];

/** Newer than those browsers. The page looks plainer without them, or the build or old-browsers.css gives a stand-in. */
const OPTIONAL_CSS = {
  allowAtRules: ["container", "page"],
  allowFunctions: ["color-mix"],
  allowMediaConditions: ["forced-colors"],
  allowSelectors: ["has", "focus-visible", "dir", "details-content"],
  allowUnits: ["cqw", "cqh", "cqi", "dvh"],
  allowProperties: [
    ...["outline", "accent-color", "appearance", "resize", "user-select", "scrollbar-gutter", "mask", "math-style"],
    ...["text-wrap", "text-size-adjust", "hyphens", "hyphenate-limit-chars", "forced-color-adjust", "print-color-adjust"],
    ...["rotate", "scale", "translate", "container-type", "contain", "contain-intrinsic-height", "content-visibility"],
  ],
  allowPropertyValues: {
    "align-content": ["start", "safe"],
    "align-self": ["start", "end"],
    "break-after": ["avoid"],
    display: ["math"],
    float: ["inline-start"],
    "font-family": ["math"],
    "overflow-wrap": ["anywhere"],
  },
};

export default [
  { ignores: ["**/node_modules", "**/test-results"] },
  { files: ["**/*.js"], languageOptions: { globals: globals.browser }, rules: { ...js.configs.recommended.rules, eqeqeq: "error", "prefer-const": "error" } },
  { files: ["tests/**/*.js"], languageOptions: { globals: globals.node } },
  { files: ["static/**/*.js"], plugins: { compat }, languageOptions: { ecmaVersion: 2021 }, settings: { browsers: OLDEST_BROWSERS }, rules: { "compat/compat": "error" } },
  { files: ["static/**/*.css"], plugins: { css }, language: "css/css", rules: { "css/use-baseline": ["error", { available: 2021, ...OPTIONAL_CSS }] } },
];
