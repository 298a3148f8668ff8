// Results that need a look, with those of one request that went wrong in the same way on one card.
import { resultDetail } from "./detail.js";
import { appendAll, button, byId, choices, count, element } from "./dom.js";
import { capital, groups, partOfRun, testsThat } from "./model.js";
import { pager } from "./pager.js";
import { resultLine, resultRow } from "./row.js";
/** @import { Saved } from "./model.js" */

const CARDS_PER_PAGE = 10;
const CARDS_WITHOUT_INDEX = 2;
const CHOICES_PER_CARD = 20;

/**
 * @param {Saved[]} results
 * @param {"failed" | "flaky" | "warned"} tone also the section's id
 */
export function showProblems(results, tone) {
  const problems = groups(results, wayOfFailing);
  if (problems.length === 0) return;
  const cards = element("div", "");
  const index = element("div", `card index ${tone}`);
  // Open cards are tall, so their lines come first.
  index.hidden = tone !== "failed" || problems.length <= CARDS_WITHOUT_INDEX;
  const pages = pager(
    cards,
    CARDS_PER_PAGE,
    (/** @type {Saved[]} */ alike) => problemCard(alike, tone),
    (page) =>
      index.replaceChildren(...(index.hidden ? [] : page.map((alike, i) => indexLine(alike, tone, cards.children[i])))),
  );
  pages.show(problems);
  const section = byId(tone, HTMLElement);
  const paged = problems.length > CARDS_PER_PAGE;
  appendAll(section, [paged && pages.above, index, cards, paged && pages.below]);
  section.hidden = false;
}

/**
 * Test messages and the numbers in errors vary with the data, so they do not count.
 * @param {Saved} result
 */
function wayOfFailing(result) {
  const errors = [result.error, result.scriptErrors].join().replace(/\d+/g, "");
  const tests = testsThat(result, result.outcome === "failed" ? "failed" : "skipped").map((test) => test.name);
  return JSON.stringify([result.id, result.phase, result.status, errors, tests, result.unresolved]);
}

/**
 * @param {Saved[]} alike
 * @param {string} tone
 */
function problemLine(alike, tone) {
  return resultLine(alike[0], alike.length > 1 && element("span", `tag ${tone}`, `${count(alike.length)} times`));
}

/**
 * @param {Saved[]} alike
 * @param {string} tone
 * @param {Element} card
 */
function indexLine(alike, tone, card) {
  const goThere = () => {
    card.querySelector("details")?.setAttribute("open", "");
    card.scrollIntoView();
    card.querySelector("summary")?.focus();
  };
  return appendAll(button("", goThere, "line"), problemLine(alike, tone));
}

/**
 * @param {Saved[]} alike
 * @param {string} tone
 */
function problemCard(alike, tone) {
  const [first] = alike;
  const content = () => {
    const shown = element("div", "", resultDetail(first));
    return [occurrences(alike, shown), shown];
  };
  const card = resultRow(first, problemLine(alike, tone), content, tone === "failed");
  card.classList.add("card", "problem", tone);
  return card;
}

/**
 * @param {Saved[]} alike
 * @param {HTMLElement} shown where the chosen one's details go
 */
function occurrences(alike, shown) {
  if (alike.length === 1) return undefined;
  const offered = alike.slice(0, CHOICES_PER_CARD);
  /** @param {Saved} result */
  const label = (result) =>
    capital([partOfRun(result), result.row !== undefined && `row ${result.row + 1}`].filter(Boolean).join(", "));
  const byIteration = offered.every((result) => /^Iteration \d+$/.test(label(result)));
  const buttons = choices(
    offered,
    (result) => label(result).slice(byIteration ? "Iteration ".length : 0),
    (result) => shown.replaceChildren(resultDetail(result)),
  );
  const rest = alike.length - offered.length;
  return element(
    "div",
    "choices",
    byIteration && element("span", "soft", "Iteration"),
    ...buttons,
    rest > 0 && element("span", "soft", `and ${count(rest)} more under All results`),
  );
}
