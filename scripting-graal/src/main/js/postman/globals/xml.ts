import { load } from "../../core/index.ts";
import { quickTree } from "../../libraries/lazy/xml-tree.ts";

/** Text that is not XML gives `undefined`, which scripts test for. */
export function xml2Json(text: unknown): unknown {
  return quickTree(text) ?? libraryTree(text);
}

function libraryTree(text: unknown): unknown {
  let tree: unknown = {};
  const options = { explicitArray: false, trim: true, async: false };
  load("postman/modules/xml2js").parseString(text, options, (_: unknown, result: unknown) => {
    tree = result;
  });
  return tree;
}
