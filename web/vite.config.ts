import { defineConfig } from "vite";

export default defineConfig({
  build: {
    outDir: "../services/gateway/vampir_gateway/pages",
    emptyOutDir: true,
    // Guests bring old phones.
    target: ["safari15", "chrome87", "firefox90"],
    assetsInlineLimit: 0,
  },
  server: {
    proxy: { "/api": { target: process.env.VAMPIR_SERVER ?? "http://127.0.0.1:8000", ws: true } },
  },
});
