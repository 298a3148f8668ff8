// Failed and flaky results, with those of one request that went wrong in the same way on one card.
import { lineStart, resultDetail } from "./detail.js";
import { byId, choices, count, element, pager } from "./dom.js";
import { failedTests, groups, partOfRun, reason } from "./model.js";
/** @import { Saved } from "./model.js" */

const CARDS_PER_PAGE = 10;
const CHOICES_PER_CARD = 20;

/**
 * @param {Saved[]} results
 * @param {"failed" | "flaky"} outcome
 */
export function showProblems(results, outcome) {
  const problems = groups(
    results.filter((result) => result.outcome === outcome),
    wayOfFailing,
  );
  if (problems.length === 0) return;
  const cards = element("div", "");
  const pages = pager(cards, CARDS_PER_PAGE, problemCard);
  pages.show(problems);
  const section = byId(outcome, HTMLElement);
  section.append(cards, problems.length > CARDS_PER_PAGE ? pages.controls : "");
  section.hidden = false;
}

/**
 * Test messages and the numbers in errors vary with the data, so they do not count.
 * @param {Saved} result
 */
function wayOfFailing(result) {
  const errors = [result.error, result.scriptErrors].join().replace(/\d+/g, "");
  return JSON.stringify([
    result.path,
    result.phase,
    result.status,
    errors,
    failedTests(result).map((test) => test.name),
  ]);
}

/** @param {Saved[]} alike */
function problemCard(alike) {
  const [first] = alike;
  const line = element(
    "summary",
    "line",
    ...lineStart(first),
    element("span", "hint", reason(first)),
    alike.length > 1
      ? element("span", `tag ${first.outcome}`, `${count(alike.length)} times`)
      : element("span", "soft", partOfRun(first)),
  );
  const shown = element("div", "", resultDetail(first));
  const card = element("details", `card problem ${first.outcome}`, line, occurrences(alike, shown), shown);
  card.open = first.outcome === "failed";
  return card;
}

/**
 * @param {Saved[]} alike
 * @param {HTMLElement} shown where the chosen one's details go
 */
function occurrences(alike, shown) {
  if (alike.length === 1) return undefined;
  const offered = alike.slice(0, CHOICES_PER_CARD);
  const byIteration = new Set(offered.map((result) => result.iteration)).size === offered.length;
  const buttons = choices(
    offered,
    (result) => String((byIteration ? result.iteration : offered.indexOf(result)) + 1),
    (result) => shown.replaceChildren(resultDetail(result)),
  );
  const rest = alike.length - offered.length;
  return element(
    "div",
    "choices",
    element("span", "soft", byIteration ? "Iteration" : "Occurrence"),
    ...buttons,
    rest > 0 && element("span", "soft", `and ${count(rest)} more under All results`),
  );
}
