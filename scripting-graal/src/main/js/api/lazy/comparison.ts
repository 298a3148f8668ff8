// What a failure tells beyond its message. `Findings` in Java reads it. Nothing here runs while tests pass.
import { type Difference, isObject, narrow, read, show, snapshot, step, TOO_LARGE } from "../snapshots.ts";

export { show, step };

/** One more than a report lists, so that it can say that there are more. */
const MAX_DIFFERENCES = 51;
const EQUALITY = /^(===?|(deep)?(strict)?equal)$/i;

export interface Comparison {
  /** With whole values in it. */
  message?: string;
  sides?: Difference;
  /** Where the two sides are not meant to be equal. */
  differences?: Difference[];
}

const wantsFindings = hostFunction<() => boolean>("wantsFindings");
const reportOnTest = hostFunction<(index: number, message: string, findings: object) => void>("explainTest");
const reportOnError = hostFunction<(findings: object) => void>("explainError");
const notes = new WeakMap<object, () => Comparison>();

/** Says how to explain an assertion's error, should it fail a test. It may build on what was said before. */
export function note(error: object, explain: (before: () => Comparison) => Comparison): void {
  const before = notes.get(error) ?? (() => ({}));
  notes.set(error, () => explain(before));
}

/** One of Ajv's: version 6 has a `dataPath` and later ones an `instancePath`. */
export interface SchemaError {
  instancePath?: string;
  dataPath?: string;
  message?: string;
  params: Loose;
}

function keysOf({ instancePath, dataPath = "" }: SchemaError): string[] {
  const pointer = instancePath ?? (dataPath.startsWith("/") ? dataPath : undefined);
  if (pointer === undefined)
    return Array.from(dataPath.matchAll(/\.([^.[]+)|\[(\d+)]|\['((?:\\.|[^'])*)']/g), (it) =>
      (it[1] ?? it[2] ?? it[3]).replace(/\\(.)/g, "$1"),
    );
  return pointer
    .split("/")
    .slice(1)
    .map((key) => key.replaceAll("~1", "/").replaceAll("~0", "~"));
}

export function schemaDifferences(errors: SchemaError[], data: unknown): Difference[] {
  return errors.slice(0, MAX_DIFFERENCES).map((error) => {
    const { missingProperty, additionalProperty, allowedValues } = error.params;
    const member = additionalProperty ?? missingProperty?.replace(/^\./, "");
    let [path, actual] = ["$", data];
    for (const key of keysOf(error).concat(member ?? [])) {
      path += step(Array.isArray(actual) ? Number(key) : key);
      actual = isObject(actual) && Object.hasOwn(actual, key) ? read(actual, key) : undefined;
    }
    const rule = missingProperty ? "a value" : (allowedValues ?? error.message?.replace(/^(must|should) (be )?/, ""));
    return { path, expected: additionalProperty === undefined ? rule : undefined, actual };
  });
}

/** Node's assert, and any library that follows it, leave the two sides on the error. */
function fromFields({ expected, actual, operator, showDiff, generatedMessage }: Loose): Comparison {
  if (!showDiff && !EQUALITY.test(`${operator}`)) return {};
  const message = generatedMessage ? `expected ${show(actual)} to equal ${show(expected)}` : undefined;
  return { message, sides: { path: "$", expected, actual } };
}

const plain = ({ path, expected, actual }: Difference): Difference => ({
  path,
  ...(expected !== undefined && { expected: snapshot(expected) }),
  ...(actual !== undefined && { actual: snapshot(actual) }),
});

function compare(error: object): Comparison {
  const { message, sides, differences } = notes.get(error)?.() ?? fromFields(error);
  const whole = sides && plain(sides);
  const isTooLarge = whole?.expected === TOO_LARGE || whole?.actual === TOO_LARGE;
  const listed = differences ?? (sides && isTooLarge ? narrow(sides, MAX_DIFFERENCES) : []);
  return {
    ...(message && { message }),
    ...(whole && !isTooLarge && { sides: whole }),
    differences: listed.slice(0, MAX_DIFFERENCES).map(plain),
  };
}

/** Where it was thrown, or else where it was caught, and what it compared. */
function findings(error: unknown): Comparison & { stack?: string } {
  let stack = `${new Error().stack}`;
  try {
    if (!(error instanceof Error)) return { stack };
    const thrown = `${error.stack}`.replace(error.message, "");
    if (/script-\w+:|\.\//.test(thrown)) stack = thrown;
    return { stack, ...compare(error) };
  } catch {
    // A value that cannot be read costs the comparison; the failure itself is recorded.
    return { stack };
  }
}

export function explainTest(index: number, message: string, error: unknown): void {
  if (wantsFindings()) reportOnTest(index, message, findings(error));
}

export const explainError = (error: unknown): void => reportOnError(findings(error));
