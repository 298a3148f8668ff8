import { deliver } from "../callbacks.ts";
import { List, PAIRS, type Syntax } from "./list.ts";

const snapshot = hostFunction<() => string>("cookies");
const matching = hostFunction<(url: string) => string>("jarCookies");
const store = hostFunction<(url: string, setCookie: string) => string>("storeCookie");
const remove = hostFunction<(url: string, name: string | null) => void>("removeCookies");
/** The host of a URL; for null, that of the request. */
const hostOf = hostFunction<(url: string | null) => string>("hostOf");

const COOKIES: Syntax = { ...PAIRS, print: (items) => items.map(({ key, value }) => `${key}=${value}`).join("; ") };

/** A workspace's cookies do not show these. */
const HIDDEN = ["hostOnly", "maxAge"];

const parse = (json: string): Loose => JSON.parse(json, (key, value) => (HIDDEN.includes(key) ? undefined : value));

export const cookieList = (json: string): List => new List(COOKIES, parse(json));

function ownSite(given: unknown): string {
  const url = String(given);
  const [own, other] = [hostOf(null), hostOf(url)];
  if (own === other || own.endsWith(`.${other}`) || other.endsWith(`.${own}`)) return url;
  throw new Error(`Scripts can only use the cookies of the request's own site (${own})`);
}

function set(url: string, name: unknown, value: unknown): unknown {
  const pair = `${name}=${value ?? ""}`;
  const cookie = name === undefined || pair.includes(";") ? null : parse(store(url, `${pair}; Path=/`));
  if (cookie === null) throw new Error(`The cookie '${name}' needs a name, and a value without ';' or line breaks`);
  return cookie;
}

function jar(): object {
  return {
    get: (url: unknown, name: unknown, done: unknown) =>
      deliver(() => cookieList(matching(ownSite(url))).get(name), done),
    getAll: (url: unknown, ...rest: unknown[]) => deliver(() => parse(matching(ownSite(url))), rest.pop()),
    set(url: unknown, cookie: Loose, ...rest: unknown[]) {
      const done = typeof rest[rest.length - 1] === "function" ? rest.pop() : undefined;
      const {
        key,
        name = key,
        value,
      } = typeof cookie === "object" && cookie ? cookie : { name: cookie, value: rest[0] };
      return deliver(() => set(ownSite(url), name, value), done);
    },
    unset: (url: unknown, name: unknown, done: unknown) => deliver(() => void remove(ownSite(url), String(name)), done),
    clear: (url: unknown, done: unknown) => deliver(() => void remove(ownSite(url), null), done),
  };
}

export const currentCookies = (): List => Object.assign(cookieList(snapshot()), { jar });
