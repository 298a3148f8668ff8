// Shows a list a page at a time, so that the document stays small however long the run was.
import { button, count, element } from "./dom.js";

/**
 * Its buttons go above the list and below it. A turn ends on the upper one, next to the new page's start.
 * @template Item
 * @param {HTMLElement} container
 * @param {number} size
 * @param {(item: Item, before: Item | undefined) => Node} render gets the item before it on the page too
 * @param {(page: Item[]) => void} [drawn]
 */
export function pager(container, size, render, drawn) {
  /** @type {Item[]} */
  let items = [];
  let first = 0;
  const status = element("span", "soft");
  status.setAttribute("role", "status");
  const pair = () => ["Previous", "Next"].map((label, way) => button(label, () => turn(way)));
  const [upper, lower] = [pair(), pair()];
  const above = element("div", "pager", status, ...upper);
  const below = element("div", "pager", ...lower);

  function draw() {
    const end = Math.min(first + size, items.length);
    container.replaceChildren(...items.slice(first, end).map((item, i, page) => render(item, page[i - 1])));
    drawn?.(items.slice(first, end));
    status.textContent = end ? `${count(first + 1)}–${count(end)} of ${count(items.length)}` : "Nothing matches";
    for (const [previous, next] of [upper, lower]) {
      previous.hidden = next.hidden = items.length <= size;
      // A disabled button would drop the keyboard's focus.
      previous.setAttribute("aria-disabled", String(first === 0));
      next.setAttribute("aria-disabled", String(end === items.length));
    }
  }

  /** @param {number} way 0 for back */
  function turn(way) {
    const to = first + (way ? size : -size);
    if (to < 0 || to >= items.length) return;
    first = to;
    draw();
    if (above.getBoundingClientRect().top < 0) above.scrollIntoView();
    upper[way].focus();
  }

  return {
    above,
    below,
    /** @param {Item[]} all */
    show(all) {
      items = all;
      first = 0;
      draw();
    },
  };
}
