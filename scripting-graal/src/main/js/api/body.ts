import { enabledRows, isTrue, toItem, toItems, toRows, type Row } from "./fields.ts";
import { isEnabled, type Item, List, PAIRS, type Syntax } from "./lazy/list.ts";
import { parsePairs } from "./url.ts";

const MODES: Record<string, string | undefined> = {
  json: "raw",
  text: "raw",
  xml: "raw",
  formUrlencoded: "urlencoded",
  multipart: "formdata",
  binary: "file",
  graphql: "graphql",
};

/** Leaves `{{variables}}` readable, since they are substituted later. */
const encode = (text: unknown) => encodeURIComponent(String(text ?? "")).replace(/%7B%7B(.*?)%7D%7D/g, "{{$1}}");

const FORM: Syntax = {
  ...PAIRS,
  print: (items) => items.map(({ key, value }) => `${encode(key)}=${encode(value)}`).join("&"),
  complete(item, given) {
    item.type = given.type === "file" ? "file" : "text";
    if (item.type === "file") item.src = item.value = String(given.src ?? given.value ?? "");
    if (given.contentType) item.contentType = given.contentType;
  },
};

function formOf(items: unknown): List {
  const list = new List(FORM, []);
  list.populate(typeof items === "string" ? parsePairs(items || undefined) : (items ?? []));
  list.members = list.members.filter(isEnabled);
  return list;
}

const asText = (value: unknown) => (typeof value === "object" && value ? JSON.stringify(value) : String(value ?? ""));
const partOf = (row: Row) => ({ ...toItem(row), type: isTrue(row.file) ? "file" : "", contentType: row.contentType });

function rowOf(item: Item): object {
  const file = item.type === "file";
  return { key: item.key, value: (file ? item.src : item.value) ?? "", file, contentType: item.contentType };
}

/** `pm.request.body`, over the `body` map of a request file. */
export class Body {
  readonly #saved: Loose;
  #mode: string | undefined;
  /** Text, a list of fields, or the map of a file or a GraphQL operation. */
  #content: Loose;

  constructor(saved: Loose) {
    this.#saved = saved;
    this.#mode = MODES[saved.type];
    if (this.#mode === "urlencoded") this.#content = formOf(toItems(saved.form));
    else if (this.#mode === "formdata") this.#content = formOf(enabledRows(saved.multipart).map(partOf));
    else if (this.#mode === "graphql") this.#content = { ...saved.graphql };
    else if (this.#mode === "file") this.#content = { src: saved.file ?? "" };
    else this.#content = this.#mode ? String(saved.text ?? "") : "";
  }

  /** The body as a request file holds it. */
  static fieldsOf(body: Body): object {
    const [saved, content] = [body.#saved, body.#content];
    switch (body.#mode) {
      case "raw": {
        if (MODES[saved.type] === "raw") return { ...saved, text: content };
        const first = content.trimStart()[0];
        return { type: first === "{" || first === "[" ? "json" : "text", text: content };
      }
      case "urlencoded":
        return { type: "formUrlencoded", form: toRows(content) };
      case "formdata":
        return { type: "multipart", multipart: content.members.filter(isEnabled).map(rowOf) };
      case "graphql":
        return { type: "graphql", graphql: { ...content, variables: asText(content.variables) } };
      case "file":
        return { ...saved, type: "binary", file: content.src };
      default:
        return saved;
    }
  }

  #in(mode: string): Loose {
    return this.#mode === mode ? this.#content : undefined;
  }

  get mode(): string | undefined {
    return this.#mode;
  }

  get raw(): string | undefined {
    return this.#mode === undefined ? "" : this.#in("raw");
  }

  set raw(content: unknown) {
    this.#content = asText(content);
    this.#mode = "raw";
  }

  get urlencoded(): List | undefined {
    return this.#in("urlencoded");
  }

  set urlencoded(urlencoded: unknown) {
    this.update({ mode: "urlencoded", urlencoded });
  }

  get formdata(): List | undefined {
    return this.#in("formdata");
  }

  set formdata(formdata: unknown) {
    this.update({ mode: "formdata", formdata });
  }

  get graphql(): object | undefined {
    return this.#in("graphql");
  }

  set graphql(graphql: unknown) {
    this.update({ mode: "graphql", graphql });
  }

  get file(): object | undefined {
    return this.#in("file");
  }

  update(given: Loose): void {
    if (given instanceof Body) given = given.toJSON();
    const mode = typeof given === "object" && given ? (given.mode ?? ("raw" in given ? "raw" : undefined)) : "text";
    if (mode === "text") this.raw = given;
    else if (mode === "raw") this.raw = given.raw;
    else if (mode === "urlencoded" || mode === "formdata") [this.#content, this.#mode] = [formOf(given[mode]), mode];
    else if (mode === "graphql") [this.#content, this.#mode] = [{ ...this.graphql, ...given.graphql }, mode];
    else throw new TypeError("pm.request.body.update: give text, or a mode of raw, urlencoded, formdata or graphql");
  }

  isEmpty(): boolean {
    const content = this.#content;
    if (content instanceof List) return content.count() === 0;
    return !(typeof content === "string" ? content : (content.query ?? content.src));
  }

  toString(): string {
    return String(this.raw ?? this.urlencoded ?? "");
  }

  toJSON(): object {
    const content = this.#content instanceof List ? this.#content.all() : this.#content;
    return this.#mode === undefined ? {} : { mode: this.#mode, [this.#mode]: content };
  }
}
