// Small pieces of English that several views need.

/** From the easiest, as the library spells them. */
export const GRADES = ["Beginner", "Intermediate", "Advanced", "Expert", "Grand Master"];

/** A number with its noun, as in "1 move" or "1,200 moves". */
export function count(number: number, noun: string): string {
  return `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
}

/**
 * Makes a sentence of one of the library's messages. Those may be bare clauses, and they quote with
 * backticks as a terminal does.
 */
export function sentence(text: string): string {
  const quoted = text.replace(/`([^`]*)`/g, (_, inner: string) =>
    inner.includes("“") ? inner : `“${inner}”`,
  );
  const fullStop = /[.!?:]$/.test(quoted) ? "" : ".";
  return quoted.charAt(0).toUpperCase() + quoted.slice(1) + fullStop;
}
