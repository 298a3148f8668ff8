// Every result, with search and filters.
import { button, byId, count, element, visible } from "./dom.js";
import { filterValue, setFilter, watchFilters } from "./filters.js";
import { ITERATIONS, warnings } from "./model.js";
import { pager } from "./pager.js";
import { resultLine, resultRow } from "./row.js";
import { RANKS, searchFor } from "./search.js";
/** @import { Saved } from "./model.js" */

/** @typedef {{ result: Saved, rank: number, nested: boolean }} Match nested where the steps around it are listed too */

const RESULTS_PER_PAGE = 50;

/** @type {{ label: string, value: string, takes: (result: Saved) => boolean }[]} */
const OUTCOMES = [
  { label: "All", value: "", takes: () => true },
  { label: "Failed", value: "failed", takes: ({ outcome }) => outcome === "failed" },
  { label: "Passed", value: "passed", takes: ({ outcome }) => outcome === "passed" || outcome === "flaky" },
  { label: "Flaky", value: "flaky", takes: ({ outcome }) => outcome === "flaky" },
  { label: "Warnings", value: "warnings", takes: (result) => warnings(result).length > 0 },
  { label: "Skipped", value: "skipped", takes: ({ outcome }) => outcome === "skipped" },
];

/** @param {Saved[]} results */
export function showList(results) {
  const section = byId("results", HTMLElement);
  const search = byId("search", HTMLInputElement);
  const iteration = byId("iteration", HTMLInputElement);
  const request = byId("request", HTMLButtonElement);
  /** @type {["search" | "iteration" | "order", HTMLInputElement | HTMLSelectElement][]} */
  const fields = [
    ["search", search],
    ["iteration", iteration],
    ["order", byId("order", HTMLSelectElement)],
  ];
  const rows = element("div", "card rows");
  const pages = pager(rows, RESULTS_PER_PAGE, matchRow);
  const buttons = OUTCOMES.flatMap(({ label, value, takes }) => {
    const total = results.filter((result) => !result.uncounted && takes(result)).length;
    return total
      ? Object.assign(
          button(`${label} ${count(total)}`, () => setFilter("show", value)),
          { value },
        )
      : [];
  });

  for (const [name, field] of fields) field.addEventListener("input", () => setFilter(name, field.value));
  request.addEventListener("click", () => {
    setFilter("request", "");
    search.focus();
  });
  document.addEventListener("keydown", (event) => {
    if (event.key !== "/" || event.target instanceof HTMLInputElement) return;
    event.preventDefault();
    search.focus();
  });
  byId("outcomes", HTMLElement).append(...buttons);
  iteration.max = String(ITERATIONS);
  iteration.hidden = ITERATIONS <= 1;
  section.append(pages.above, rows, pages.below);
  section.hidden = false;

  watchFilters(() => {
    for (const [name, field] of fields) {
      if (field.value !== filterValue(name)) field.value = filterValue(name);
    }
    for (const each of buttons) each.setAttribute("aria-pressed", String(each.value === filterValue("show")));
    const id = filterValue("request");
    request.hidden = !id;
    if (id) request.textContent = visible(`Only ${results.find((result) => result.id === id)?.name ?? id} ✕`);
    const matches = matching(results);
    rows.hidden = matches.length === 0;
    pages.show(matches);
  });
}

/** @param {Saved[]} results */
function matching(results) {
  const { takes } = OUTCOMES.find(({ value }) => value === filterValue("show")) ?? OUTCOMES[0];
  const id = filterValue("request");
  const iteration = parseInt(filterValue("iteration")) - 1;
  const rankOf = searchFor(filterValue("search"));
  const slowest = filterValue("order") === "slowest";
  const nested = !rankOf && !id && !slowest && !filterValue("show");
  /** @type {Match[]} */
  const matches = [];
  for (const result of results) {
    const wanted =
      (!result.uncounted || !filterValue("show")) &&
      takes(result) &&
      (!id || result.id === id) &&
      (Number.isNaN(iteration) || result.iteration === iteration);
    const rank = wanted ? (rankOf ? rankOf(result) : 0) : undefined;
    if (rank !== undefined) matches.push({ result, rank, nested });
  }
  return matches.sort((a, b) => a.rank - b.rank || (slowest ? (b.result.ms ?? -1) - (a.result.ms ?? -1) : 0));
}

/**
 * @param {Match} match
 * @param {Match | undefined} before
 */
function matchRow(match, before) {
  const { result, nested } = match;
  // Nested steps have their iteration in the heading, and their visits in the rounds.
  const row = resultRow(result, nested && result.step ? resultLine(result, undefined, "") : undefined);
  if (nested && result.step?.depth) {
    row.classList.add("nested");
    row.style.setProperty("--depth", String(result.step.depth));
  }
  const title = headingOf(match);
  return title && title !== (before && headingOf(before))
    ? element("div", "", element("h3", "divider", title), row)
    : row;
}

/** @param {Match} match */
function headingOf({ result: { step, iteration = 0 }, rank, nested }) {
  if (nested && step) return step.scenario + (ITERATIONS > 1 ? `, iteration ${iteration + 1}` : "");
  return rank === RANKS.elsewhere && "Found outside the name: in a URL, test or console line";
}
