// Why a result failed: each cause with its message, differences and place.
import { bodyView } from "./body.js";
import { appendAll, element, fold } from "./dom.js";
/** @import { Child } from "./dom.js" */
/** @import { Cause, Difference } from "./evidence.js" */

const SAME_CHARACTERS_SHOWN = 60;

/**
 * @param {Cause} cause
 * @returns {Child[]}
 */
export function causeParts(cause) {
  return [cause.differences && differenceTable(cause.differences), comparedValues(cause), sourceLine(cause)];
}

/** @param {Difference[]} differences */
function differenceTable(differences) {
  const rows = differences.map(({ path, expected, actual }) => {
    const isValue = expected !== undefined || actual !== undefined;
    return element(
      "div",
      "difference",
      path !== "$" && element("code", "path", path),
      isValue && side("expected", "passed", expected, actual),
      isValue && side("got", "failed", actual, expected),
    );
  });
  return appendAll(element("div", "differences"), rows);
}

/**
 * One of two values. In a text, the part in which they differ stands out.
 * @param {string} label
 * @param {string} tone
 * @param {string | undefined} value
 * @param {string | undefined} other
 */
function side(label, tone, value, other = "") {
  const title = element("span", "soft", `${label} `);
  if (value === undefined) return element("div", tone, title, element("em", "toned", "nothing"));
  const [own, others] = [[...value], value[0] === '"' && other[0] === '"' ? [...other] : []];
  const shorter = Math.min(own.length, others.length);
  let [head, tail] = [0, 0];
  while (head < shorter && own[head] === others[head]) head++;
  while (head + tail < shorter && own.at(-1 - tail) === others.at(-1 - tail)) tail++;
  const end = own.length - tail;
  const before =
    (head > SAME_CHARACTERS_SHOWN ? "…" : "") + own.slice(Math.max(0, head - SAME_CHARACTERS_SHOWN), head).join("");
  const after = own.slice(end, end + SAME_CHARACTERS_SHOWN).join("") + (tail > SAME_CHARACTERS_SHOWN ? "…" : "");
  return element(
    "div",
    tone,
    title,
    element("code", "toned", before, element("mark", "", own.slice(head, end).join("")), after),
  );
}

/**
 * Both values, unless a difference has shown them whole.
 * @param {Cause} cause
 */
function comparedValues(cause) {
  const { expected, actual, differences = [] } = cause;
  if (expected === undefined || actual === undefined) return undefined;
  const short = Math.max(expected.length, actual.length) <= SAME_CHARACTERS_SHOWN;
  if (short && differences.some((one) => one.expected === expected && one.actual === actual)) return undefined;
  /** @type {(title: string, text: string, causes: Cause[]) => HTMLElement} */
  const pane = (title, text, causes) => element("div", "", element("h3", "", title), bodyView(text, causes).view);
  return fold("", element("summary", "soft", "Both values in full"), () => [
    element("div", "panes even", pane("Expected", expected, []), pane("Got", actual, [cause])),
  ]);
}

/** @param {Cause} cause */
function sourceLine({ place, line, source, caret, calls = [] }) {
  if (!place) return undefined;
  const rest = source.slice(caret);
  const word = /^[\p{L}\w$]+|^./u.exec(rest)?.[0] ?? "";
  const code = element(
    "span",
    "",
    source.slice(0, caret).trimStart(),
    element("mark", "", word),
    rest.slice(word.length),
  );
  return element(
    "div",
    source ? "source quoted" : "source",
    element("div", "place", place),
    source && element("div", "quote", element("span", "soft", String(line)), code),
    ...calls.map((call) => element("div", "soft", `called from ${call}`)),
  );
}
