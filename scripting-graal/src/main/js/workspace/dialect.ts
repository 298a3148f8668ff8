import { defineEachPerScript, definePerScript, type Dialect, load, Pm, Response } from "../core/index.ts";

// prettier-ignore
const LEGACY = [
  "postman", "environment", "globals", "data", "iteration", "request",
  "responseBody", "responseCode", "responseHeaders", "responseTime", "responseCookies",
];

const workspace: Dialect = {
  areas: ["api", "libraries", "web"],
  sharesGlobals: false,
  handedOut: [],
  hasAllOfSugar: false,
  chai: "expect/lazy/chai",
  schemas: "expect/lazy/schemas",

  install() {
    definePerScript("console", () => load("api/lazy/console").newConsole());
    defineEachPerScript(LEGACY, "api/lazy/legacy");
  },

  begin: () => new Pm(),

  Response,

  isResponse: (value) => value instanceof Response,
};

export default workspace;
