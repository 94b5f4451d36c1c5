// Hands a file to the browser, which saves it.

/** In characters. It leaves room for what tells the files of one project apart. */
const LONGEST_STEM = 60;

const TYPES: Record<string, string> = {
  pdf: "application/pdf",
  svg: "image/svg+xml",
  png: "image/png",
  gif: "image/gif",
  html: "text/html",
  zip: "application/zip",
};

/** The start of a file's name for some words, without the characters that a file system refuses. */
export function stemOf(words: string): string {
  const plain = words.replace(/[\\/:*?"<>|\p{Cc}\s]+/gu, " ");
  return (
    [...plain]
      .slice(0, LONGEST_STEM)
      .join("")
      .replace(/^[ .]+|[ .]+$/g, "") || "stepbook"
  );
}

export function download(name: string, content: Uint8Array | string): void {
  const type = TYPES[name.split(".").at(-1)!] ?? "application/octet-stream";
  const anchor = Object.assign(document.createElement("a"), {
    href: URL.createObjectURL(new Blob([content as BlobPart], { type })),
    download: name,
  });
  anchor.click();
  setTimeout(() => URL.revokeObjectURL(anchor.href), 60_000);
}
