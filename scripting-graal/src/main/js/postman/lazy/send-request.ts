import { setImmediate } from "../../api/globals/timers.ts";
import { current, load, type ResponseView } from "../../core/index.ts";
import { contentOf, headerRowsOf } from "../saved-parts.ts";

/** Blocks, and throws when nothing came back. */
const send = hostFunction<(fields: object) => ResponseView>("sendRequest");

type Callback = (error: unknown, response?: unknown, history?: object) => void;

const isPlain = (value: Loose) => value?.constructor === Object;
const arePairs = (items: unknown) =>
  Array.isArray(items) &&
  items.every((item) => isPlain(item) && typeof item.key === "string" && (item.value ?? null) !== null);

/** The fields of a request in one of the usual forms, which need no postman-collection. */
function usualFields(request: Loose): object | undefined {
  if (typeof request === "string") return { url: request };
  if (!isPlain(request)) return undefined;
  const { url, method = "GET", header = [], body, auth } = request;
  const headers = isPlain(header) ? Object.entries(header).map(([key, value]) => ({ key, value })) : header;
  const isText = body?.mode === "raw" && typeof body.raw === "string";
  const usualBody = !body || (!body.disabled && (isText || (body.mode === "urlencoded" && arePairs(body.urlencoded))));
  const usualHeaders =
    arePairs(headers) && (!isPlain(header) || Object.values(header).every((it) => typeof it === "string"));
  if (typeof url !== "string" || typeof method !== "string" || auth || !usualHeaders || !usualBody) return undefined;
  return { url, method: method.toUpperCase(), headers: headerRowsOf(headers), body: contentOf(body) };
}

function fieldsOf(request: unknown): Loose {
  return JSON.parse(JSON.stringify(usualFields(request) ?? load("postman/lazy/fields").fieldsOf(request)));
}

/** Sends at once; the callback runs after the code that is running now, as it would for a slower answer. */
function exchange(request: unknown, callback: Callback): void {
  if (!request) return callback(new Error("sendrequest: nothing to request"));
  const fields = fieldsOf(request);
  try {
    const response = new current.dialect.Response(send(fields));
    const history = {
      get cookies() {
        return load("postman/lazy/cookies").cookiesFor(fields.url);
      },
    };
    setImmediate(callback, null, response, history);
  } catch (error) {
    setImmediate(callback, error, load("postman/lazy/model").noResponse());
  }
}

export function sendRequest(request: unknown, callback: unknown): unknown {
  const { pm } = current.run;
  if (pm.skipped) return pm;
  if (typeof callback === "function") {
    exchange(request, callback.bind(pm));
    return pm;
  }
  return new Promise((resolve, reject) =>
    exchange(request, (error, response) => (error ? reject(error) : resolve(response))),
  );
}
