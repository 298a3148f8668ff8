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
 * A part that unfolds. Its content is made when it first does.
 * @param {string} className
 * @param {HTMLElement} summary
 * @param {() => Child[]} content
 */
export function fold(className, summary, content, open = false) {
  const made = element("details", className, summary);
  const fill = () => made.childElementCount === 1 && appendAll(made, content());
  made.open = open;
  if (open) fill();
  made.addEventListener("toggle", fill);
  return made;
}

/**
 * A command for a shell, with a button that copies it.
 * @param {string} label
 * @param {string} command
 */
export function copyable(label, command) {
  const line = element("code", "", command);
  const copy = button(label, async () => {
    try {
      await navigator.clipboard.writeText(command);
      copy.textContent = "Copied";
    } catch {
      // A page that came over plain HTTP has no clipboard.
      getSelection()?.selectAllChildren(line);
      copy.textContent = "Selected: now copy it";
    }
  });
  copy.setAttribute("aria-live", "polite");
  copy.addEventListener("blur", () => (copy.textContent = label));
  return element("div", "command", copy, line);
}

/**
 * @param {number} number
 * @param {string} noun
 */
export function counted(number, noun) {
  return `${count(number)} ${noun}${number === 1 ? "" : "s"}`;
}

/** @param {number} size */
export function bytes(size) {
  if (size < 1024) return `${size} B`;
  return size < 2 ** 20 ? `${Number((size / 1024).toFixed(1))} KB` : `${Number((size / 2 ** 20).toFixed(1))} MB`;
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
