// Refuses CSS that a browser in package.json's browserslist lacks. One plugin reads MDN's data and the other
// Can I Use's, and each knows features that the other does not. Both excuse only polish, which a page can lack.
export default {
  plugins: ["stylelint-browser-compat", "stylelint-no-unsupported-browser-features"],
  rules: {
    "plugin/browser-compat": [
      true,
      {
        allow: {
          partialImplementation: true,
          features: [
            "at-rules.media.forced-colors",
            "properties.-webkit-tap-highlight-color",
            "properties.-webkit-touch-callout",
            "properties.accent-color",
            "properties.appearance.auto",
            "properties.color-scheme.only_light",
            "properties.overscroll-behavior",
            "properties.scrollbar-width",
            "properties.text-size-adjust",
            "properties.text-wrap",
            "selectors.backdrop",
            "selectors.backdrop.dialog",
            "selectors.focus-visible",
          ],
        },
      },
    ],
    "plugin/no-unsupported-browser-features": [
      true,
      {
        ignorePartialSupport: true,
        ignore: [
          "css-focus-visible",
          "css-overscroll-behavior",
          "css-scrollbar",
          "css-touch-action",
          "css3-cursors-grab",
        ],
      },
    ],
    // Safari 15 lacks this too, which neither plugin notices.
    "declaration-property-value-disallowed-list": { "overflow-wrap": ["anywhere"] },
  },
};
