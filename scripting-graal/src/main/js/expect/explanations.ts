// Notes what chai compared when an assertion fails, since its message is cut short and its error has too little.
import type { Comparison } from "../api/lazy/comparison.ts";
import { load } from "../core/index.ts";

/**
 * The messages of those assertions that want their two sides to be equal, and the path of what they compare. As a
 * function, it has the patterns compiled only once something fails.
 */
const equalities = (): [RegExp, string][] => [
  [/status (code|reason) #\{exp}/, "status"],
  [/to have a (length|size) of #\{exp}/, "$.length"],
  [/to (deeply )?equal #\{exp}|(of|to be|to contain) #\{exp},? but got|ordered members|to be (true|false)$/, "$"],
];

type Explain = (subject: Loose, args: Loose[], flags: Loose, before: Comparison) => Comparison;

const comparison = () => load("api/lazy/comparison");
const labelled = (flags: Loose, message: string) => (flags.message ? `${flags.message}: ${message}` : message);
const rooted = (path: string) => (path.startsWith("[") ? `$${path}` : `$.${path}`);

/** The sides of an assertion that does not ask for equality make one difference. */
function asWhole(expected: unknown, actual: unknown): Comparison {
  const sides = { path: "$", expected, actual };
  return { sides, differences: [sides] };
}

/** Makes chai note its failures. Gives the way to say more of those of one method. */
export function explainFailures(chai: Loose): (word: string, explain: Explain) => void {
  const { util, AssertionError } = chai;
  const words = chai.Assertion.prototype;

  const noting = (method: Loose, explain: Explain) =>
    function (this: Loose, ...args: unknown[]): unknown {
      try {
        return method.apply(this, args);
      } catch (error) {
        if (error instanceof AssertionError) {
          const flags = { ...this.__flags };
          comparison().note(error as object, (before) => explain(flags.object, args, flags, before()));
        }
        throw error;
      }
    };

  function watch(word: string, explain: Explain): void {
    const more: Explain = (subject, args, flags, before) =>
      flags.negate || !before.message ? before : { ...before, ...explain(subject, args, flags, before) };
    const chainable = words.__methods[word];
    const watched = noting(chainable?.method ?? words[word], more);
    if (chainable) chainable.method = watched;
    // A proxy keeps chai's guards against the misuse of a method.
    else words[word] = new Proxy(words[word], { apply: (_, assertion, args) => watched.apply(assertion, args) });
  }

  words.assert = noting(words.assert, (subject, args, flags) => {
    const [, positive, negative, expected] = args;
    const actual = args.length > 4 ? args[4] : subject;
    const chosen = flags.negate ? negative : positive;
    const template = `${typeof chosen === "function" ? chosen() : (chosen ?? "")}`;
    const values: Record<string, unknown> = { this: subject, exp: expected, act: actual };
    const message = template.replace(/#\{(this|exp|act)}/g, (_, name) => comparison().show(values[name]));
    const path = flags.negate ? undefined : equalities().find(([words]) => words.test(template))?.[1];
    return { message: labelled(flags, message), sides: path ? { path, expected, actual } : undefined };
  });

  const member = (subject: Loose, name: string, flags: Loose): unknown =>
    flags.nested ? util.getPathInfo(subject, name).value : subject[name];

  watch("property", (subject, args, flags) => {
    const path = flags.nested ? rooted(args[0]) : `$${comparison().step(args[0])}`;
    return args.length < 2 ? {} : { sides: { path, expected: args[1], actual: member(subject, args[0], flags) } };
  });

  for (const word of ["include", "includes", "contain", "contains"]) {
    watch(word, (subject, [wanted], flags) => {
      const { show } = comparison();
      const wording = `expected ${show(subject)} to ${flags.deep ? "deep " : ""}include ${show(wanted)}`;
      const message = labelled(flags, wording);
      if (Symbol.iterator in Object(subject)) return { message, ...asWhole(wanted, subject) };
      const found = Object.keys(wanted).map((key) => [key, member(subject, key, flags)]);
      const actual = Object.fromEntries(found.filter(([, value]) => value !== undefined));
      return { message, sides: { path: "$", expected: wanted, actual } };
    });
  }

  watch("oneOf", (subject, [list]) => (Array.isArray(list) ? asWhole(list, subject) : {}));

  watch("members", (subject, [wanted], flags) => {
    if (!Array.isArray(subject) || !Array.isArray(wanted)) return {};
    const sides = { path: "$", expected: wanted, actual: subject };
    if (flags.ordered) return { sides: flags.contains ? { ...sides, actual: subject.slice(0, wanted.length) } : sides };
    const unmatched = new Set(subject.keys());
    const lacking = wanted.filter((item) => {
      for (const i of unmatched) {
        if (flags.deep ? util.eql(item, subject[i]) : item === subject[i])
          return !flags.contains && !unmatched.delete(i);
      }
      return true;
    });
    const extra = flags.contains ? [] : Array.from(unmatched, (i) => ({ path: `$[${i}]`, actual: subject[i] }));
    return { sides, differences: [...lacking.map((expected) => ({ path: "$[*]", expected })), ...extra] };
  });

  return watch;
}

export const headerPath = (name: unknown): string => `header ${name}`;
export const bodyPath = rooted;
