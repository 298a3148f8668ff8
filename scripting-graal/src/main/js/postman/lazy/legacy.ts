// The globals of scripts that are older than `pm`. Each export but the last makes the global of its name.
import * as shared from "../../api/lazy/legacy.ts";
import { current, load, type ResponseView, type Variables } from "../../core/index.ts";
import type { Row } from "./headers.ts";
import { Deferred, standIn } from "../stand-in.ts";

const responseView = hostFunction<() => ResponseView | null>("response");
const pm = () => current.run.pm;

export const { environment, globals, data, iteration } = shared;

function bodyData(body: Loose): unknown {
  if (body?.mode === "raw") return body.raw || {};
  const isForm = body?.mode === "urlencoded" || body?.mode === "formdata";
  return isForm ? body[body.mode].toObject(true, true, true) : {};
}

export function request(): object {
  const { requestId: id, requestName: name } = current.run.info;
  const whole = new Deferred(() => {
    const { description, headers, method, url, body } = load("postman/lazy/request").startingRequest();
    return {
      id,
      name,
      description: description?.toString(),
      headers: headers.toObject(true, false, true, true),
      method,
      url: url.toString(),
      data: bodyData(body),
    };
  });
  return standIn({ id, name }, whole) as object;
}

export const responseBody = (): unknown => pm().response?.text();
export const responseCode = (): unknown => pm().response?.details();
export const responseTime = (): unknown => pm().response?.responseTime;
export const responseCookies = (): unknown => pm().response && pm().cookies;

export function responseHeaders(): unknown {
  const rows: Row[] = JSON.parse(responseView()?.("headers") ?? "[]");
  return pm().response && Object.fromEntries(rows.map(({ key, value }) => [key, value]));
}

/** Stores text, unless the value is falsy, and keeps the script's copy of the scope up to date. */
const setter = (scope: Variables, name: string, copy: () => Record<string, unknown>) => (key: string, given: Loose) => {
  const value = given && typeof given.toString === "function" ? given.toString() : given;
  scope.set(key, value);
  current.run.once(name, copy)[key] = value;
};

export function postman(): object {
  const api: Record<string, unknown> = { ...shared.postman() };
  api.setEnvironmentVariable = setter(pm().environment, "environment", environment);
  api.setGlobalVariable = setter(pm().globals, "globals", globals);
  if (pm().response) api.getResponseCookie = (name: unknown) => pm().cookies.one(String(name));
  return api;
}

/** The values of the globals that a script declares again with `var`, which Java has made its parameters. */
export function argumentsOf(script: () => unknown): unknown[] {
  const source = Function.prototype.toString.call(script);
  const names = source.slice(source.indexOf("(") + 1, source.indexOf(")")).split(",");
  return names.map((name) => Reflect.get(globalThis, name));
}
