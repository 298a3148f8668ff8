import catalog from "catalog:modules";
import { current } from "../core/index.ts";

const byArea: Record<string, string[] | undefined> = JSON.parse(catalog);

/** The bundle of each built-in library, by the name that scripts require. */
export const libraries = new Map<string, string>();
for (const area of current.dialect.areas) {
  byArea[area]?.forEach((name) => libraries.set(name, `${area}/modules/${name}`));
}

/** `npm:ajv@8/dist/2020`, `node:url` and `buffer/` without their decoration. */
export function plain(id: string): string {
  let name = id.endsWith("/") ? id.slice(0, -1) : id;
  if (name.startsWith("node:")) name = name.slice("node:".length);
  return name.startsWith("npm:") ? name.slice("npm:".length).replace(/(.)@[^/]*/, "$1") : name;
}
