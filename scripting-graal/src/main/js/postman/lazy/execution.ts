import { runRequest, setNextRequest } from "../../api/lazy/execution.ts";
import { current } from "../../core/index.ts";

/** The Postman app shows an id after its owner's number, which an exported collection lacks. */
const OWNER = /^\d+-(?=[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$)/;

const skip = hostFunction<() => void>("skipRequest");

function skipRequest(): never {
  const { run } = current;
  if (run.phase !== "PRE_REQUEST") throw new TypeError("pm.execution.skipRequest is not a function");
  skip();
  run.over = run.pm.skipped = true;
  throw new Error("The request was skipped");
}

export function execution(): object {
  const { run } = current;
  return {
    skipRequest,
    setNextRequest: (target: unknown) => void (run.pm.skipped || setNextRequest(target)),
    runRequest: (target: unknown, options?: object) =>
      runRequest(typeof target === "string" ? target.replace(OWNER, "") : target, options),
    get location() {
      const { collection, folders, requestName, owner } = run.info;
      return Object.defineProperty([collection, ...folders, requestName], "current", { value: owner });
    },
  };
}

/** Only the Postman app shows a visualization, so the arguments are checked and nothing is rendered. */
export const visualizer = {
  set(template: unknown, data?: unknown, options?: unknown): void {
    if (typeof template !== "string") {
      throw new Error(`Invalid template. Template must be of type string, found ${typeof template}`);
    }
    for (const [name, value] of Object.entries({ Data: data, Options: options })) {
      if (value && typeof value !== "object") {
        throw new Error(`Invalid ${name.toLowerCase()}. ${name} must be an object, found ${typeof value}`);
      }
    }
  },
  clear(): void {},
};
