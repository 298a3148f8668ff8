import { definePerScript, type Dialect, load, Pm, Response } from "../core/index.ts";

const LEGACY = ["postman", "environment", "globals", "data", "iteration", "request"] as const;
const LEGACY_RESPONSE = ["responseBody", "responseCode", "responseHeaders", "responseTime", "responseCookies"] as const;

const workspace: Dialect = {
  areas: ["api", "libraries", "web"],
  sharesGlobals: false,
  handedOut: [],
  hasAllOfSugar: false,
  chai: "expect/lazy/chai",

  install() {
    definePerScript("console", () => load("api/lazy/console").newConsole());
    [...LEGACY, ...LEGACY_RESPONSE].forEach((name) => definePerScript(name, () => load("api/lazy/legacy")[name]()));
  },

  begin: () => new Pm(),

  Response,

  isResponse: (value) => value instanceof Response,
};

export default workspace;
