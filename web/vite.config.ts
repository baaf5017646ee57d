import doiuse from "doiuse";
import { defineConfig } from "vite";
import { catalogues } from "./tools/cataloguePlugin.js";

/** Guests bring old phones. */
const OLDEST = { safari: 15, ios: 15, chrome: 89, firefox: 90 };

/** Where one of those lacks these, or a part of them that we do not use, a page is only a little plainer. */
const OPTIONAL_CSS = [
  "css-appearance",
  "css-clip-path",
  "css-color-adjust",
  "css-containment",
  "css-content-visibility",
  "css-focus-visible",
  "css-gradients",
  "css-masks",
  "css-overflow",
  "css-overscroll-behavior",
  "css-paged-media",
  "css-resize",
  "css-sticky",
  "css-touch-action",
  "css3-cursors",
  "font-family-system-ui",
  "intrinsic-width",
  "multicolumn",
] as const;

/** The build lowers syntax, but cannot give a browser a feature that it lacks. */
const refuseNewerCss = doiuse({
  browsers: Object.entries(OLDEST).map(([name, version]) => `${name} >= ${version}`),
  ignore: [...OPTIONAL_CSS],
  ignoreFiles: ["**/node_modules/**"],
  onFeatureUsage({ message }) {
    throw new Error(message);
  },
});

/** `--mode story-page` adds the one script that an exported story carries with it. */
const STORY_PAGE = {
  emptyOutDir: false,
  copyPublicDir: false,
  cssCodeSplit: true,
  lib: {
    entry: "src/storyPageMain.ts",
    name: "storyPage",
    formats: ["iife" as const],
    fileName: () => "story-page.js",
  },
};

export default defineConfig(({ mode }) => ({
  build: {
    outDir: "../services/gateway/vampir_gateway/pages",
    emptyOutDir: true,
    target: Object.entries(OLDEST).map(([name, version]) => name + version),
    assetsInlineLimit: 0,
    ...(mode === "story-page" && STORY_PAGE),
  },
  plugins: [catalogues()],
  css: { postcss: { plugins: [refuseNewerCss] } },
  server: {
    proxy: { "/api": { target: process.env.VAMPIR_SERVER ?? "http://127.0.0.1:8000", ws: true } },
  },
}));
