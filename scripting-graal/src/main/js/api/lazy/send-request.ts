import { current, load, Response, type ResponseView } from "../../core/index.ts";
import { deliver } from "../callbacks.ts";
import { toRows } from "../fields.ts";
import { HEADERS, List, PAIRS, type Syntax } from "./list.ts";

const MAX_REQUESTS = 100;

/** Takes the fields of a request file, as plain data, and blocks. Throws when nothing came back. */
const send = hostFunction<(fields: object) => ResponseView>("sendRequest");

function rows(syntax: Syntax, given: Loose): object[] {
  const list = new List(syntax, []);
  const lines = typeof given === "string" && given.split(syntax === HEADERS ? "\n" : "&");
  list.populate(lines ? lines.filter((line) => line.trim()) : (given ?? []));
  return toRows(list);
}

const asText = (value: unknown) => (typeof value === "object" && value ? JSON.stringify(value) : String(value ?? ""));

function bodyOf(body: Loose): object {
  if (body === undefined || body === null || body.disabled) return { type: "none" };
  if (typeof body !== "object") return { type: "text", text: String(body), untyped: true };
  switch (body.mode ?? (body.raw === undefined ? "none" : "raw")) {
    case "none":
      return { type: "none" };
    case "raw":
      if (body.options?.raw?.language === "json") return { type: "json", text: asText(body.raw) };
      return { type: "text", text: asText(body.raw), untyped: true };
    case "urlencoded":
      return { type: "formUrlencoded", form: rows(PAIRS, body.urlencoded) };
    case "formdata": {
      const parts = Symbol.iterator in Object(body.formdata) ? [...body.formdata] : [];
      if (parts.some((part) => part.type === "file" && !part.disabled)) {
        throw new Error("pm.sendRequest: form-data files are not supported; send text fields");
      }
      return { type: "multipart", multipart: rows(PAIRS, body.formdata) };
    }
    case "graphql": {
      const { query, variables, operationName } = body.graphql ?? {};
      return { type: "graphql", graphql: { query: asText(query), variables: asText(variables), operationName } };
    }
    case "file":
      throw new Error("pm.sendRequest: file bodies are not supported");
    default:
      throw new Error(`pm.sendRequest: the body mode '${body.mode}' is not raw, urlencoded, formdata or graphql`);
  }
}

function fieldsOf(given: Loose): object {
  const request = typeof given === "string" ? { url: given } : (given ?? {});
  const url = String(request.url?.raw ?? request.url ?? "");
  if (url.trim() === "" || url === "[object Object]") throw new Error("pm.sendRequest: give a URL or a request object");
  return {
    url,
    method: String(request.method || "GET").toUpperCase(),
    headers: rows(HEADERS, request.header ?? request.headers),
    body: bodyOf(request.body),
    auth: Object.hasOwn(request, "auth") && request.auth ? authOf(request.auth) : undefined,
  };
}

function authOf(given: Loose): object {
  const { Auth } = load("api/lazy/auth");
  const auth = new Auth({});
  auth.use(given.type, given[given.type]);
  return Auth.fieldsOf(auth);
}

export function sendRequest(request: unknown, callback: unknown): Promise<Response> | undefined {
  const fields = JSON.parse(JSON.stringify(fieldsOf(request)));
  const sent = current.run.once("pm.sendRequest", () => ({ count: 0 }));
  return deliver(() => {
    if (++sent.count > MAX_REQUESTS) throw new Error(`pm.sendRequest: at most ${MAX_REQUESTS} requests per script`);
    return new Response(send(fields));
  }, callback);
}
