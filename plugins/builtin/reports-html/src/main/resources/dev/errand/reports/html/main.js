// Fills the page. Page.java joins these modules into one script by dropping their import lines.
import { byId } from "./dom.js";
import { showList } from "./list.js";
import { isTimed, loadResults } from "./model.js";
import { showProblems } from "./problems.js";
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
  showProblems(results, "failed");
  showProblems(results, "flaky");
  const showRequest = showList(results);
  if (timed.length > 0) showTimes(timed, showRequest);
  offerThemes(timed.length > 0 ? showTimeline(timed) : () => {});
  byId("close", HTMLButtonElement).addEventListener("click", () => byId("dialog", HTMLDialogElement).close());
  byId("tools", HTMLElement).hidden = false;
  byId("plain", HTMLElement).remove();
}

showReport();
