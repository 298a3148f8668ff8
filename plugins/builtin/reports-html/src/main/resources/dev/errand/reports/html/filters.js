// What the list is narrowed to. It lives in the page's address, so that Back, a reload and a copied link all keep it.

/** @typedef {"search" | "show" | "iteration" | "order" | "request"} FilterName */

const FILTERS_CHANGED = "filterschange";

/** @param {FilterName} name */
export function filterValue(name) {
  return currentFilters.get(name) ?? "";
}

/**
 * @param {FilterName} name
 * @param {string} value empty for none
 */
export function setFilter(name, value) {
  if (value) currentFilters.set(name, value);
  else currentFilters.delete(name);
  // Back undoes the choice of a request, which takes the reader elsewhere on the page.
  history[name === "request" ? "pushState" : "replaceState"](null, "", `#${currentFilters}`);
  dispatchEvent(new Event(FILTERS_CHANGED));
}

/**
 * Narrows the list to one request, and keeps the other filters.
 * @param {string} id
 */
export function onlyRequest(id) {
  document.querySelector("dialog")?.close();
  setFilter("request", id);
  document.getElementById("results")?.scrollIntoView();
  document.getElementById("request")?.focus();
}

/** @param {() => void} update is called now, and after each change */
export function watchFilters(update) {
  addEventListener(FILTERS_CHANGED, update);
  addEventListener("popstate", () => {
    // A link to a section is no change of filters.
    if (/^#\w+$/.test(location.hash)) return;
    currentFilters = filtersInAddress();
    update();
  });
  update();
}

function filtersInAddress() {
  return new URLSearchParams(location.hash.includes("=") ? location.hash.slice(1) : "");
}

let currentFilters = filtersInAddress();
