export function count(number: number, noun: string): string {
  return `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
}

/** The library's refusals are clauses. */
export function sentence(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1) + (/[.!?]$/.test(text) ? "" : ".");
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
