import { parseJson } from "../../core/index.ts";

const read = hostFunction<(xml: string, trim: boolean, explicitArray: boolean) => string | null>("xmlTree");
let hasUsualDefaults = () => true;

/** What xml2js gives for ordinary XML, made by `XmlTree` in Java. Null leaves the text to xml2js. */
function treeOf(text: unknown, trim: boolean, explicitArray: boolean): unknown {
  const json = typeof text === "string" ? read(text, trim, explicitArray) : null;
  if (json === null) return null;
  const { tree, names } = parseJson(json) as { tree: unknown; names: string[] };
  // xml2js takes what an object inherits for an earlier element of that name.
  return names.some((name) => name in Object.prototype) ? null : tree;
}

/** For `xml2Json`, which so needs no xml2js. */
export const quickTree = (text: unknown): unknown => (hasUsualDefaults() ? treeOf(text, true, false) : null);

/** Has Java read the text of a parser whose only options are `trim` and `explicitArray`. */
export function quicken(xml2js: Loose): Loose {
  const defaults = xml2js.defaults["0.2"];
  const [usual, others] = [JSON.stringify(defaults), hasUsualDefaults];
  // A script that requires xml2js can change its defaults, and with them what `xml2Json` gives.
  hasUsualDefaults = () => others() && JSON.stringify(xml2js.defaults["0.2"]) === usual;

  const { prototype } = xml2js.Parser;
  const { parseString } = prototype;
  prototype.parseString = function (text: unknown, callback: unknown) {
    const { options, saxParser: sax } = this;
    const isUsual = !sax.errThrown && JSON.stringify({ ...options, trim: false, explicitArray: true }) === usual;
    const tree = isUsual && treeOf(text, Boolean(options.trim), Boolean(options.explicitArray));
    if (tree) {
      // This is how xml2js ends at the root's closing tag, so callbacks and listeners are still its own work.
      sax.write = () => {
        delete sax.write;
        sax.ended = true;
        this.emit("end", (this.resultObject = tree));
        return sax;
      };
    }
    return parseString.call(this, text, callback);
  };
  return xml2js;
}
