import type { ResponseView } from "./view.ts";

/** All in which the sandboxes differ. It is the default export of `<name>/dialect.ts`; one is in use for a context's life. */
export interface Dialect {
  /** The folders whose `globals/` and `modules/` scripts get. Of two with one name, the later wins. */
  areas: string[];

  /** Whether globals last until the unit ends, rather than until the script does. */
  sharesGlobals: boolean;

  /** The globals that keep their value when a script declares them again with `var`. See `LegacyNames` in Java. */
  handedOut: string[];

  /** Whether Sugar's members are there however a script reaches them, `eval` included, and not only when called. */
  hasAllOfSugar: boolean;

  /** The bundle whose default export is chai with this dialect's response assertions. */
  chai: string;

  /** The bundle whose `conforms` judges as that chai's `jsonSchema` does. */
  schemas: "expect/lazy/schemas" | "postman/lazy/schemas";

  /** Defines further globals, once, after those of the areas. */
  install(): void;

  /** Called as each script starts. Returns its `pm`. */
  begin(): object;

  /** What scripts get for a response. */
  Response: new (view: ResponseView) => object;

  /** Whether response assertions apply to the value, which then has `code`, `reason()`, `headers`, `text()` and `json()`. */
  isResponse(value: unknown): boolean;

  /** Whether a word such as `notFound` holds, where more than the code decides; undefined leaves it to chai. */
  statusWord?(response: unknown, word: string, code: number): boolean | undefined;

  /** The arguments for a script that has parameters. See `LegacyNames` in Java. */
  argumentsOf?(script: () => unknown): unknown[];
}
