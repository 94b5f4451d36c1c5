import { readFileSync } from "node:fs";
import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { viteSingleFile } from "vite-plugin-singlefile";

/** The site, whose service worker keeps all of it for use offline. */
const site = VitePWA({
  injectRegister: false,
  manifest: {
    name: "stepbook",
    description: "Set up a puzzle, play it, get a hint, print the book",
    theme_color: "#f3f1ea",
    background_color: "#f3f1ea",
    icons: [
      {
        src: `data:image/svg+xml;base64,${readFileSync("src/icon.svg", "base64")}`,
        sizes: "any",
        type: "image/svg+xml",
      },
    ],
  },
  workbox: {
    globPatterns: ["**/*.{js,css,html,bin}"],
    maximumFileSizeToCacheInBytes: 16 << 20,
    ignoreURLParametersMatching: [/.*/],
    navigateFallback: null,
    clientsClaim: true,
  },
});

// The mode `single` adds the whole app as one file to the site.
export default defineConfig(({ mode }) => ({
  base: "./",
  plugins:
    mode === "single"
      ? [
          viteSingleFile(),
          {
            name: "rename-page",
            enforce: "post",
            generateBundle(_, bundle) {
              const page = bundle["index.html"];
              if (page) page.fileName = "stepbook.html";
            },
          },
        ]
      : [site],
  build: { emptyOutDir: mode !== "single", license: { fileName: "licences.md" } },
}));
