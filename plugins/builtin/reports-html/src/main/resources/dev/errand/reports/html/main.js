// Fills the page. Page.java joins these modules into one script by dropping their import lines.
import { byId } from "./dom.js";
import { showList } from "./list.js";
import { isTimed, loadResults, warnings } from "./model.js";
import { showProblems } from "./problems.js";
import { closeRowsOnEscape } from "./row.js";
import { showTimeline } from "./timeline.js";
import { showTimes } from "./times.js";

/**
 * The theme is the system's until the button is pressed.
 * @param {() => void} redraw
 */
function offerThemes(redraw) {
  const toggle = byId("theme", HTMLButtonElement);
  const style = document.documentElement.style;
  const system = matchMedia("(prefers-color-scheme: dark)");
  const isDark = () => (style.colorScheme ? style.colorScheme === "dark" : system.matches);
  const label = () => (toggle.textContent = isDark() ? "Light" : "Dark");
  const changed = () => {
    label();
    redraw();
  };
  toggle.addEventListener("click", () => {
    style.colorScheme = isDark() ? "light" : "dark";
    changed();
  });
  system.addEventListener("change", changed);
  label();
}

function showReport() {
  const results = loadResults();
  const timed = results.filter(isTimed);
  showProblems(
    results.filter(({ outcome }) => outcome === "failed"),
    "failed",
  );
  showProblems(
    results.filter(({ outcome }) => outcome === "flaky"),
    "flaky",
  );
  showProblems(
    results.filter((result) => warnings(result).length > 0),
    "warned",
  );
  showList(results);
  closeRowsOnEscape();
  if (timed.length > 0) showTimes(timed);
  offerThemes(timed.length > 0 ? showTimeline(timed) : () => {});
  byId("close", HTMLButtonElement).addEventListener("click", () => byId("dialog", HTMLDialogElement).close());
  byId("tools", HTMLElement).hidden = false;
  byId("plain", HTMLElement).remove();
  const toList = () => byId("results", HTMLElement).scrollIntoView();
  byId("all", HTMLElement).addEventListener("click", () => {
    toList();
    byId("outcomes", HTMLElement).querySelector("button")?.focus();
  });
  if (location.hash.includes("=")) toList();
}

showReport();
