// `pm.execution.runRequest`. Java sends the request between two steps of this script, when other scripts can run.
import { current, type ResponseView } from "../../core/index.ts";
import { setImmediate } from "../globals/timers.ts";
import { stored } from "./variables.ts";

type Given = { name: string; text: string; json?: string };

const order = hostFunction<(target: string, variables: Given[]) => void>("orderRequest");
/** Of the earliest order. Null when the request was skipped; throws when it failed. */
const collect = hostFunction<() => ResponseView | null>("collectRequest");

export async function runRequest(target: unknown, options?: { variables?: unknown }): Promise<unknown> {
  const variables = options?.variables ?? {};
  if (typeof target !== "string" || target === "") {
    throw new TypeError("pm.execution.runRequest: give the id or the path of a request");
  }
  if (typeof variables !== "object" || Array.isArray(variables)) {
    throw new TypeError("pm.execution.runRequest: 'variables' must be an object of names and values");
  }
  if (current.run.over) return null;
  // Made now, so that it points at the call.
  const failure = new Error();
  order(
    target,
    Object.entries(variables).map(([name, value]) => ({ name, ...stored(value) })),
  );
  return new Promise((resolve, reject) =>
    setImmediate(() => {
      try {
        const view = collect();
        resolve(view === null ? null : new current.dialect.Response(view));
      } catch (error) {
        reject(Object.assign(failure, { message: (error as Error).message }));
      }
    }),
  );
}
