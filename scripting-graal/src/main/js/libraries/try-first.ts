/** Has a library's method try a quicker way first. Its own code answers when that gives null. */
export function tryFirst(owner: Loose, name: string, quick: (self: Loose, ...args: Loose[]) => unknown): void {
  const own = owner[name];
  owner[name] = function (...args: unknown[]) {
    return quick(this, ...args) ?? own.apply(this, args);
  };
}
