// Every result, with search and filters.
import { resultDetail, resultLine } from "./detail.js";
import { byId, choices, count, element, pager, visible } from "./dom.js";
import { fullName, ITERATIONS, searchText } from "./model.js";
/** @import { Saved } from "./model.js" */

const RESULTS_PER_PAGE = 50;

/** @type {{ label: string, takes: (result: Saved) => boolean }[]} */
const FILTERS = [
  { label: "All", takes: () => true },
  { label: "Failed", takes: ({ outcome }) => outcome === "failed" },
  { label: "Passed", takes: ({ outcome }) => outcome === "passed" || outcome === "flaky" },
  { label: "Flaky", takes: ({ outcome }) => outcome === "flaky" },
  { label: "Skipped", takes: ({ outcome }) => outcome === "skipped" },
];

/**
 * @param {Saved[]} results
 * @returns {(result: Saved) => void} narrows the list to one request
 */
export function showList(results) {
  const section = byId("results", HTMLElement);
  const search = byId("search", HTMLInputElement);
  const iteration = byId("iteration", HTMLInputElement);
  const order = byId("order", HTMLSelectElement);
  const requestButton = byId("request", HTMLButtonElement);
  const rows = element("div", "card rows");
  const pages = pager(rows, RESULTS_PER_PAGE, resultRow);
  let filter = FILTERS[0];
  /** @type {string | undefined} */
  let path;
  /** @type {string[]} made by the first search */
  const texts = [];

  function update() {
    const words = search.value.toLowerCase().split(/\s+/).filter(Boolean);
    const wanted = iteration.valueAsNumber - 1;
    const matches = results.filter(
      (result, i) =>
        filter.takes(result) &&
        (path === undefined || result.path === path) &&
        (Number.isNaN(wanted) || (result.iteration === wanted && !result.phase)) &&
        words.every((word) => (texts[i] ??= searchText(result)).includes(word)),
    );
    if (order.value === "slowest") matches.sort((a, b) => (b.ms ?? -1) - (a.ms ?? -1));
    rows.hidden = matches.length === 0;
    requestButton.hidden = path === undefined;
    pages.show(matches);
  }

  const buttons = choices(
    FILTERS.filter(({ takes }) => results.some(takes)),
    ({ label, takes }) => `${label} ${count(results.filter(takes).length)}`,
    (chosen) => {
      filter = chosen;
      update();
    },
  );
  byId("outcomes", HTMLElement).append(...buttons);
  iteration.max = String(ITERATIONS);
  iteration.hidden = ITERATIONS <= 1;
  for (const control of [search, iteration, order]) control.addEventListener("input", update);
  requestButton.addEventListener("click", () => {
    path = undefined;
    update();
    search.focus();
  });
  document.addEventListener("keydown", (event) => {
    if (event.key !== "/" || event.target instanceof HTMLInputElement) return;
    event.preventDefault();
    search.focus();
  });
  section.append(rows, pages.controls);
  section.hidden = false;
  update();

  return (result) => {
    path = result.path;
    search.value = iteration.value = "";
    requestButton.textContent = `Only ${visible(fullName(result))} ✕`;
    buttons[0].click();
    requestButton.focus();
    section.scrollIntoView();
  };
}

/** @param {Saved} result */
function resultRow(result) {
  const row = element("details", "", element("summary", "line", ...resultLine(result)));
  row.addEventListener("toggle", () => row.append(resultDetail(result)), { once: true });
  return row;
}
