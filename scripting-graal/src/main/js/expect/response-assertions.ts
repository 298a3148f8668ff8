// The chai plugin behind `pm.response.to` and `pm.request.to`.
import { load, Response } from "../core/index.ts";
import type { Assertion, Chai, Utilities } from "./chai-types.ts";
import { CLASS_WORDS, STATUS_WORDS } from "./statuses.ts";

const MAX_QUOTED = 200;

const isResponse = (value: unknown) => value instanceof Response;
const isRequest = (value: unknown): value is Pick<Response, "headers"> =>
  !isResponse(value) && value instanceof load("api/lazy/request").Request;
const quote = (text: unknown) =>
  `'${String(text).length > MAX_QUOTED ? `${String(text).slice(0, MAX_QUOTED)}…` : text}'`;

export function responseAssertions({ Assertion, AssertionError }: Chai, util: Utilities): void {
  const show = (value: unknown) => util.objDisplay(value);

  /** Not `assertion.assert`, which would read `#{this}` in a response's text as a placeholder. */
  function fail(assertion: Assertion, message: string, sides?: object): never {
    const custom = util.flag(assertion, "message");
    throw new AssertionError(custom ? `${custom}: ${message}` : message, sides);
  }

  /** Fails with "expected <subject> to <wanted> but <found>", or "expected <subject> to not <wanted>". */
  function check(
    assertion: Assertion,
    holds: boolean,
    subject: string,
    wanted: string,
    found = "",
    sides?: object,
  ): void {
    const negated = Boolean(util.flag(assertion, "negate"));
    if (negated && holds) fail(assertion, `expected ${subject} to not ${wanted}`);
    if (!negated && !holds) fail(assertion, `expected ${subject} to ${wanted}${found && ` but ${found}`}`, sides);
  }

  function responseOf(assertion: Assertion): Response {
    const subject = assertion._obj;
    return isResponse(subject)
      ? subject
      : fail(assertion, `expecting a postman response object but got ${show(subject)}`);
  }

  function parse(assertion: Assertion): { json?: unknown; problem?: string } {
    const response = responseOf(assertion);
    try {
      return { json: response.json() };
    } catch (error) {
      return { problem: `expected response body to be a valid json but got error ${(error as Error).message}` };
    }
  }

  function jsonOf(assertion: Assertion): unknown {
    const { json, problem } = parse(assertion);
    return problem ? fail(assertion, problem) : json;
  }

  function equal(assertion: Assertion, subject: string, expected: unknown, actual: unknown): void {
    const sides = { expected, actual, showDiff: true };
    check(assertion, util.eql(actual, expected), subject, `equal ${show(expected)}`, `got ${show(actual)}`, sides);
  }

  function statusCode(assertion: Assertion, wanted: unknown): void {
    const { code } = responseOf(assertion);
    check(assertion, code === wanted, "response", `have status code ${show(wanted)}`, `got ${code}`);
  }

  function statusReason(assertion: Assertion, wanted: unknown): void {
    const { status } = responseOf(assertion);
    check(assertion, status === wanted, "response", `have status reason ${quote(wanted)}`, `got ${quote(status)}`);
  }

  function code(assertion: Assertion, wanted: string, holds: (code: number) => boolean): void {
    const { code } = responseOf(assertion);
    check(assertion, holds(code), "response code", `be ${wanted}`, `found ${code}`);
  }

  function statusCodeClass(assertion: Assertion, wanted: unknown): void {
    code(assertion, `${wanted}XX`, (actual) => Math.floor(actual / 100) === wanted);
  }

  function withBody(assertion: Assertion): void {
    check(assertion, responseOf(assertion).text() !== "", "response", "have content in body");
  }

  function json(assertion: Assertion): void {
    const { problem } = parse(assertion);
    if (util.flag(assertion, "negate")) {
      if (!problem) fail(assertion, "expected response body not to be a valid json");
    } else if (problem) fail(assertion, problem);
  }

  function header(assertion: Assertion, ...[name, ...value]: unknown[]): void {
    const kind = isRequest(assertion._obj) ? "request" : "response";
    const { headers } = isRequest(assertion._obj) ? assertion._obj : responseOf(assertion);
    if (value.length === 0 || !headers.has(name)) {
      return check(assertion, headers.has(name), kind, `have header with key ${quote(name)}`);
    }
    const actual = headers.get(name);
    check(
      assertion,
      actual === value[0],
      `${quote(name)} ${kind} header`,
      `be ${quote(value[0])}`,
      `got ${quote(actual)}`,
    );
  }

  function body(assertion: Assertion, wanted?: unknown): void {
    const text = responseOf(assertion).text();
    if (wanted === undefined) withBody(assertion);
    else if (wanted instanceof RegExp) check(assertion, text.search(wanted) >= 0, "response body", `match ${wanted}`);
    else if (typeof wanted === "object") equal(assertion, "response body json", wanted, jsonOf(assertion));
    else check(assertion, text === wanted, "response body", `equal ${quote(wanted)}`, `got ${quote(text)}`);
  }

  function jsonBody(assertion: Assertion, ...[path, ...value]: unknown[]): void {
    if (path === undefined) return json(assertion);
    const root = jsonOf(assertion);
    if (typeof path !== "string") return equal(assertion, "response body json", path, root);
    const found = root === null ? { exists: false, value: undefined } : util.getPathInfo(root, path);
    if (value.length === 0 || !found.exists) check(assertion, found.exists, show(root), `have property ${quote(path)}`);
    else equal(assertion, `response body json at ${quote(path)}`, value[0], found.value);
  }

  function jsonSchema(assertion: Assertion, schema?: unknown, options?: unknown): void {
    const data = isResponse(assertion._obj) ? jsonOf(assertion) : assertion._obj;
    const errors = load("expect/lazy/schemas").validate(schema, data, options as object | undefined);
    check(assertion, errors === null, "data", "satisfy schema", `found following errors: \n${errors}`);
  }

  const property = (name: string, assert: (assertion: Assertion) => void) =>
    Assertion.addProperty(name, function () {
      assert(this);
    });

  const status = (assertion: Assertion, wanted: unknown) =>
    (typeof wanted === "string" ? statusReason : statusCode)(assertion, wanted);
  const methods = { status, statusCode, statusReason, statusCodeClass, header, body, jsonBody, jsonSchema };
  for (const [name, assert] of Object.entries<(assertion: Assertion, ...args: unknown[]) => void>(methods)) {
    Assertion.addMethod(name, function (...args: unknown[]) {
      assert(this, ...args);
    });
  }

  for (const [word, wanted] of Object.entries(STATUS_WORDS)) {
    const assert = (assertion: Assertion) => code(assertion, String(wanted), (actual) => actual === wanted);
    if (word !== "ok") property(word, assert);
    else {
      Assertion.overwriteProperty(word, (truthy) => {
        return function () {
          if (isResponse(this._obj)) assert(this);
          else truthy.call(this);
        };
      });
    }
  }
  for (const [word, wanted] of Object.entries(CLASS_WORDS)) property(word, (it) => statusCodeClass(it, wanted));
  property("error", (it) => code(it, "4XX or 5XX", (actual) => actual >= 400 && actual < 600));
  property("withBody", withBody);
  property("json", json);

  const kinds: [string, string, (value: unknown) => boolean][] = [
    ["postmanResponse", "response", isResponse],
    ["postmanRequest", "request", isRequest],
    ["postmanRequestOrResponse", "request or response", (value) => isResponse(value) || isRequest(value)],
  ];
  for (const [word, kind, is] of kinds) {
    property(word, (it) => {
      if (is(it._obj) !== Boolean(util.flag(it, "negate"))) return;
      fail(
        it,
        is(it._obj)
          ? `not expecting a postman ${kind} object`
          : `expecting a postman ${kind} object but got ${show(it._obj)}`,
      );
    });
  }

  // Read as a word, each makes its number the subject; called, it compares that number.
  const measures: [string, string, (response: Response) => number][] = [
    ["responseTime", "response time", (response) => response.responseTime],
    ["responseSize", "response size", (response) => response.size().total],
  ];
  for (const [word, subject, measure] of measures) {
    Assertion.addChainableMethod(
      word,
      function (wanted: unknown) {
        if (wanted !== undefined) check(this, this._obj === wanted, subject, `be ${show(wanted)}`, `got ${this._obj}`);
      },
      function () {
        util.flag(this, "object", measure(responseOf(this)));
      },
    );
  }
}
