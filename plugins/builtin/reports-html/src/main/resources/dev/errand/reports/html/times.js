// How long each request took over the run, slowest first.
import { button, byId, count, duration, element, tableHead } from "./dom.js";
import { onlyRequest } from "./filters.js";
import { groups, partOfRun, rowSuffix } from "./model.js";
import { pager } from "./pager.js";
import { nameOf } from "./row.js";
/** @import { Timed } from "./model.js" */

/** @typedef {{ results: Timed[], median: number, p95: number, max: number }} Timing */

const TIMINGS_PER_PAGE = 12;
const MAX_COLUMNS = 60;

/** @param {Timed[]} results */
export function showTimes(results) {
  const timings = groups(results, (result) => result.id)
    .map(timingOf)
    .sort((a, b) => b.median - a.median);
  const repeated = timings.length < results.length;
  const head = repeated
    ? tableHead(["Request", "Runs", "Median", "95%", "Slowest", "First run to last"], [1, 2, 3, 4])
    : tableHead(["Request", "Time", "Against the slowest"], [1]);

  /** @param {Timing} timing */
  function row(timing) {
    const [first] = timing.results;
    const figures = repeated
      ? [count(timing.results.length), ...[timing.median, timing.p95, timing.max].map(duration)]
      : [duration(first.ms)];
    const name = button("", () => onlyRequest(first.id), "link");
    name.append(nameOf(first));
    return element(
      "tr",
      "",
      element("td", "", name),
      ...figures.map((figure) => element("td", "figure", figure)),
      element("td", "", repeated ? columns(timing) : share(first, timings[0].max)),
    );
  }

  const body = element("tbody", "");
  const pages = pager(body, TIMINGS_PER_PAGE, row);
  pages.show(timings);
  const section = byId("times", HTMLElement);
  const card = element("div", "card", element("table", "", head, body));
  section.append(...(timings.length > TIMINGS_PER_PAGE ? [pages.above, card, pages.below] : [card]));
  section.hidden = false;
}

/**
 * Percentiles are by nearest rank, so each is a time that was measured.
 * @param {Timed[]} results
 * @returns {Timing}
 */
function timingOf(results) {
  const sorted = Float64Array.from(results, (result) => result.ms).sort();
  /** @param {number} percent */
  const rank = (percent) => sorted[Math.ceil((percent * sorted.length) / 100) - 1];
  return { results, median: rank(50), p95: rank(95), max: rank(100) };
}

/**
 * A column for each result. When there are many, each column stands for several: their slowest, and their worst.
 * @param {Timing} timing
 */
function columns({ results, max }) {
  const chart = element("div", "bars");
  const each = Math.ceil(results.length / MAX_COLUMNS);
  for (let i = 0; i < results.length; i += each) {
    const some = results.slice(i, i + each);
    const slowest = some.reduce((a, b) => (b.ms > a.ms ? b : a));
    const worst = ["failed", "flaky"].find((outcome) => some.some((result) => result.outcome === outcome));
    const column = element("i", worst ?? "passed");
    column.style.height = `${(100 * slowest.ms) / (max || 1)}%`;
    column.title = `${partOfRun(slowest)}${rowSuffix(slowest)} ${duration(slowest.ms)}`;
    chart.append(column);
  }
  return chart;
}

/**
 * @param {Timed} result
 * @param {number} slowest
 */
function share(result, slowest) {
  const bar = element("i", result.outcome);
  bar.style.width = `${(100 * result.ms) / (slowest || 1)}%`;
  return element("div", "bars single", bar);
}
