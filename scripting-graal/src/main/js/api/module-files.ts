// The files under the root, as `ModuleFiles` in Java gives them. Paths start from the root and have slashes.

/** Why a file does not parse. */
export interface Flaw {
  detail: string;
  line: number;
  column: number;
}

/** The path with its links followed, or null if that is no file. Throws if it is outside the root. */
export const realFile = hostFunction<(path: string) => string | null>("moduleFile");
/** JSON as it stands, and code as the engine gets it. */
export const textOf = hostFunction<(file: string) => string>("moduleText");
const flaw = hostFunction<(file: string) => string>("moduleFlaw");

export const flawOf = (file: string): Flaw | null => JSON.parse(flaw(file));
export const folderOf = (file: string): string => file.slice(0, Math.max(0, file.lastIndexOf("/")));
export const isInstalled = (file: string): boolean => file.split("/").includes("node_modules");
export const isJson = (file: string): boolean => file.toLowerCase().endsWith(".json");

export function demandSound(file: string): void {
  const found = flawOf(file);
  if (found) throw new SyntaxError(`${found.detail.replace("SyntaxError: ", "")} in ${file}:${found.line}`);
}
