import { current, load } from "../../core/index.ts";
import { Deferred, PASS, standIn } from "../stand-in.ts";
import { named, readers, type Row } from "./headers.ts";

const readFields = hostFunction<() => string>("request");
const inheritedAuth = hostFunction<() => string>("auth");
const edit = hostFunction<(key: string, value: unknown) => void>("edit");
const conversions = () => load("postman/lazy/fields");
const isSent = () => current.run.phase !== "PRE_REQUEST";

/** Java has the URL as reports show it; scripts see the characters that cannot be sent escaped. */
function encoded(url: string): string {
  const [, origin, path, rest] = /^((?:[^/?#]*\/\/)?[^/?#]*)([^?#]*)(.*)$/s.exec(url.toWellFormed())!;
  const escape = (text: string) => (text === "'" ? "%27" : encodeURIComponent(text));
  return origin + path.replace(/[^!-~]+|["<>`{}]/g, escape) + rest.replace(/[^!-~]+|["'<>]/g, escape);
}

function requestOf(fields: Loose): Loose {
  if (!isSent()) return conversions().requestOf(fields);
  // The URL, the headers and most bodies come resolved; the rest does not.
  const resolve = (saved: unknown) => load("postman/lazy/variables").replaceIn(saved, current.run.pm.variables);
  const { method, url = "", headers, docs, body } = fields;
  const sentBody = ["multipart", "binary", "graphql"].includes(body?.type) ? resolve(body) : body;
  const auth = resolve(JSON.parse(inheritedAuth()));
  return conversions().requestOf({ method, url: encoded(url), headers, docs, body: sentBody, auth });
}

/** The request as it was when the script started: as edited so far, or as sent. */
export const startingRequest = (): Loose => requestOf(JSON.parse(readFields()));

/** Hands over what the script changes, when it ends. */
function watch(request: Loose): void {
  const fingerprints = () => {
    const { method, url, headers, body, auth } = request;
    return Object.entries({ method, url, headers, body, auth }).map(([key, part]) => [key, JSON.stringify(part)]);
  };
  const before = fingerprints();
  current.run.atEnd(() => {
    // As in newman, null takes a part away, except the URL and the auth; one that is undefined is sent as saved.
    const counts = (part?: string, json?: string) => json && (json !== "null" || (part !== "auth" && part !== "url"));
    const changed = fingerprints().filter(([part, json], index) => counts(part, json) && json !== before[index][1]);
    if (changed.length === 0) return;
    const fields = JSON.parse(JSON.stringify(conversions().fieldsOf(request)));
    for (const [part] of changed) {
      for (const key of part === "url" ? ["url", "query", "pathParams"] : [part]) edit(key, fields[key]);
    }
  });
}

/** The usual edits, for a header that is no more than a name and a text. */
function headerEdits(rows: Row[]) {
  let edited = false;
  if (!isSent()) current.run.atEnd(() => edited && edit("headers", rows));
  const editing = (change: (header: Row) => unknown) => (header: Loose) => {
    const isPlain = header?.constructor === Object && Object.keys(header).length === 2;
    if (!isPlain || !header.key || typeof header.key !== "string" || typeof header.value !== "string") return PASS;
    edited = true;
    return change({ key: header.key, value: header.value });
  };
  const put = (header: Row, old?: Row) => (old ? Object.assign(old, header) : rows.push(header));
  return {
    add: editing((header) => void put(header)),
    upsert: editing((header) => typeof put(header, named(rows, header.key).at(-1)) === "number"),
    upsertHeader: editing((header) => {
      const old = rows.find(({ key }) => key === header.key);
      put(header, old);
    }),
    remove(name: unknown) {
      if (typeof name !== "string") return PASS;
      edited = true;
      return named(rows, name).forEach((row) => rows.splice(rows.indexOf(row), 1));
    },
  };
}

/** `pm.request`. */
export function currentRequest(): unknown {
  const fields = JSON.parse(readFields());
  const rows: Row[] = (fields.headers ??= []);
  const { add, upsert, upsertHeader, remove } = headerEdits(rows);
  const whole = new Deferred(() => {
    const request = load("postman/lazy/model").withAssertions(requestOf(fields));
    if (!isSent()) watch(request);
    return request;
  });
  const { method, url = "", body } = fields;
  const toString = () => (url.includes("/:") ? PASS : isSent() ? encoded(url) : url);
  const common: Loose = {
    method,
    url: standIn({ toString, [Symbol.toPrimitive]: undefined }, whole, "url"),
    headers: standIn({ ...readers(rows), add, upsert, remove }, whole, "headers"),
    addHeader: add,
    upsertHeader,
  };
  if (["json", "xml", "text"].includes(body?.type)) {
    const raw = body.text ?? "";
    common.body = standIn({ mode: "raw", raw, toString: () => raw }, whole, "body");
  } else if ((body?.type ?? "none") === "none") common.body = undefined;
  return standIn(common, whole);
}
