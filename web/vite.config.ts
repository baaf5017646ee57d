import { defineConfig } from "vite";

/** `--mode story-page` adds the one script that an exported story carries with it. */
const STORY_PAGE = {
  emptyOutDir: false,
  copyPublicDir: false,
  cssCodeSplit: true,
  lib: {
    entry: "src/story/book/standalone.ts",
    name: "storyPage",
    formats: ["iife" as const],
    fileName: () => "story-page.js",
  },
};

export default defineConfig(({ mode }) => ({
  build: {
    outDir: "../services/gateway/vampir_gateway/pages",
    emptyOutDir: true,
    // Guests bring old phones.
    target: ["safari15", "chrome87", "firefox90"],
    assetsInlineLimit: 0,
    ...(mode === "story-page" && STORY_PAGE),
  },
  server: {
    proxy: { "/api": { target: process.env.VAMPIR_SERVER ?? "http://127.0.0.1:8000", ws: true } },
  },
}));
