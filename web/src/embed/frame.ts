// What a page that embeds the app asks for, in the query of the frame's address.

export interface Frame {
  /** Without a theme, the frame follows the reader's system. */
  theme?: string;
  hasHints: boolean;
  /** Without a language, the frame follows the reader's browser. */
  language: string;
  art: string;
}

const query = new URLSearchParams(location.search);

/** It is undefined unless the app is only a board in another page. */
export const frame: Frame | undefined =
  query.has("embed") || import.meta.env.MODE === "embed"
    ? {
        theme: query.get("theme") ?? undefined,
        hasHints: query.get("hints") !== "off",
        language: query.get("language") ?? "",
        art: query.get("art") ?? "",
      }
    : undefined;

/** The query that asks for a frame. */
export function queryFor({ theme, hasHints, language, art }: Frame): string {
  const asked = Object.entries({ theme, hints: !hasHints && "off", language, art });
  return ["embed", ...asked.flatMap(([key, value]) => (value ? `${key}=${value}` : []))].join("&");
}
