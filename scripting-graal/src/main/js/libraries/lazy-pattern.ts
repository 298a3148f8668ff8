/** Stands for a regular expression, which the engine would compile at once. See build/pattern-tables.mjs. */
export function lazyPattern(make: () => RegExp): RegExp {
  let made: Loose;
  // Ajv reads `async` of every format that it is given, which needs no pattern.
  const get = (empty: object, name: PropertyKey) => {
    if (!(name in empty) && name !== "lastIndex") return undefined;
    const member = (made ??= make())[name];
    return typeof member === "function" && name !== "constructor" ? member.bind(made) : member;
  };
  return new Proxy(Object.create(RegExp.prototype), { get });
}
