const MAX_DEPTH = 100;
const MAX_PASSES = 10;

const dynamic = hostFunction<(expression: string) => string | null>("dynamic");
/** The text of data, or of a filter, in which nothing more is replaced. */
const settled = hostFunction<(name: string) => string | null>("settled");
/** A noncharacter, which keeps such text from later passes. */
const HELD_BRACE = "\uFDD0";

function isTooDeep(value: unknown, depth: number): boolean {
  if (typeof value !== "object" || value === null) return false;
  return depth === MAX_DEPTH || Object.values(value).some((member) => isTooDeep(member, depth + 1));
}

/** What `{{name}}` stands for, and the JSON that later scripts get, unless JSON cannot hold the value. */
export function stored(value: unknown): { text: string; json?: string } {
  if (value === undefined) return { text: "" };
  if (value === null || typeof value === "boolean" || Number.isFinite(value)) {
    return { text: String(value), json: String(value) };
  }
  if (typeof value !== "object") return { text: String(value) };
  let json: string | undefined;
  try {
    json = JSON.stringify(value);
  } catch {
    // A cycle or a BigInt.
  }
  if (json === undefined) return { text: String(value) };
  return json.length > 2 * MAX_DEPTH && isTooDeep(JSON.parse(json), 0) ? { text: json } : { text: json, json };
}

export function replaceIn(template: string, scope: { get(name: string): unknown }, seesAll = false): string {
  let text = template;
  for (let pass = 0, before = ""; pass < MAX_PASSES && text !== before; pass++) {
    before = text;
    text = replaceOnce(text, (name) => {
      const final = seesAll ? settled(name) : null;
      if (final !== null) return final.replaceAll("{", HELD_BRACE);
      const value = scope.get(name);
      return value === undefined ? dynamic(name) : stored(value).text;
    });
  }
  return text.replaceAll(HELD_BRACE, "{");
}

function replaceOnce(text: string, valueOf: (name: string) => string | null): string {
  let result = "";
  let done = 0;
  for (let first = text.indexOf("{{"); first >= 0; first = text.indexOf("{{", done)) {
    const close = text.indexOf("}}", first + 2);
    if (close < 0) break;
    const open = text.lastIndexOf("{{", close - 2);
    const value = valueOf(text.slice(open + 2, close).trim());
    result += text.slice(done, open) + (value ?? text.slice(open, close + 2));
    done = close + 2;
  }
  return result + text.slice(done);
}
