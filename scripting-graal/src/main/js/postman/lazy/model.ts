// Objects of the real postman-collection.
import { stream } from "../../api/lazy/response.ts";
import { load, type ResponseView } from "../../core/index.ts";
import sdk from "../../libraries/modules/postman-collection.ts";

type Summary = { code: number; status: string; responseTime: number };

export function withAssertions<T>(subject: T): T {
  return Object.defineProperty(subject, "to", { get: () => load("expect/lazy/expect").expect(subject).to });
}

export function wholeResponse({ code, status, responseTime }: Summary, view: ResponseView): unknown {
  const whole = new sdk.Response({ code, status, responseTime, header: JSON.parse(view("headers")) });
  whole.responseSize = view("size");
  // Members such as `cookies` do not read the body.
  let bytes: unknown;
  return Object.defineProperty(whole, "stream", { get: () => (bytes ??= stream(view)), enumerable: true });
}

/** What a script gets when nothing came back. */
export const noResponse = (): unknown => withAssertions(new sdk.Response());

export const variableList = (variables: object[]): unknown => new sdk.VariableList(null, variables);
