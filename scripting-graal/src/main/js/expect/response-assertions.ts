// The chai plugin behind `pm.response.to` and `pm.request.to`.
import type { Comparison } from "../api/lazy/comparison.ts";
import { load, Response } from "../core/index.ts";
import type { Assertion, Chai, Utilities } from "./chai-types.ts";
import { bodyPath, headerPath } from "./explanations.ts";
import { CLASS_WORDS, STATUS_WORDS } from "./statuses.ts";

const MAX_QUOTED = 200;

const comparison = () => load("api/lazy/comparison");

/** How a failure is explained. Its message lacks the assertion's own. */
type Explain = () => Comparison;

/** For "expected <claim> <expected> but got <actual>". */
const unequal =
  (claim: string, path: string, expected: unknown, actual: unknown): Explain =>
  () => ({
    message: `expected ${claim} ${comparison().show(expected)} but got ${comparison().show(actual)}`,
    sides: { path, expected, actual },
  });

const isResponse = (value: unknown) => value instanceof Response;
const isRequest = (value: unknown): value is Pick<Response, "headers"> =>
  !isResponse(value) && value instanceof load("api/lazy/request").Request;
const quote = (text: unknown) =>
  `'${String(text).length > MAX_QUOTED ? `${String(text).slice(0, MAX_QUOTED)}…` : text}'`;

export function responseAssertions({ Assertion, AssertionError }: Chai, util: Utilities): void {
  const show = (value: unknown) => util.objDisplay(value);

  /** Not `assertion.assert`, which would read `#{this}` in a response's text as a placeholder. */
  function fail(assertion: Assertion, message: string, explain?: Explain, sides?: object): never {
    const custom = util.flag(assertion, "message");
    const label = custom ? `${custom}: ` : "";
    const error = new AssertionError(label + message, sides);
    comparison().note(error, () => {
      const known = explain?.();
      return { ...known, message: label + (known?.message ?? message) };
    });
    throw error;
  }

  /** Fails with "expected <subject> to <wanted> but <found>", or "expected <subject> to not <wanted>". */
  function check(
    assertion: Assertion,
    holds: boolean,
    subject: string,
    wanted: string,
    found = "",
    explain?: Explain,
    sides?: object,
  ): void {
    const negated = Boolean(util.flag(assertion, "negate"));
    if (negated && holds) fail(assertion, `expected ${subject} to not ${wanted}`);
    if (!negated && !holds)
      fail(assertion, `expected ${subject} to ${wanted}${found && ` but ${found}`}`, explain, sides);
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

  function equal(assertion: Assertion, subject: string, expected: unknown, actual: unknown, path = "$"): void {
    const explain = unequal(`${subject} to equal`, path, expected, actual);
    const sides = { expected, actual, showDiff: true };
    check(
      assertion,
      util.eql(actual, expected),
      subject,
      `equal ${show(expected)}`,
      `got ${show(actual)}`,
      explain,
      sides,
    );
  }

  function statusCode(assertion: Assertion, wanted: unknown): void {
    const { code } = responseOf(assertion);
    const explain = unequal("response to have status code", "status", wanted, code);
    check(assertion, code === wanted, "response", `have status code ${show(wanted)}`, `got ${code}`, explain);
  }

  function statusReason(assertion: Assertion, wanted: unknown): void {
    const { status } = responseOf(assertion);
    const explain = unequal("response to have status reason", "status", wanted, status);
    check(
      assertion,
      status === wanted,
      "response",
      `have status reason ${quote(wanted)}`,
      `got ${quote(status)}`,
      explain,
    );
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
      const explain = () => (value.length === 0 ? {} : { sides: { path: headerPath(name), expected: value[0] } });
      return check(assertion, headers.has(name), kind, `have header with key ${quote(name)}`, "", explain);
    }
    const actual = headers.get(name);
    check(
      assertion,
      actual === value[0],
      `${quote(name)} ${kind} header`,
      `be ${quote(value[0])}`,
      `got ${quote(actual)}`,
      unequal(`${quote(name)} ${kind} header to be`, headerPath(name), value[0], actual),
    );
  }

  function body(assertion: Assertion, wanted?: unknown): void {
    const text = responseOf(assertion).text();
    if (wanted === undefined) withBody(assertion);
    else if (wanted instanceof RegExp) check(assertion, text.search(wanted) >= 0, "response body", `match ${wanted}`);
    else if (typeof wanted === "object") equal(assertion, "response body json", wanted, jsonOf(assertion));
    else {
      const explain = unequal("response body to equal", "$", wanted, text);
      check(assertion, text === wanted, "response body", `equal ${quote(wanted)}`, `got ${quote(text)}`, explain);
    }
  }

  function jsonBody(assertion: Assertion, ...[path, ...value]: unknown[]): void {
    if (path === undefined) return json(assertion);
    const root = jsonOf(assertion);
    if (typeof path !== "string") return equal(assertion, "response body json", path, root);
    const found = root === null ? { exists: false, value: undefined } : util.getPathInfo(root, path);
    const explain = () => ({
      message: `expected ${comparison().show(root)} to have property '${path}'`,
      sides: value.length === 0 ? undefined : { path: bodyPath(path), expected: value[0] },
    });
    if (value.length === 0 || !found.exists)
      check(assertion, found.exists, show(root), `have property ${quote(path)}`, "", explain);
    else equal(assertion, `response body json at ${quote(path)}`, value[0], found.value, bodyPath(path));
  }

  function jsonSchema(assertion: Assertion, schema?: unknown, options?: unknown): void {
    const data = isResponse(assertion._obj) ? jsonOf(assertion) : assertion._obj;
    const found = load("expect/lazy/schemas").validate(schema, data, options as object | undefined);
    const explain = () => ({ differences: comparison().schemaDifferences(found!.errors, data) });
    check(assertion, found === null, "data", "satisfy schema", `found following errors: \n${found?.text}`, explain);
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
