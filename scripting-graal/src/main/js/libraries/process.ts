declare function queueMicrotask(callback: () => void): void;

// What bundled libraries find under the name `process`. Scripts have none.
export const process = {
  env: {},
  browser: true,
  version: "",
  versions: {},
  cwd: () => "/",
  nextTick(callback: (...args: unknown[]) => void, ...args: unknown[]) {
    queueMicrotask(() => callback(...args));
  },
};
