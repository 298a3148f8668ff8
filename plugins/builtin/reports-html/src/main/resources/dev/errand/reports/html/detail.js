// All that is known of one result.
import { causeParts } from "./causes.js";
import { appendAll, bytes, copyable, count, counted, duration, element, fold, tableHead } from "./dom.js";
import { withEvidence } from "./evidence.js";
import { exchangeList } from "./exchanges.js";
import { reason, testsThat } from "./model.js";
/** @import { Child } from "./dom.js" */
/** @import { Cause, Evidence } from "./evidence.js" */
/** @import { Outcome, Saved, Send, Step } from "./model.js" */

const MARKS = { passed: "✓", failed: "✗", flaky: "↻", skipped: "–", warned: "!", directs: "·" };
const UNFOLDED_SENDS = 5;
const UNFOLDED_FAILURES = 10;

/** @param {keyof typeof MARKS} outcome */
export function mark(outcome) {
  const made = element("span", `mark ${outcome}`, MARKS[outcome]);
  made.setAttribute("role", "img");
  made.setAttribute("aria-label", outcome === "warned" ? "warning" : outcome === "directs" ? "step" : outcome);
  return made;
}

/** @param {Saved} result */
export function resultDetail(result) {
  return withEvidence(result, (evidence) => detailWith(result, evidence));
}

/**
 * @param {Saved} result
 * @param {Evidence} evidence
 */
function detailWith(result, { causes = [], exchanges, command }) {
  return element(
    "div",
    "detail",
    result.step && trail(result.step),
    !exchanges && result.url && target(result),
    appendAll(element("div", "checks"), checks(result, causes)),
    result.step?.saved && savedValues(result.step.saved),
    polling(result),
    exchanges && exchangeList(exchanges, causes),
    result.evidenceLeftOut &&
      element("p", "toned flaky", "Its places and exchanges are left out, to keep this page small."),
    consoleLines(result),
    command && copyable("Copy errand run", command),
  );
}

/** @param {Step} step */
function trail(step) {
  const names = [];
  for (let around = step.within; around; around = around.step?.within) names.unshift(around.name);
  return element("p", "soft", `In ${[step.scenario, ...names].join(" › ")}`, step.note && ` · ${step.note}`);
}

/** @param {NonNullable<Step["saved"]>} saved */
function savedValues(saved) {
  const lines = saved.map(({ key, value }) => element("div", "", element("span", "soft", `${key} = `), value));
  return element("div", "", element("h3", "", "Saved"), appendAll(element("div", "well"), lines));
}

/** @param {Saved} result */
function target({ url, status, ms, size }) {
  const figures = [status, ms === undefined ? ms : duration(ms), size === undefined ? size : bytes(size)];
  const known = figures.filter((figure) => figure !== undefined).join(" · ");
  return element("p", "soft", element("code", "", url), status === undefined ? known && ` · ${known}` : ` → ${known}`);
}

/**
 * What went wrong, and then what went well.
 * @param {Saved} result
 * @param {Cause[]} causes
 */
function checks(result, causes) {
  const { outcome, skipReason, unresolved } = result;
  const passed = testsThat(result, "passed");
  const passes = () => passed.map((test) => check("passed", test.name));
  const failed = failures(result, causes).filter(Boolean);
  const rest = failed.splice(UNFOLDED_FAILURES);
  return [
    skipReason !== undefined && check("skipped", `Skipped: ${skipReason}`),
    ...failed,
    rest.length > 0 && fold("", element("summary", "soft", counted(rest.length, "more failure")), () => rest),
    earlierTries(result),
    unresolved && check("warned", `Undefined variables: ${unresolved.join(", ")}`),
    ...testsThat(result, "skipped").map((test) => check("warned", `Skipped test: ${test.name}`)),
    ...(outcome === "failed" && passed.length > 1
      ? [fold("", element("summary", "soft", `${counted(passed.length, "test")} passed`), passes)]
      : passes()),
  ];
}

/**
 * Its causes, and whatever else failed: they may be too many to have one each, or left out.
 * @param {Saved} result
 * @param {Cause[]} causes
 */
function failures(result, causes) {
  const { outcome, error, scriptErrors = [], tests = [] } = result;
  const general = causes.filter((cause) => cause.test === undefined);
  const errors = [...(error === undefined ? [] : [error]), ...scriptErrors];
  if (outcome === "failed" && errors.length + testsThat(result, "failed").length === 0) {
    return [
      check(
        "failed",
        `${reason(result)}, and no test says that it is expected`,
        undefined,
        general.flatMap(causeParts),
      ),
    ];
  }
  /** @type {(title: string, message: string | undefined, cause: Cause | undefined) => HTMLElement} */
  const failure = (title, message, cause) =>
    check("failed", title, cause?.message ?? message, cause && causeParts(cause));
  const ofErrors = Array.from({ length: Math.max(errors.length, general.length) }, (_, i) =>
    failure(
      scriptErrors.length > 0 && (general[i]?.message ?? errors[i]) !== error ? "Script error" : "Error",
      errors[i],
      general[i],
    ),
  );
  const ofTest = new Map(causes.map((cause) => [cause.test, cause]));
  return [
    ...ofErrors,
    ...tests.map((test, i) => test.outcome === "failed" && failure(test.name, test.error, ofTest.get(i))),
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
 * @param {Outcome | "warned"} outcome
 * @param {string} title
 * @param {string} [message]
 * @param {Child[]} [more]
 */
function check(outcome, title, message, more = []) {
  const text = element("div", "", element("p", "", title), message && element("div", "well message", message), ...more);
  return element("div", `check ${outcome}`, mark(outcome), text);
}

/** @param {Saved} result */
function polling({ attempts, sends }) {
  if (attempts === undefined) return undefined;
  const title = `Polled: ${counted(attempts, "send")}`;
  if (!sends) return element("p", "soft", title);
  const rows = sends.map((send, i) => sendRow(send, i === sends.length - 1 ? attempts : i + 1));
  const head = tableHead(["Send", "At", "Took", "Status", ""], [0, 1, 2, 3]);
  const table = element("div", "well sends", element("table", "", head, element("tbody", "", ...rows)));
  return fold("", element("summary", "soft", title), () => [table], sends.length <= UNFOLDED_SENDS);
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
  const rows = lines.map(({ level, message }) => {
    const tone = level === "error" ? "toned failed" : level === "warn" ? "toned flaky" : "";
    return element("div", "log", element("span", "soft", level), element("span", tone, message));
  });
  return element("div", "", element("h3", "", "Console"), appendAll(element("div", "well"), rows));
}
