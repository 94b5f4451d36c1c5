import { readFileSync } from "node:fs";
import { type Plugin, defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { viteSingleFile } from "vite-plugin-singlefile";

/**
 * Takes a picture that another app shares, and leaves it for `src/scan/shared.ts`. The text of this
 * function is copied into the service worker, so it can use nothing else from this file.
 */
async function takeSharedPicture({ request }: { request: Request }): Promise<Response> {
  const picture = (await request.formData()).get("picture");
  if (picture) await (await caches.open("shared")).put("shared", new Response(picture));
  return Response.redirect("./?shared", 303);
}

/**
 * The site, whose service worker keeps all of it for use offline. It keeps the engine for pictures
 * only once that has been used.
 */
const site = VitePWA({
  injectRegister: false,
  manifest: {
    name: "stepbook",
    description: "Set up a puzzle, play it, get a hint, print the book",
    theme_color: "#f3f1ea",
    background_color: "#f3f1ea",
    share_target: {
      action: "share-picture",
      method: "POST",
      enctype: "multipart/form-data",
      params: { files: [{ name: "picture", accept: ["image/*"] }] },
    },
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
    globIgnores: ["**/scan-*.bin"],
    runtimeCaching: [
      { urlPattern: /\/share-picture$/, method: "POST", handler: takeSharedPicture },
      {
        urlPattern: /\/scan-[^/]*\.bin$/,
        handler: "CacheFirst",
        options: { cacheName: "scanner", expiration: { maxEntries: 1 } },
      },
    ],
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

const onlyTheBoard: Plugin = {
  name: "only-the-board",
  apply: (_, { mode }) => mode === "embed",
  transformIndexHtml: {
    order: "pre",
    handler: (html) => html.replace("src/main.tsx", "src/embed/main.ts"),
  },
};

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
    plugins: page ? [onlyTheBoard, viteSingleFile(), pageNamed(page)] : [site, forSandbox],
    build: { emptyOutDir: !page, license: mode !== "embed" && { fileName: "licences.md" } },
    // The translations of the library are read from its own templates.
    server: { fs: { allow: [".."] } },
    // The tests must see what a plain static host allows.
    preview: { cors: false },
  };
});
