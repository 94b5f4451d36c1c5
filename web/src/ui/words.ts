export function count(number: number, noun: string): string {
  return `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
}

/** The library's refusals are clauses, and quote as a terminal does. */
export function sentence(text: string): string {
  const quoted = text.replace(/`([^`]*)`/g, (_, inner: string) =>
    inner.includes("“") ? inner : `“${inner}”`,
  );
  return quoted.charAt(0).toUpperCase() + quoted.slice(1) + (/[.!?:]$/.test(quoted) ? "" : ".");
}

export const KINDS = {
  traffic: "Traffic jam",
  blocks: "Sliding blocks",
  tiles: "Sliding tiles",
  planks: "River crossing",
  edges: "Edge matching",
};
export type Kind = keyof typeof KINDS;

export const GRADES = ["Beginner", "Intermediate", "Advanced", "Expert", "Grand Master"];
