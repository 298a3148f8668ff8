import { load } from "../../core/index.ts";
import { libraries, plain } from "../libraries.ts";

export function require(module: unknown): unknown {
  const id = String(module);
  const bundle = libraries.get(plain(id));
  return bundle ? load(bundle) : load("api/lazy/modules").requireFrom("", id);
}
