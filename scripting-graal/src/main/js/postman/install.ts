import { current, defineEachPerScript, defineGlobal, definePerScript, load } from "../core/index.ts";

// prettier-ignore
const LEGACY = [
  "postman", "environment", "globals", "data", "iteration", "request",
  "responseBody", "responseCode", "responseHeaders", "responseTime", "responseCookies",
];
// prettier-ignore
const HANDED_OUT = [
  "console", "Buffer", "_", "CryptoJS", "atob", "btoa", "tv4", "xml2Json", "Backbone", "cheerio",
  "setTimeout", "setInterval", "setImmediate", "clearTimeout", "clearInterval", "clearImmediate",
];

/** Installing adds the two lists above. The engine takes milliseconds over its first `concat`. */
export const handedOut = ["tests", "pm", "require"];

const global: Record<string, unknown> = globalThis;

/** newman hands these to each script anew, so `data = …` is no shared global. */
function assignForThisScript(name: string): void {
  handedOut[handedOut.length] = name;
  const { get } = Object.getOwnPropertyDescriptor(Object.getPrototypeOf(global), name)!;
  defineGlobal(name, get!, (value) => {
    Object.defineProperty(global, name, { value, writable: true, configurable: true });
    current.run.atEnd(() => delete global[name]);
  });
}

export function installGlobals(): void {
  definePerScript("console", () => load("api/lazy/console").newConsole());
  defineEachPerScript(LEGACY, "postman/lazy/legacy");
  for (let i = 0; i < LEGACY.length; i++) assignForThisScript(LEGACY[i]);
  for (let i = 0; i < HANDED_OUT.length; i++) assignForThisScript(HANDED_OUT[i]);

  const strictParse = JSON.parse;
  JSON.parse = function parse(text, reviver) {
    let value;
    try {
      value = strictParse(text, reviver);
    } catch (error) {
      value = load("postman/lazy/json").recover(error, text, reviver);
    }
    return value;
  };

  function toJSON(this: Error): object {
    return { type: "Error", name: this.name, message: this.message };
  }
  Object.defineProperty(Error.prototype, "toJSON", { value: toJSON, writable: true, configurable: true });
}
