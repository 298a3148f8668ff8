import { load } from "../../core/index.ts";
import { quickTree } from "../lazy/xml-tree.ts";

export function xml2Json(text: unknown): unknown {
  return quickTree(text) ?? libraryTree(text);
}

function libraryTree(text: unknown): unknown {
  let outcome: { error: Error | null; result: unknown } | undefined;
  load("libraries/modules/xml2js").parseString(
    text,
    { explicitArray: false, trim: true, async: false },
    (error: Error | null, result: unknown) => {
      outcome ??= { error, result };
    },
  );
  if (outcome && !outcome.error) return outcome.result;
  const reason = outcome?.error?.message.replaceAll("\n", ", ") ?? "it has no root element";
  throw new Error(`xml2Json: the text is not valid XML (${reason})`);
}
