const NativeDate = Date;

/** Node.js also reads `t` and `z` in lower case, and Go's `+0000 UTC`, where the name outranks the offset. */
function parse(given: unknown): number {
  const text = `${given}`;
  const time = NativeDate.parse(text);
  if (!Number.isNaN(time)) return time;
  // A literal would start the engine's regular expressions in every run.
  const offset = new RegExp("[+-]\\d\\d:?\\d\\d (?=[A-Z]{1,3}$)");
  return NativeDate.parse(text.toUpperCase().replace(offset, ""));
}

/** `Date`, reading the forms of text that no option of the engine allows. */
export function lenientDate(): unknown {
  function Date(...args: unknown[]): unknown {
    if (!new.target) return NativeDate();
    if (args.length === 1 && typeof args[0] === "string") args[0] = parse(args[0]);
    return Reflect.construct(NativeDate, args, new.target);
  }
  const hidden = (value: unknown) => ({ value, writable: true, configurable: true });
  Object.defineProperty(NativeDate.prototype, "constructor", hidden(Date));
  return Object.defineProperties(Date, {
    prototype: { value: NativeDate.prototype },
    now: hidden(NativeDate.now),
    UTC: hidden(NativeDate.UTC),
    parse: hidden(parse),
  });
}
