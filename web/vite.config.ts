import { readFileSync } from "node:fs";
import { type Plugin, defineConfig } from "vite";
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
    globPatterns: ["**/*.{js,css,html,bin,png}"],
    maximumFileSizeToCacheInBytes: 16 << 20,
    ignoreURLParametersMatching: [/.*/],
    navigateFallback: null,
    clientsClaim: true,
  },
});

/**
 * The modes that add a page in one file to the site, with the name of that file. `single` is the
 * whole app, and `embed` is only the board.
 */
const ONE_FILE_PAGES: Record<string, string> = { single: "stepbook.html", embed: "embed.html" };

function pageNamed(fileName: string): Plugin {
  return {
    name: "rename-page",
    enforce: "post",
    generateBundle(_, bundle) {
      const page = bundle["index.html"];
      if (page) page.fileName = fileName;
    },
  };
}

/**
 * A sandboxed frame has no origin, and may fetch nothing from a host that sends no special headers.
 * So such a frame goes on to the page that has all it needs inside.
 */
const forSandbox: Plugin = {
  name: "for-sandbox",
  apply: "build",
  transformIndexHtml: () => [
    {
      tag: "script",
      children: `if (origin === "null") location.replace("embed.html" + location.search + location.hash)`,
    },
  ],
};

export default defineConfig(({ mode }) => {
  const page = ONE_FILE_PAGES[mode];
  return {
    base: "./",
    plugins: page ? [viteSingleFile(), pageNamed(page)] : [site, forSandbox],
    build: { emptyOutDir: !page, license: mode !== "embed" && { fileName: "licences.md" } },
    // The translations of the library are read from its own templates.
    server: { fs: { allow: [".."] } },
    // The tests must see what a plain static host allows.
    preview: { cors: false },
  };
});
