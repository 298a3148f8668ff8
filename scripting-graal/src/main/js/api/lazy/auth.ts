// `pm.request.auth`, in Postman's terms, over the `auth` map of a request file.
import { toRows } from "../fields.ts";
import { List, PAIRS } from "./list.ts";

/** For each Postman type that a request file spells otherwise: its type there, and the fields that differ. */
const IN_FILES: Record<string, [string, Record<string, string>] | undefined> = {
  noauth: ["none", {}],
  apikey: ["apiKey", { in: "location" }],
  awsv4: ["awsSigV4", {}],
  hawk: ["hawk", { authId: "id", authKey: "key", extraData: "ext", delegation: "dlg" }],
};

export class Auth {
  type = "noauth";
  [type: string]: unknown;

  constructor({ type = "none", ...fields }: Loose) {
    const name = Object.keys(IN_FILES).find((name) => IN_FILES[name]?.[0] === type) ?? type;
    const renamed = Object.entries(IN_FILES[name]?.[1] ?? {});
    const keyOf = (field: string) => renamed.find((names) => names[1] === field)?.[0] ?? field;
    this.use(
      name,
      Object.entries(fields).map(([field, value]) => ({ key: keyOf(field), value })),
    );
  }

  static fieldsOf(auth: Auth): object {
    const [type, renamed] = IN_FILES[auth.type] ?? [auth.type, {}];
    const rows = toRows(auth.parameters());
    return { ...Object.fromEntries(rows.map(({ key, value }) => [renamed[key] ?? key, value])), type };
  }

  parameters(): List {
    return (this[this.type] ??= new List(PAIRS, [])) as List;
  }

  use(type: string, parameters?: unknown): void {
    this.type = type;
    this.update(parameters ?? []);
  }

  update(parameters: unknown): void {
    const given = new List(PAIRS, []);
    given.populate(parameters);
    given.each((item) => this.parameters().upsert(item));
  }

  toJSON(): object {
    return { type: this.type, [this.type]: this.parameters().all() };
  }
}
