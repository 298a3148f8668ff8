type Factory = (require: typeof load, bind: typeof hostFunction) => { default?: unknown };

const parseBundle = hostFunction<(name: string) => Factory>("bundle");
const pauseClock = hostFunction<(paused: boolean) => void>("pauseClock");
const loaded: Record<string, unknown> = Object.create(null);
const hasStack = hostFunction<() => boolean | null>("hasStack");
const findBuiltin = hostFunction<(name: string) => (() => unknown) | null>("builtin");
const overflow = new RangeError("Maximum call stack size exceeded");
let depth = 0;

/**
 * Throws unless there is ample stack. Call it before code that may be running for the first time in a handler of runaway
 * recursion: a class of the engine whose initialisation overflows the stack is lost to the whole process.
 */
export function needStack(): void {
  if (hasStack() === false) throw overflow;
}

/** A function of Java's that works on a script's own objects. It gives null where it cannot. See `Builtin` there. */
export const builtin = (name: string): ((...args: unknown[]) => Loose) => findBuiltin(name) ?? (() => null);

export const isLoading = (): boolean => depth > 0;

/** A bundle's default export if it has one, else all its exports. Loading does not count against the time limit. */
export function load<Name extends keyof Bundles>(name: Name): Bundles[Name];
export function load<T = Loose>(name: string): T;
export function load(name: string): unknown {
  return loaded[name] ?? evaluate(name);
}

function evaluate(name: string): unknown {
  needStack();
  pauseClock(true);
  depth++;
  try {
    const exports = parseBundle(name)(load, hostFunction);
    return (loaded[name] = exports.default ?? exports);
  } finally {
    depth--;
    pauseClock(false);
  }
}

export function provide(name: string, exports: unknown): void {
  loaded[name] = exports;
}
