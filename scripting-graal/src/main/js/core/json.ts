import { builtin } from "./loader.ts";

const read = builtin("readJson");
const enginesParse = JSON.parse;

export function parse(text: string, reviver?: Parameters<typeof JSON.parse>[1]): unknown {
  return (reviver === undefined && typeof text === "string" ? read(text) : null) ?? enginesParse(text, reviver);
}
