// Between postman-collection's `Request` and the fields in which the Postman loader keeps a request.
import sdk from "../../libraries/modules/postman-collection.ts";
import { contentOf, headerRowsOf, rowsOf } from "../saved-parts.ts";

function itemsOf(rows: Loose[] = []): Loose[] {
  return rows.map(({ enabled, ...item }) => (enabled === false ? { ...item, disabled: true } : item));
}

function partOf({ file, value, ...part }: Loose): object {
  return file ? { ...part, type: "file", src: value } : { ...part, type: "text", value };
}

function savedBody({ type, disabled, ...body }: Loose): object | undefined {
  const inMode = (mode: string, content: unknown, options?: object) => ({ mode, [mode]: content, options, disabled });
  if (type === "formUrlencoded") return inMode("urlencoded", itemsOf(body.form));
  if (type === "multipart") return inMode("formdata", itemsOf(body.multipart).map(partOf));
  if (type === "binary") return inMode("file", { src: body.file, content: body.content });
  if (type === "graphql") return inMode("graphql", body.graphql);
  if (type === undefined || type === "none") return undefined;
  return inMode("raw", body.text, body.language && { raw: { language: body.language } });
}

export function requestOf({ url, query, pathParams, method, headers, body, auth, docs }: Loose): Loose {
  const address = sdk.Url.parse(url ?? "");
  if (query) address.query = itemsOf(query);
  if (pathParams?.length) address.variable = itemsOf(pathParams);
  const saved: Loose = { url: address, method, header: itemsOf(headers) };
  if (docs) saved.description = docs;
  const content = savedBody(body ?? {});
  if (content) saved.body = content;
  if (auth?.type) {
    const { type, ...parameters } = auth;
    saved.auth = { type, [type]: Object.entries(parameters).map(([key, value]) => ({ key, value })) };
  }
  return new sdk.Request(saved);
}

/** `given` is whatever postman-collection makes a request of, or a request whose members a script has replaced. */
export function fieldsOf(given: Loose): Record<string, unknown> {
  const { url, method, headers, body, auth } = new sdk.Request(sdk.Request.isRequest(given) ? given.toJSON() : given);
  const pathParams = rowsOf(url.variables);
  // So that the text keeps its `:name` segments.
  url.variables.clear();
  return {
    method,
    url: url.toString(),
    query: url.query.members.some((item: Loose) => item.disabled) ? rowsOf(url.query) : null,
    pathParams,
    headers: headerRowsOf(headers),
    body: { ...contentOf(body), disabled: body?.disabled || undefined },
    auth: auth?.type ? { ...auth.parameters().toObject(), type: auth.type } : null,
  };
}
