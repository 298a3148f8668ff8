export function describeError(error: unknown): string {
  try {
    if (error instanceof Error) return error.message === "" ? `${error.name}` : `${error.name}: ${error.message}`;
    const json = JSON.stringify(error) ?? String(error);
    return `Uncaught ${json[0] === '"' ? json.slice(1, -1) : json}`;
  } catch {
    return `Uncaught ${typeof error === "bigint" ? error : Object.prototype.toString.call(error)}`;
  }
}

/** The innermost frame in a user's code. `ScriptText` in Java names a script, and a module by its path after `./`. */
const FRAME = /^ +at (?:.*? \()??(?:script-\w+|\.\/(.+)):(\d+):\d+\)?$/m;

/** With the file and line, if the error arose in a module. */
export function describeThrown(error: unknown): string {
  const frame = error instanceof Error ? FRAME.exec(`${error.stack}`.replace(error.message, "")) : null;
  return describeError(error) + (frame?.[1] ? ` (${frame[1]}:${frame[2]})` : "");
}

export function describeFailure(error: unknown): string {
  // Node's assert module also throws an "AssertionError"; chai's has no code.
  const isChais = error instanceof Error && error.name === "AssertionError" && !("code" in error);
  return isChais ? `${error.message}` : describeThrown(error);
}
