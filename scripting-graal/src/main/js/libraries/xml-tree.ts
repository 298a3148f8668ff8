import { parseJson } from "../core/index.ts";

const read = hostFunction<(xml: string) => string | null>("xmlTree");

/** What `xml2Json` gives for ordinary XML, made by `XmlTree` in Java. Null leaves the text to xml2js. */
export function quickTree(text: unknown): unknown {
  const json = typeof text === "string" ? read(text) : null;
  if (json === null) return null;
  const { tree, names } = parseJson(json) as { tree: unknown; names: string[] };
  // xml2js takes what an object inherits for an earlier element of that name.
  return names.some((name) => name in Object.prototype) ? null : tree;
}
