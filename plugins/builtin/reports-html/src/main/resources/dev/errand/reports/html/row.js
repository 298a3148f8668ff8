// A result's line, which opens in place or in the dialog.
import { mark, resultDetail } from "./detail.js";
import { button, byId, duration, element, fold } from "./dom.js";
import { onlyRequest } from "./filters.js";
import { partOfRun, reason, rowSuffix, warnings } from "./model.js";
/** @import { Child } from "./dom.js" */
/** @import { Saved } from "./model.js" */

/**
 * Where room is short, the folders give way to the request's own name.
 * @param {Saved} result
 */
export function nameOf({ folders, name }, suffix = "") {
  const path = folders && element("span", "folders", `${folders.join(" / ")} / `);
  return element("span", "name", path, element("b", "", name + suffix));
}

/**
 * @param {Saved} result
 * @param {Child} [times] stands for several results, in place of what is true only of this one
 */
export function resultLine(result, times, part = partOfRun(result)) {
  const { outcome, method, attempts = 0, status, ms } = result;
  const doubts = warnings(result);
  const facts = element(
    "span",
    "facts",
    ...doubts.map((doubt) => element("span", "tag warned", doubt)),
    outcome === "flaky" && element("span", "tag flaky", "flaky"),
    !times && attempts > 1 && element("span", "tag skipped", `polled ${attempts}×`),
    times || (part && element("span", "soft", part)),
    element("span", "status", status?.toString()),
    !times && element("span", "figure soft", ms !== undefined && !result.uncounted && duration(ms)),
  );
  return [
    mark(outcome !== "passed" ? outcome : doubts.length > 0 ? "warned" : result.uncounted ? "directs" : outcome),
    method && element("code", "method", method),
    nameOf(result, times ? "" : rowSuffix(result)),
    element("span", "hint", reason(result)),
    facts,
  ];
}

/** @param {Saved} result */
function onlyButton({ id }) {
  const made = button("Only", () => onlyRequest(id), "only");
  made.title = "Only this request";
  made.setAttribute("aria-label", made.title);
  return made;
}

/**
 * @param {Saved} result
 * @param {Child[]} line
 * @param {() => Child[]} content
 */
export function resultRow(result, line = resultLine(result), content = () => [resultDetail(result)], open = false) {
  return element("div", "result", fold("", element("summary", "line", ...line), content, open), onlyButton(result));
}

/** @param {Saved} result */
export function openResult(result) {
  const line = element("div", "line", ...resultLine(result));
  byId("opened", HTMLElement).replaceChildren(element("div", "result", line, onlyButton(result), resultDetail(result)));
  byId("dialog", HTMLDialogElement).showModal();
}

/** Esc closes the row or card that the reader last used, and leaves the focus on its line. */
export function closeRowsOnEscape() {
  /** @type {HTMLDetailsElement | null | undefined} */
  let used;
  /** @param {Event} event */
  const note = ({ target }) =>
    (used = target instanceof Element ? target.closest(".result")?.querySelector(":scope > details") : null);
  document.addEventListener("focusin", note);
  document.addEventListener("pointerdown", note);
  document.addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || !used?.open) return;
    used.open = false;
    used.querySelector("summary")?.focus();
  });
}
