import { load, type ResponseView, type Reviver } from "../core/index.ts";

const model = () => load("postman/lazy/model");

/** postman-collection knows its classes by this name, so that it accepts those of another copy of itself. */
export const isResponse = (value: Loose): boolean =>
  typeof value === "object" && value?.constructor?._postman_propertyName === "Response";

/** The common members of postman-collection's `Response`. The others are those of a real one, made when needed. */
export class Response {
  static _postman_propertyName = "Response";
  declare code: number;
  declare status: string;
  declare responseTime: number;
  declare responseSize: number;
  readonly #view: ResponseView;
  #text?: string;
  #headers?: unknown;
  #whole?: Loose;

  constructor(view: ResponseView) {
    this.#view = view;
    this.code = view("code");
    this.status = view("reason") || load("postman/lazy/http-reasons").lookup(this.code).name;
    this.responseTime = Math.round(view("time"));
    this.responseSize = view("size");
  }

  get downloadedBytes(): number {
    return this.#view("downloaded");
  }

  get headers(): unknown {
    return (this.#headers ??= load("postman/lazy/headers").headerList(JSON.parse(this.#view("headers"))));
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
    return JSON.parse(this.text(), reviver);
  }

  details(): object {
    const standard = load("postman/lazy/http-reasons").lookup(this.code);
    return { ...standard, name: this.status, code: this.code, standardName: standard.name };
  }

  static {
    const others = "id stream cookies jsonp contentInfo dataURI size encoding toJSON describe meta".split(" ");
    for (let i = 0; i < others.length; i++) {
      const name = others[i];
      Object.defineProperty(this.prototype, name, {
        get(this: Response) {
          const whole = (this.#whole ??= model().wholeResponse(this, this.#view));
          return typeof whole[name] === "function" ? whole[name].bind(whole) : whole[name];
        },
      });
    }
  }
}
