// Postman's sandbox as newman 6.2.2 runs it. Every run of a collection parses this bundle, so it holds only what
// nearly every script uses; the rest is the real postman-collection and chai-postman, loaded on demand.
import { type Dialect, load } from "../core/index.ts";
import { handedOut, installGlobals } from "./install.ts";
import { PostmanPm } from "./pm.ts";
import { isResponse, Response } from "./response.ts";

/** The reason phrase that chai-postman wants beside the code. Its other words are left to it. */
// prettier-ignore
const PHRASES: Record<string, string | undefined> = {
  ok: "OK", accepted: "Accepted", withoutContent: "No Content", badRequest: "Bad Request", unauthorized: "Unauthorized",
  forbidden: "Forbidden", notFound: "Not Found", rateLimited: "Too Many Requests",
};

const postman: Dialect = {
  areas: ["api", "libraries", "web", "postman"],
  sharesGlobals: true,
  handedOut,
  hasAllOfSugar: true,
  chai: "postman/lazy/chai",
  schemas: "postman/lazy/schemas",
  install: installGlobals,
  begin: () => Object.create(PostmanPm.prototype),
  isResponse,
  argumentsOf: (script) => load("postman/lazy/legacy").argumentsOf(script),

  statusWord(response: unknown, word, code) {
    const phrase = PHRASES[word];
    if (phrase === undefined || !(response instanceof Response)) return undefined;
    const agrees = response.reason().toUpperCase() === phrase.toUpperCase();
    return agrees === (response.code === code) ? agrees : undefined;
  },

  Response,
};

export default postman;
