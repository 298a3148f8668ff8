// Builds the page's elements. Text only ever becomes text nodes, never markup.

/** @typedef {Node | string | false | undefined} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {Child[]} children those that are false or undefined are left out
 */
export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  return appendAll(made, children);
}

/**
 * For lists of any length, which spreading into arguments cannot take.
 * @template {Element} Parent
 * @param {Parent} parent
 * @param {Child[]} children
 */
export function appendAll(parent, children) {
  for (const child of children) {
    if (child) parent.append(typeof child === "string" ? visible(child) : child);
  }
  return parent;
}

/**
 * Spells out the characters that would be invisible or would reorder the text around them.
 * @param {string} text
 */
export function visible(text) {
  return text.replace(/(?![\t\n]|\r\n)[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, (c) => {
    return `\\u{${c.charCodeAt(0).toString(16)}}`;
  });
}

/**
 * An element of report.html.
 * @template {HTMLElement} Type
 * @param {string} id
 * @param {new () => Type} type
 */
export function byId(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`The page has no ${id}`);
  return found;
}

/**
 * @param {string} label
 * @param {() => void} action
 */
export function button(label, action, className = "") {
  const made = element("button", className, label);
  made.addEventListener("click", action);
  return made;
}

/**
 * Buttons of which one is pressed, at first the first.
 * @template Item
 * @param {Item[]} items
 * @param {(item: Item) => string} label
 * @param {(item: Item) => void} choose
 */
export function choices(items, label, choose) {
  /** @param {number} pressed */
  const press = (pressed) => buttons.forEach((each, i) => each.setAttribute("aria-pressed", String(i === pressed)));
  /** @type {HTMLButtonElement[]} */
  const buttons = items.map((item, i) =>
    button(label(item), () => {
      press(i);
      choose(item);
    }),
  );
  press(0);
  return buttons;
}

/**
 * @param {string[]} titles
 * @param {number[]} figures the columns that hold numbers
 */
export function tableHead(titles, figures) {
  const cells = titles.map((title, i) => element("th", figures.includes(i) ? "figure" : "", title));
  return element("thead", "", element("tr", "", ...cells));
}

/**
 * Shows a list a page at a time, so that the document stays small however long the run was.
 * @template Item
 * @param {HTMLElement} container
 * @param {number} size
 * @param {(item: Item) => HTMLElement} render
 */
export function pager(container, size, render) {
  /** @type {Item[]} */
  let items = [];
  let first = 0;
  const status = element("span", "soft");
  status.setAttribute("role", "status");
  const previous = button("Previous", () => turn(first - size));
  const next = button("Next", () => turn(first + size));

  function draw() {
    const end = Math.min(first + size, items.length);
    container.replaceChildren(...items.slice(first, end).map(render));
    status.textContent = end ? `${count(first + 1)}–${count(end)} of ${count(items.length)}` : "Nothing matches";
    previous.hidden = next.hidden = items.length <= size;
    // A disabled button would drop the keyboard's focus.
    previous.setAttribute("aria-disabled", String(first === 0));
    next.setAttribute("aria-disabled", String(end === items.length));
  }

  /** @param {number} to */
  function turn(to) {
    if (to < 0 || to >= items.length) return;
    first = to;
    draw();
    if (container.getBoundingClientRect().top < 0) container.closest("section")?.scrollIntoView();
  }

  return {
    controls: element("div", "pager", status, previous, next),
    /** @param {Item[]} all */
    show(all) {
      items = all;
      first = 0;
      draw();
    },
  };
}

/** @param {number} number */
export function count(number) {
  return number.toLocaleString("en");
}

/** @param {number} ms */
export function duration(ms) {
  if (ms < 10) return `${Number(ms.toFixed(1))} ms`;
  if (ms < 1000) return `${Math.round(ms)} ms`;
  if (ms < 120_000) return `${Number((ms / 1000).toFixed(2))} s`;
  return `${Number((ms / 60_000).toFixed(1))} min`;
}
