import { current, load } from "../../core/index.ts";

const MAX_VISUALIZER_BYTES = 5 * 1024 * 1024;
const EVENT_NAMES = {
  PRE_REQUEST: "prerequest",
  POST_RESPONSE: "test",
  CONDITION: "test",
  EXPRESSION: "test",
  MESSAGE: "message",
};

const chooseNext = hostFunction<(target: string | null) => void>("setNextRequest");
const skip = hostFunction<() => void>("skipRequest");
const byteLength = hostFunction<(text: string) => number>("byteLength");

export function unsupported(what: string): never {
  throw new Error(`${what} is not supported in errand`);
}

export function info(): object {
  const { requestName, requestId, iteration, iterationCount } = current.run.info;
  return { eventName: EVENT_NAMES[current.run.phase], requestName, requestId, iteration, iterationCount };
}

export function setNextRequest(target: unknown): void {
  chooseNext(target === undefined || target === null ? null : String(target));
}

export const runRequest = (target: unknown, options?: object): Promise<unknown> =>
  load("api/lazy/run-request").runRequest(target, options);

export function execution(): object {
  return {
    setNextRequest,
    skipRequest: () => void skip(),
    runRequest,
    get location() {
      const { folders, requestName, owner } = current.run.info;
      return Object.defineProperty([...folders, requestName], "current", { value: owner });
    },
  };
}

/** No report shows the result, but a template that does not render fails the script. */
export function visualizer(): object {
  return {
    set(template: unknown, data: unknown, options?: unknown): void {
      const html = load("libraries/modules/handlebars").compile(template, options)(data);
      if (byteLength(html) > MAX_VISUALIZER_BYTES) throw new Error("pm.visualizer: the result is larger than 5 MB");
    },
    clear(): void {},
  };
}
