// Refuses JavaScript that a browser in package.json's browserslist lacks. All other linting is Biome's.
import { readFileSync } from "node:fs";
import tscompat from "@koddsson/eslint-plugin-tscompat";
import parser from "@typescript-eslint/parser";

const { browserslist } = JSON.parse(readFileSync("package.json", "utf8"));

export default [
  {
    ignores: ["**/browser_check.js"],
    languageOptions: { parser, parserOptions: { projectService: true } },
    plugins: { tscompat },
    rules: {
      "tscompat/tscompat": ["error", { browserslist }],
      "no-restricted-syntax": [
        "error",
        { selector: "StaticBlock", message: "Safari 15 has no static blocks." },
        { selector: "AwaitExpression:not(:function *)", message: "Safari 15 mishandles top-level await." },
        { selector: "Literal[regex.pattern=/\\(\\?<[=!]/]", message: "Safari 15 has no lookbehind." },
      ],
    },
    // These are used only where they exist. `repeat` is everywhere, with a bug when several keys are down.
    settings: {
      polyfills: [
        "BroadcastChannel",
        "CompressionStream",
        "DecompressionStream",
        "StorageManager",
        "Navigator.share",
        "Navigator.storage",
        "TouchEvent",
        "Navigator.userActivation",
        "Navigator.vibrate",
        "Navigator.wakeLock",
        "WakeLock",
        "KeyboardEvent.repeat",
      ],
    },
  },
  { files: ["**/browser_check.js"], languageOptions: { ecmaVersion: 5, sourceType: "script" } },
];
