export function describeError(error: unknown): string {
  try {
    if (error instanceof Error) return error.message === "" ? `${error.name}` : `${error.name}: ${error.message}`;
    const json = JSON.stringify(error) ?? String(error);
    return `Uncaught ${json[0] === '"' ? json.slice(1, -1) : json}`;
  } catch {
    return `Uncaught ${typeof error === "bigint" ? error : Object.prototype.toString.call(error)}`;
  }
}

export function describeFailure(error: unknown): string {
  // Node's assert module also throws an "AssertionError"; chai's has no code.
  const isChais = error instanceof Error && error.name === "AssertionError" && !("code" in error);
  return isChais ? `${error.message}` : describeError(error);
}
