import { parseJson } from "../../core/index.ts";

const read = hostFunction<(xml: string) => string | null>("xmlTree");
let hasUsualDefaults = () => true;

/** A script that requires xml2js can change its defaults, and with them what `xml2Json` gives. */
export function heedDefaultsOf(xml2js: Loose): void {
  const current = () => JSON.stringify(xml2js.defaults["0.2"]);
  const [usual, others] = [current(), hasUsualDefaults];
  hasUsualDefaults = () => others() && current() === usual;
}

/** What `xml2Json` gives for ordinary XML, made by `XmlTree` in Java. Null leaves the text to xml2js. */
export function quickTree(text: unknown): unknown {
  const json = typeof text === "string" && hasUsualDefaults() ? read(text) : null;
  if (json === null) return null;
  const { tree, names } = parseJson(json) as { tree: unknown; names: string[] };
  // xml2js takes what an object inherits for an earlier element of that name.
  return names.some((name) => name in Object.prototype) ? null : tree;
}
