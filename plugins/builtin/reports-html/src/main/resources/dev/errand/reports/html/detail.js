// One result: its line in a list, and all that is known of it.
import { appendAll, byId, count, duration, element, tableHead } from "./dom.js";
import { failedTests, fullName, partOfRun, reason } from "./model.js";
/** @import { Outcome, Saved, Send } from "./model.js" */

const MARKS = { passed: "✓", failed: "✗", flaky: "↻", skipped: "–" };

/** @param {Outcome} outcome */
export function mark(outcome) {
  const made = element("span", `mark ${outcome}`, MARKS[outcome]);
  made.setAttribute("role", "img");
  made.setAttribute("aria-label", outcome);
  return made;
}

/**
 * How every line about a request starts.
 * @param {Saved} result
 */
export function lineStart(result) {
  return [mark(result.outcome), element("code", "method", result.method), element("span", "name", fullName(result))];
}

/** @param {Saved} result */
export function resultLine(result) {
  return [
    ...lineStart(result),
    element("span", "hint", reason(result)),
    result.outcome === "flaky" && element("span", "tag flaky", "flaky"),
    (result.attempts ?? 0) > 1 && element("span", "tag skipped", `polled ${result.attempts}×`),
    element("span", "soft", partOfRun(result)),
    element("span", "figure", result.status?.toString()),
    element("span", "figure soft", result.ms !== undefined && duration(result.ms)),
  ];
}

/** @param {Saved} result */
export function resultDetail(result) {
  return element(
    "div",
    "detail",
    exchange(result),
    appendAll(element("div", ""), checks(result)),
    polling(result),
    consoleLines(result),
  );
}

/** @param {Saved} result */
export function openResult(result) {
  byId("opened", HTMLElement).replaceChildren(element("div", "line", ...resultLine(result)), resultDetail(result));
  byId("dialog", HTMLDialogElement).showModal();
}

/** @param {Saved} result */
function exchange({ url, status, ms, size }) {
  const figures = [status, ms === undefined ? ms : duration(ms), size === undefined ? size : `${count(size)} B`];
  const known = figures.filter((figure) => figure !== undefined).join(" · ");
  return element("p", "soft", element("code", "", url), status === undefined ? known && ` · ${known}` : ` → ${known}`);
}

/**
 * What went wrong, and then what went well.
 * @param {Saved} result
 */
function checks(result) {
  const { outcome, error, skipReason, scriptErrors = [], unresolved, tests = [] } = result;
  const failed = failedTests(result);
  const byStatus = outcome === "failed" && error === undefined && scriptErrors.length + failed.length === 0;
  return [
    skipReason !== undefined && check("skipped", `Skipped: ${skipReason}`),
    error !== undefined && check("failed", "Error", error),
    byStatus && check("failed", `${reason(result)}, and no test says that it is expected`),
    ...scriptErrors.map((message) => check("failed", "Script error", message)),
    ...failed.map((test) => check("failed", test.name, test.error)),
    earlierTries(result),
    unresolved && element("p", "toned flaky", `Undefined variables: ${unresolved.join(", ")}`),
    ...tests.filter((test) => test.outcome !== "failed").map((test) => check(test.outcome ?? "passed", test.name)),
  ];
}

/**
 * They are the story of a flaky result. Those of a failed one mostly repeat its last try, so they start folded.
 * @param {Saved} result
 */
function earlierTries({ outcome, retryErrors }) {
  if (!retryErrors) return undefined;
  const total = retryErrors.length + 1;
  const tries = retryErrors.map((message, i) => check("flaky", `Try ${i + 1} of ${total} failed`, message));
  const folded = outcome === "failed" && element("details", "", element("summary", "soft", `Tried ${total} times`));
  return appendAll(folded || element("div", ""), tries);
}

/**
 * @param {Outcome} outcome
 * @param {string} title
 * @param {string} [message]
 */
function check(outcome, title, message) {
  const text = element("div", "", title, message && element("div", "well", message));
  return element("div", `check ${outcome}`, mark(outcome), text);
}

/** @param {Saved} result */
function polling({ attempts, sends }) {
  if (attempts === undefined) return undefined;
  const title = element("h3", "", `Polled: ${count(attempts)} ${attempts === 1 ? "send" : "sends"}`);
  if (!sends) return title;
  const rows = sends.map((send, i) => sendRow(send, i === sends.length - 1 ? attempts : i + 1));
  const head = tableHead(["Send", "At", "Took", "Status", ""], [0, 1, 2, 3]);
  return element("div", "", title, element("div", "well", element("table", "", head, element("tbody", "", ...rows))));
}

/**
 * @param {Send} send
 * @param {number} number
 */
function sendRow({ at, ms, status, note }, number) {
  const figures = [count(number), duration(at), duration(ms), status?.toString() ?? "none"];
  return element("tr", "", ...figures.map((text) => element("td", "figure", text)), element("td", "soft", note));
}

/** @param {Saved} result */
function consoleLines({ console: lines, consoleLeftOut }) {
  if (consoleLeftOut) {
    return element(
      "p",
      "soft",
      `Console lines left out to keep this page small: ${consoleLeftOut}. A JSON report has them.`,
    );
  }
  if (!lines) return undefined;
  const rows = lines.map(([level, message]) => {
    const tone = level === "error" ? "toned failed" : level === "warn" ? "toned flaky" : "";
    return element("div", "log", element("span", "soft", level), element("span", tone, message));
  });
  return element("div", "", element("h3", "", "Console"), appendAll(element("div", "well"), rows));
}
