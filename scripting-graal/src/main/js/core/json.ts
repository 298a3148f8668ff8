/** Null where it leaves the text to the engine. See `JsonReader` in Java. */
const read = hostFunction<(text: string) => unknown>("readJson");
const enginesParse = JSON.parse;

export function parse(text: string, reviver?: Parameters<typeof JSON.parse>[1]): unknown {
  return (reviver === undefined && typeof text === "string" ? read(text) : null) ?? enginesParse(text, reviver);
}
