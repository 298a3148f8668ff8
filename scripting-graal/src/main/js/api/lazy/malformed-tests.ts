import { declareTest, recordFailure } from "../../core/index.ts";

const FORM = 'write pm.test("name", () => { … })';

function kindOf(value: unknown): string {
  if (value === "") return "''";
  if (typeof value === "string") return "text";
  return typeof value === "object" && value !== null ? "an object" : String(value);
}

/**
 * Fails a call of `pm.test` whose second argument is no function, unless it only names a test. Gives whether it did.
 * With `takesTruth`, a truthy value may stand for the function.
 */
export function failIfMalformed(args: unknown[], takesTruth: boolean): boolean {
  const [title, body] = args;
  const isNamed = typeof title === "string" || typeof title === "number";
  let problem;
  if (args.some((it) => typeof it === "function")) problem = "The test's function must come second, after its name";
  else if (!isNamed) problem = `The test was given ${kindOf(title)} in place of a name`;
  else if (args.length === 1 || (takesTruth && body)) return false;
  else problem = `The test was given ${kindOf(body)} in place of a function`;
  const name = isNamed ? title : typeof body === "string" ? body : "Unnamed test";
  recordFailure(declareTest(), String(name), `${problem}; ${FORM}`);
  return true;
}
