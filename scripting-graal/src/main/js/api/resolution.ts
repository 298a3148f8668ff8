// Which file or library a `require` means. Files and packages are found as Node.js finds them.
import { libraries, plain } from "./libraries.ts";
import { demandSound, folderOf, isInstalled, realFile, textOf } from "./module-files.ts";

export type Found = { bundle: string; file?: undefined } | { file: string };

const CONDITIONS = ["require", "node", "default"];

const join = (folder: string, path: string) => (folder ? `${folder}/${path}` : path);
const asFile = (path: string) => realFile(path) ?? realFile(`${path}.js`) ?? realFile(`${path}.json`);
const asIndex = (folder: string) => realFile(join(folder, "index.js")) ?? realFile(join(folder, "index.json"));

function manifestOf(folder: string): { main?: unknown; exports?: unknown } {
  const file = realFile(join(folder, "package.json"));
  if (file === null) return {};
  demandSound(file);
  return JSON.parse(textOf(file)) ?? {};
}

function asFolder(folder: string): string | null {
  const { main } = manifestOf(folder);
  const entry = typeof main === "string" && join(folder, main);
  return (entry && (asFile(entry) ?? asIndex(entry))) || asIndex(folder);
}

const asPath = (path: string) => (/(^|\/)\.{0,2}$/.test(path) ? null : asFile(path)) ?? asFolder(path);

/** The path in one entry of `exports`: a text, a list of choices, or choices by condition. */
function targetOf(entry: unknown): string | undefined {
  if (typeof entry === "string") return entry;
  if (typeof entry !== "object" || entry === null) return undefined;
  const choices = Object.entries(entry).filter(([key]) => Array.isArray(entry) || CONDITIONS.includes(key));
  return choices.map(([, choice]) => targetOf(choice)).find(Boolean);
}

function exported(exports: unknown, subpath: string): string | undefined {
  const entries = Object.entries(exports as object).filter(([key]) => key.startsWith("."));
  const table = new Map<string, unknown>(entries.length > 0 ? entries : [[".", exports]]);
  if (table.has(subpath)) return targetOf(table.get(subpath));
  const patterns = [...table.keys()].filter((key) => key.includes("*"));
  for (const pattern of patterns.sort((a, b) => b.indexOf("*") - a.indexOf("*") || b.length - a.length)) {
    const [start, end] = pattern.split("*");
    if (subpath.length >= pattern.length && subpath.startsWith(start) && subpath.endsWith(end)) {
      const part = subpath.slice(start.length, subpath.length - end.length);
      return targetOf(table.get(pattern))?.replaceAll("*", () => part);
    }
  }
  return undefined;
}

function installed(from: string, path: string): string | null {
  const name = path.split("/", path.startsWith("@") ? 2 : 1).join("/");
  const { exports } = manifestOf(join(from, `node_modules/${name}`));
  if (exports !== undefined && exports !== null) {
    const target = exported(exports, `.${path.slice(name.length)}`);
    if (target) return realFile(join(from, `node_modules/${name}/${target}`));
    throw notFound(path, "The package does not export it for require; ES modules cannot be loaded");
  }
  return asPath(join(from, `node_modules/${path}`)) ?? (from ? installed(folderOf(from), path) : null);
}

const notFound = (id: string, advice: string) =>
  Object.assign(new Error(`Cannot find module '${id}'. ${advice}`), { code: "MODULE_NOT_FOUND" });

function byPath(from: string, id: string): string {
  const file = asPath(id.startsWith("/") ? id : join(from, id));
  if (file !== null) return file;
  throw notFound(id, from ? `Its path starts from ${from}/` : "Its path starts from the root folder");
}

/** `from` is the folder of the module that asks, which is empty for a script. */
export function resolve(from: string, id: string): Found {
  if (/^(\.\.?(\/|$)|\/)/.test(id)) return { file: byPath(from, id) };
  const name = plain(id);
  const bundle = libraries.get(name);
  const isNodes = id.startsWith("node:");
  // An installed package needs the versions that were installed for it.
  if (bundle && (isNodes || !isInstalled(from))) return { bundle };
  const isTeams = id.startsWith("@");
  const file = isNodes || !name ? null : (isTeams && asPath(`packages/${name}`)) || installed(from, name);
  if (file !== null) return { file };
  if (bundle) return { bundle };
  if (isTeams) throw notFound(id, `Save it as packages/${name}.js, or install it in node_modules`);
  const names = [...libraries.keys()].sort().join(", ");
  const others = "Any other package must be in node_modules, and the path of a file starts with ./";
  throw notFound(id, `Scripts can require only these built-in libraries: ${names}. ${others}`);
}
