// Finds results by their words, with names first.
import { fullName, rowSuffix } from "./model.js";
/** @import { Saved } from "./model.js" */

/** How well a result matches, best first. */
export const RANKS = { isTheName: 0, phraseInName: 1, wordsInName: 2, elsewhere: 3 };

/** @type {Map<Saved, { own: string, name: string, all?: string }>} in lower case; made by the first search */
const searchTexts = new Map();

/**
 * Each word of a query must be found somewhere. Words in quotes must be found whole, and in that order.
 * @param {string} query
 * @returns {((result: Saved) => number | undefined) | undefined} gives a result's rank; nothing for an empty query
 */
export function searchFor(query) {
  const terms = [...query.toLowerCase().matchAll(/["“”]([^"“”]*)["“”]?|[^\s"“”]+/g)]
    .map(([word, quoted]) => ({ text: (quoted ?? word).trim(), whole: quoted !== undefined }))
    .filter(({ text }) => text);
  if (terms.length === 0) return undefined;
  const patterns = terms.map(({ text, whole }) => patternOf(text, whole));
  const typed = terms.map(({ text }) => text).join(" ");
  const phrase = patternOf(typed, true);
  return (result) => {
    const texts = textsOf(result);
    if (texts.own === typed) return RANKS.isTheName;
    if (phrase.test(texts.name)) return RANKS.phraseInName;
    if (patterns.every((pattern) => pattern.test(texts.name))) return RANKS.wordsInName;
    const all = (texts.all ??= `${texts.name}\n${otherText(result)}`);
    return patterns.every((pattern) => pattern.test(all)) ? RANKS.elsewhere : undefined;
  };
}

/**
 * @param {string} text
 * @param {boolean} whole
 */
function patternOf(text, whole) {
  const literal = text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&").replace(/\s+/g, "[ \\t]+");
  const start = whole && /^\w/.test(text) ? "\\b" : "";
  return new RegExp(start + literal + (whole && /\w$/.test(text) ? "\\b" : ""));
}

/** @param {Saved} result */
function textsOf(result) {
  let texts = searchTexts.get(result);
  if (!texts) {
    texts = { own: result.name.toLowerCase(), name: (fullName(result) + rowSuffix(result)).toLowerCase() };
    searchTexts.set(result, texts);
  }
  return texts;
}

/** @param {Saved} result */
function otherText(result) {
  const { id, method, url, status, error, skipReason, scriptErrors, unresolved, retryErrors } = result;
  const tests = result.tests?.map((test) => `${test.name}\n${test.error ?? ""}`);
  const lines = [result.console?.map(({ message }) => message), result.step?.scenario, result.step?.note];
  return [id, method, url, status, error, skipReason, scriptErrors, unresolved, retryErrors, tests, lines]
    .join("\n")
    .toLowerCase();
}
