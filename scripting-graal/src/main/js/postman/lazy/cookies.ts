import { setImmediate } from "../../api/globals/timers.ts";
import { current } from "../../core/index.ts";
import sdk from "../../libraries/modules/postman-collection.ts";

const snapshot = hostFunction<() => string>("cookies");
const matching = hostFunction<(url: string) => string>("jarCookies");
const store = hostFunction<(url: string, setCookie: string) => string>("storeCookie");
const remove = hostFunction<(url: string, name: string | null) => void>("removeCookies");

/** As Java or a script gives it. */
interface Cookie {
  name?: string;
  key?: string;
  value?: unknown;
  expires?: string | number | Date;
  maxAge?: number;
  domain?: string;
  path?: string;
  secure?: boolean;
  httpOnly?: boolean;
}

const listOf = (cookies: object[]): Loose => new sdk.CookieList(null, cookies);

export const cookiesFor = (url: string): Loose => listOf(JSON.parse(matching(url)));

function demand(holds: unknown, method: string, what: string): void {
  if (!holds) throw new TypeError(`CookieJar.${method}() requires ${what}`);
}

function addressOf(url: unknown, method: string): string {
  demand(sdk.Url.isUrl(url) || (url && typeof url === "string"), method, "a valid url");
  return (typeof url === "string" ? new sdk.Url(url) : url).toString(true);
}

/** Without a callback to tell, a failure is the script's. */
function answer(callback: unknown, work: () => unknown): void {
  if (typeof callback !== "function") return void work();
  try {
    setImmediate(callback, null, work());
  } catch (error) {
    setImmediate(callback, error);
  }
}

function setCookieLine({ name, key, value, expires, maxAge, domain, path, secure, httpOnly }: Cookie): string {
  const attributes = [
    expires && expires !== "Infinity" && `Expires=${new Date(expires).toUTCString()}`,
    // A cookie that was read from the jar has 0 for none, and then says when it expires, if only with null.
    Number.isFinite(maxAge) && (maxAge !== 0 || expires === undefined) && `Max-Age=${maxAge}`,
    domain && `Domain=${domain}`,
    path && `Path=${path}`,
    secure && "Secure",
    httpOnly && "HttpOnly",
  ];
  return [`${name || key}=${value ?? ""}`, ...attributes.filter(Boolean)].join("; ");
}

const jar = {
  get(url: unknown, name: unknown, callback: unknown): void {
    const address = addressOf(url, "get");
    demand(typeof callback === "function", "get", "a callback function");
    demand(typeof name === "string", "get", "cookie name to be a string");
    answer(
      callback,
      () =>
        cookiesFor(address)
          .members.find((it: Cookie) => it.name === name)
          ?.valueOf() ?? null,
    );
  },

  getAll(url: unknown, options: Loose, callback?: unknown): void {
    const address = addressOf(url, "getAll");
    if (typeof options === "function" && !callback) [options, callback] = [{}, options];
    demand(typeof callback === "function", "getAll", "a callback function");
    demand(typeof options === "object", "getAll", "options to be an object");
    const { http = true, secure } = options;
    const asked = secure === undefined ? address : address.replace(/^https?:/, secure ? "https:" : "http:");
    answer(callback, () => listOf(JSON.parse(matching(asked)).filter((it: Cookie) => http || !it.httpOnly)));
  },

  set(url: unknown, cookie: unknown, value?: unknown, callback?: unknown): void {
    const address = addressOf(url, "set");
    if (typeof value === "function" && !callback) [value, callback] = [null, value];
    if (cookie && value) cookie = { name: cookie, value };
    demand(typeof cookie === "string" || (cookie && typeof cookie === "object"), "set", "a valid set cookie arguments");
    const line = typeof cookie === "string" ? cookie : setCookieLine(cookie as Cookie);
    answer(callback, () => {
      const stored = JSON.parse(store(address, line));
      if (stored === null) throw new Error("The cookie was refused: it is malformed, or not for this host's domain");
      return new sdk.Cookie(stored);
    });
  },

  unset(url: unknown, name: unknown, callback?: unknown): void {
    const address = addressOf(url, "unset");
    demand(typeof name === "string", "unset", "cookie name to be a string");
    answer(callback, () => void remove(address, name as string));
  },

  clear(url: unknown, callback?: unknown): void {
    const address = addressOf(url, "clear");
    answer(callback, () => void remove(address, null));
  },
};

/** Empty before the request is sent, as in newman. */
export function currentCookies(): unknown {
  const cookies = listOf(current.run.phase === "PRE_REQUEST" ? [] : JSON.parse(snapshot()));
  return Object.assign(cookies, { jar: () => ({ ...jar }) });
}
