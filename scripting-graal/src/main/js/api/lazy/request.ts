import { current, load } from "../../core/index.ts";
import { Body } from "../body.ts";
import { toItems, toRows } from "../fields.ts";
import { Url } from "../url.ts";
import type { Auth } from "./auth.ts";
import { headerList, type List } from "./list.ts";

/** The request in the shape of a request file: as edited so far, or as sent once it was. */
const readFields = hostFunction<() => string>("request");
const readAuth = hostFunction<() => string>("auth");
const edit = hostFunction<(key: string, value: unknown) => void>("edit");
const authClass = () => load("api/lazy/auth").Auth;

export class Request {
  readonly description: string | undefined;
  readonly #url: Url;
  readonly #body: Body;
  readonly #headers: List;
  #method = "";
  #auth?: Auth;
  #savedAuth?: string;

  constructor(fields: Loose) {
    this.#url = new Url(String(fields.url ?? ""), toItems(fields.pathParams));
    this.#body = new Body(fields.body ?? {});
    this.#headers = headerList(toItems(fields.headers));
    this.method = fields.method || "GET";
    this.description = fields.docs || undefined;
  }

  /** The members of a request file that scripts can change, each as JSON. */
  static fieldsOf(request: Request): Record<string, string | undefined> {
    const auth = request.#auth && JSON.stringify(authClass().fieldsOf(request.#auth));
    return {
      method: JSON.stringify(request.method),
      url: JSON.stringify(request.url),
      pathParams: JSON.stringify(toRows(request.url.variables)),
      headers: JSON.stringify(toRows(request.headers)),
      body: JSON.stringify(Body.fieldsOf(request.body)),
      auth: auth === request.#savedAuth ? undefined : auth,
    };
  }

  get url(): Url {
    return this.#url;
  }

  set url(url: unknown) {
    this.#url.update(url);
  }

  get method(): string {
    return this.#method;
  }

  set method(method: unknown) {
    this.#method = String(method).toUpperCase();
  }

  get headers(): List {
    return this.#headers;
  }

  set headers(headers: unknown) {
    if (headers !== this.#headers) this.#headers.repopulate(headers);
  }

  get body(): Body {
    return this.#body;
  }

  set body(body: unknown) {
    if (body !== this.#body) this.#body.update(body);
  }

  get auth(): Auth {
    if (!this.#auth) {
      this.#auth = new (authClass())(JSON.parse(readAuth()));
      this.#savedAuth = JSON.stringify(authClass().fieldsOf(this.#auth));
    }
    return this.#auth;
  }

  set auth(auth: unknown) {
    this.authorizeUsing(auth);
  }

  get name(): string {
    return current.run.info.requestName;
  }

  get id(): string {
    return current.run.info.requestId;
  }

  get to(): unknown {
    return load("expect/lazy/expect").expect(this).to;
  }

  authorizeUsing(type: Loose, parameters?: unknown): void {
    if (typeof type === "object" && type !== null) this.auth.use(type.type, type[type.type]);
    else this.auth.use(type ?? "noauth", parameters);
  }

  addHeader(header: unknown, value?: unknown): void {
    this.headers.add(header, value);
  }

  upsertHeader(header: unknown, value?: unknown): void {
    this.headers.upsert(header, value);
  }

  removeHeader(name: unknown): void {
    this.headers.remove(name);
  }

  getHeaders(): object {
    return this.headers.toObject();
  }

  forEachHeader(visit: Parameters<List["each"]>[0]): void {
    this.headers.each(visit);
  }

  addQueryParams(params: unknown): void {
    this.url.addQueryParams(params);
  }

  removeQueryParams(params: unknown): void {
    this.url.removeQueryParams(params);
  }

  toJSON(): object {
    return { url: this.url.toString(), method: this.method, header: this.headers.all(), body: this.body.toJSON() };
  }
}

/** The request as it was when the script started. */
export const startingRequest = (): Request => new Request(JSON.parse(readFields()));

/** `pm.request`. What a pre-request script changed is handed over when it ends. */
export function currentRequest(): Request {
  const request = startingRequest();
  if (current.run.phase === "PRE_REQUEST") {
    const before = Request.fieldsOf(request);
    current.run.atEnd(() => {
      for (const [key, json] of Object.entries(Request.fieldsOf(request))) {
        if (json !== undefined && json !== before[key]) edit(key, JSON.parse(json));
      }
    });
  }
  return request;
}
