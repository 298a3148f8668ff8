import type { List } from "../api/lazy/list.ts";
import { load } from "./loader.ts";
import type { ResponseView } from "./view.ts";

export type Reviver = Parameters<typeof JSON.parse>[1];

const details = () => load("api/lazy/response");

export class Response {
  readonly #view: ResponseView;
  #text?: string;
  #headers?: List;
  #events?: { list: unknown };

  constructor(view: ResponseView) {
    this.#view = view;
  }

  get code(): number {
    return this.#view("code");
  }

  get status(): string {
    return this.#view("reason") || details().standardReason(this.code);
  }

  get responseTime(): number {
    return this.#view("time");
  }

  get responseSize(): number {
    return this.#view("size");
  }

  get downloadedBytes(): number {
    return this.#view("downloaded");
  }

  get headers(): List {
    return (this.#headers ??= load("api/lazy/list").headerList(JSON.parse(this.#view("headers"))));
  }

  get cookies(): unknown {
    return load("api/lazy/cookies").cookieList(this.#view("cookies"));
  }

  get events(): unknown {
    return (this.#events ??= { list: JSON.parse(this.#view("events")) ?? undefined }).list;
  }

  get stream(): unknown {
    return details().stream(this.#view);
  }

  get to(): unknown {
    return load("expect/lazy/expect").assertionOn(this);
  }

  reason(): string {
    return this.status;
  }

  text(): string {
    return (this.#text ??= this.#view("text"));
  }

  json(reviver?: Reviver): unknown {
    const text = this.text();
    try {
      return JSON.parse(text[0] === "\ufeff" ? text.slice(1) : text, reviver);
    } catch (error) {
      throw details().notJson(error);
    }
  }

  details(): unknown {
    return { code: this.code, name: this.status, detail: this.status };
  }

  size(): { body: number; header: number; total: number } {
    return details().size(this);
  }

  contentInfo(): unknown {
    return details().contentInfo(this);
  }

  toJSON(): unknown {
    return { code: this.code, status: this.status, header: this.headers.all(), body: this.text() };
  }
}
