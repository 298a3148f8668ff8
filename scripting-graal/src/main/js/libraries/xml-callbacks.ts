/**
 * xml2js catches what a script's callback or listener throws, and with `async`, or after an error, drops it. This makes
 * it come out of the call or the timer that was parsing.
 */
export function rethrowingCallbacks(xml2js: Loose): Loose {
  const { prototype } = xml2js.Parser;
  const { emit } = prototype;
  const thrown = new WeakMap<object, unknown>();

  prototype.emit = function (event: unknown, ...args: unknown[]) {
    if (thrown.has(this)) throw thrown.get(this);
    // With `async`, an error of a validator or a processor is emitted in place of an event's name.
    if (event instanceof Error) return this.emit("error", event);
    const isHeard = this.listenerCount(event) > 0;
    try {
      return emit.call(this, event, ...args);
    } catch (error) {
      if (isHeard) thrown.set(this, error);
      throw error;
    }
  };

  for (const name of ["parseString", "processAsync"]) {
    const parse = prototype[name];
    prototype[name] = function (...args: unknown[]) {
      try {
        const result = parse.apply(this, args);
        if (thrown.has(this)) throw thrown.get(this);
        return result;
      } finally {
        thrown.delete(this);
      }
    };
  }
  return xml2js;
}
