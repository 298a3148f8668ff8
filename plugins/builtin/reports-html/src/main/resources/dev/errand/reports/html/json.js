// Reads JSON for display. JSON.parse would round long numbers, drop repeated keys, and refuse a body that was cut.

/**
 * @typedef {object} Value
 * @property {string} text a scalar as it was written, or the opening bracket
 * @property {string | number} [key] in its parent
 * @property {Value} [parent]
 * @property {Value[]} [children] of an object or array
 * @property {boolean} [closed] whether its closing bracket came
 */

const MAX_JSON_DEPTH = 100;
// A masked value may stand where a number was.
const JSON_TOKEN =
  /[ \t\r\n]*(\{\{[^{}"]+\}\}|\*\*\*|[{}[\],:]|"[^"\\]*(?:\\.[^"\\]*)*"|-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?|true|false|null)/gy;

/**
 * The object or array that a text is, or that it starts if it was cut; else nothing.
 * @param {string} text
 * @returns {Value | undefined}
 */
export function readJson(text, cut = false) {
  const matches = [...text.matchAll(JSON_TOKEN)];
  let at = 0;
  const peek = () => matches[at]?.[1];
  const take = () => matches[at++]?.[1];
  /** @type {Value} */
  const top = { text: "", children: [] };

  /**
   * @param {Value} parent
   * @param {string | number} key
   * @param {number} depth
   * @returns {boolean} whether it was whole
   */
  function readValue(parent, key, depth) {
    const token = take();
    if (token === undefined || "}],:".includes(token) || depth > MAX_JSON_DEPTH) return false;
    /** @type {Value} */
    const value = parent === top ? { text: token } : { text: token, key, parent };
    parent.children?.push(value);
    if (token !== "{" && token !== "[") return token[0] !== '"' || unquoted(token) !== undefined;
    value.children = [];
    const end = token === "{" ? "}" : "]";
    while (peek() !== end) {
      if (value.children.length > 0 && take() !== ",") return false;
      const name = token === "[" ? value.children.length : unquoted(take());
      if (name === undefined || (token === "{" && take() !== ":")) return false;
      if (!readValue(value, name, depth + 1)) return false;
    }
    at++;
    return (value.closed = true);
  }

  const whole = readValue(top, 0, 1);
  const read = matches.reduce((sum, [match]) => sum + match.length, 0);
  const sound = whole ? at === matches.length && text.slice(read).trim() === "" : cut && at > matches.length;
  const root = top.children?.[0];
  return sound && root?.children ? root : undefined;
}

/**
 * @param {string | undefined} token
 * @returns {string | undefined} nothing unless it is a JSON string
 */
export function unquoted(token) {
  try {
    return token?.[0] === '"' ? JSON.parse(token) : undefined;
  } catch {
    return undefined;
  }
}

/**
 * A value and all that it holds.
 * @param {Value} root
 */
export function allValues(root) {
  const all = [root];
  for (const value of all) value.children?.forEach((child) => all.push(child));
  return all;
}
