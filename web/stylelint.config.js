/** Biome lints the style sheets. This adds what it has no rule for: colours come from tokens. */
export default {
  ignoreFiles: ["src/platform/ui/tokens.css", "src/**/art/**/{skies,lights}.css", "src/**/palette.css"],
  rules: {
    "color-no-hex": true,
    "color-named": "never",
    "function-disallowed-list": ["rgba", "/^(hsla?|hwb|(ok)?l(ab|ch)|color(-mix)?)$/"],
    "declaration-property-value-disallowed-list": [
      { "/.*/": ["/rgb\\(\\s*(?!\\s|var\\()/"] },
      { message: "Take the channels from a token: rgb(var(--ink-rgb) / 0.5)" },
    ],
  },
};
