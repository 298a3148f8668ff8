// A body: JSON as a folded tree that opens at what failed, and anything else as text.
import { appendAll, button, count, counted, element, fold } from "./dom.js";
import { allValues, readJson, unquoted } from "./json.js";
import { marksIn } from "./marks.js";
/** @import { Cause } from "./evidence.js" */
/** @import { Value } from "./json.js" */

const UNFOLDED_VALUES = 14;
const FIRST_MEMBERS = 20;
const MEMBERS_AROUND_A_MARK = 2;
const MEMBERS_PER_CLICK = 200;
const NOTE_CHARACTERS = 80;

/**
 * @param {string} text
 * @param {Cause[]} causes those that may be about it
 * @returns {{ view: HTMLElement, toggle?: HTMLElement }} JSON has a button that shows it as it came
 */
export function bodyView(text, causes, cut = false) {
  const root = readJson(text, cut);
  const content = root ? tree(root, marksIn(root, causes)) : markedText(text, causes);
  const view = element("div", "well body", content);
  view.tabIndex = 0;
  requestAnimationFrame(() => {
    const first = view.querySelector(".marked");
    if (first instanceof HTMLElement) view.scrollTop = first.offsetTop - view.clientHeight / 2;
  });
  if (!root) return { view };
  const toggle = button("Raw", () => {
    const raw = content.isConnected;
    toggle.setAttribute("aria-pressed", String(raw));
    view.replaceChildren(raw ? element("div", "", text) : content);
  });
  toggle.setAttribute("aria-pressed", "false");
  return { view, toggle };
}

/**
 * @param {string} text
 * @param {Cause[]} causes
 */
function markedText(text, causes) {
  const lines = text.split("\n");
  const marked = causes
    .flatMap((cause) => cause.differences ?? [])
    .map(({ path, actual }) => ({ index: Number(/ line (\d+)$/.exec(path)?.[1]) - 1, actual }))
    .filter(({ index, actual }) => actual !== undefined && index in lines && lines[index] === unquoted(actual));
  const made = element("div", "");
  let from = 0;
  for (const index of [...new Set(marked.map((mark) => mark.index))].sort((a, b) => a - b)) {
    appendAll(made, [lines.slice(from, index).join("\n"), element("div", "marked", lines[index] || " ")]);
    from = index + 1;
  }
  return appendAll(made, [lines.slice(from).join("\n")]);
}

/**
 * @param {Value} root
 * @param {Map<Value, string[]>} marks
 */
function tree(root, marks) {
  /** @type {Set<Value>} */
  const onAPath = new Set([root]);
  for (const marked of marks.keys()) {
    for (let at = /** @type {Value | undefined} */ (marked); at; at = at.parent) onAPath.add(at);
  }
  const small = allValues(root).length <= UNFOLDED_VALUES;

  /**
   * @param {Value} value
   * @returns {HTMLElement}
   */
  function member(value) {
    const { key, text, children } = value;
    const name = typeof key === "string" && element("span", "key", `${JSON.stringify(key)}: `);
    const notes = [...new Set(marks.get(value))].map((note) => element("span", "note", shortened(note)));
    const className = marks.has(value) ? "marked" : "";
    if (!children)
      return element("div", className, name, element("span", text[0] === '"' ? "string" : "literal", text), ...notes);
    const end = value.closed ? (text === "{" ? "}" : "]") : "… cut here";
    if (children.length === 0) return element("div", className, name, text + end, ...notes);
    const folded = element("span", "folded soft", ` ${preview(value, children)} ${end}`);
    const summary = element("summary", className, name, text, folded, ...notes);
    // A long one that is marked as a whole would push the other marks out of sight.
    const worthOpening = children.length <= UNFOLDED_VALUES || children.some((child) => onAPath.has(child));
    const alone = value.parent === root && root.children?.length === 1;
    const open = small || value === root || alone || (onAPath.has(value) && worthOpening);
    return fold(
      "",
      summary,
      () => [appendAll(element("div", "members"), members(children)), element("div", "", end)],
      open,
    );
  }

  /**
   * Of a long list, the start or what is around a mark.
   * @param {Value[]} children
   */
  function members(children) {
    const near = (/** @type {number} */ i) =>
      children
        .slice(Math.max(0, i - MEMBERS_AROUND_A_MARK), i + MEMBERS_AROUND_A_MARK + 1)
        .some((child) => onAPath.has(child));
    const first = children.length > FIRST_MEMBERS && children.some((child) => onAPath.has(child)) ? 0 : FIRST_MEMBERS;
    const shown = children.map((_, i) => i < first || near(i));
    return children.map((child, i) => {
      if (shown[i]) return member(child);
      if (shown[i - 1] === false) return undefined;
      const next = shown.indexOf(true, i);
      return more(children.slice(i, next < 0 ? undefined : next));
    });
  }

  /**
   * @param {Value[]} rest
   * @returns {HTMLElement}
   */
  function more(rest) {
    const made = button(
      `… ${count(rest.length)} more`,
      () => {
        const some = rest.slice(0, MEMBERS_PER_CLICK).map(member);
        made.closest("details")?.querySelector("summary")?.focus({ preventScroll: true });
        made.replaceWith(...some, rest.length > some.length ? more(rest.slice(some.length)) : "");
      },
      "link",
    );
    return made;
  }

  return element("div", "tree", member(root));
}

/**
 * What a folded object or array shows of itself.
 * @param {Value} value
 * @param {Value[]} children
 */
function preview({ text }, children) {
  if (text === "[") return counted(children.length, "item");
  return shortened(
    children
      .slice(0, FIRST_MEMBERS)
      .map((child) => `${child.key}: ${child.children ? "…" : child.text}`)
      .join(", "),
  );
}

/** @param {string} text */
function shortened(text) {
  return text.length > NOTE_CHARACTERS ? `${text.slice(0, NOTE_CHARACTERS)}…` : text;
}
