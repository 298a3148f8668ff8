import explaining from "liquid-json/vendor/parse.js";
import type { Reviver } from "../../core/index.ts";

/** After `JSON.parse` has failed: Postman forgives a byte order mark, and has its own name and words for the error. */
export function recover(error: unknown, text: unknown, reviver?: Reviver): unknown {
  if (typeof text === "string" && text[0] === "\ufeff") return JSON.parse(text.slice(1), reviver);
  if (!(error instanceof SyntaxError)) throw error;
  try {
    explaining.parse(text, { mode: "json" });
  } catch (explained) {
    error.message = (explained as Error).message;
  }
  error.name = "JSONError";
  throw error;
}
