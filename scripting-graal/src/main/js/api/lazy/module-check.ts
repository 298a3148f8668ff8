// What `errand check` finds out about shared code, without running any.
import type { AnyNode, CallExpression } from "acorn";
import { type Flaw, flawOf, folderOf, isInstalled, isJson, textOf } from "../module-files.ts";
import { resolve } from "../resolution.ts";
import { ancestor, isNamed, parse } from "./syntax.ts";

/** The file is empty for the script. The place of a `require` is one in the code as the engine gets it. */
type Finding = Flaw & { file: string; isRequire: boolean };

const isPmRequire = (node: AnyNode) =>
  node.type === "MemberExpression" && !node.computed && isNamed(node.object, "pm") && isNamed(node.property, "require");

function literalOf({ arguments: [id] }: CallExpression): unknown {
  if (id?.type === "TemplateLiteral") return id.expressions.length === 0 && id.quasis[0].value.cooked;
  return id?.type === "Literal" && id.value;
}

/** Code that catches the error may well do without the module. */
const isGuarded = (path: AnyNode[]) =>
  path.some((node, index) => node.type === "TryStatement" && node.handler && node.block === path[index + 1]);

/** Follows each literal `require`, though not those inside installed packages. */
export default function check(script: string): Finding[] {
  const findings: Finding[] = [];
  const seen = new Set<string>();

  function enter(file: string): void {
    if (seen.has(file)) return;
    seen.add(file);
    const flaw = flawOf(file);
    if (flaw) findings.push({ ...flaw, file, isRequire: false });
    else if (!isJson(file) && !isInstalled(file)) follow(file, textOf(file));
  }

  function follow(file: string, code: string): void {
    ancestor(parse(code), {
      CallExpression(call, _, path) {
        const id = literalOf(call);
        if (typeof id !== "string" || !(isNamed(call.callee, "require") || isPmRequire(call.callee))) return;
        try {
          const found = resolve(isPmRequire(call.callee) ? "" : folderOf(file), id);
          if (found.file !== undefined) enter(found.file);
        } catch (error) {
          const { message, code } = error as Error & { code?: string };
          if (code === "MODULE_NOT_FOUND" && isGuarded(path as AnyNode[])) return;
          const { line, column } = call.arguments[0].loc!.start;
          findings.push({ file, line, column: column + 1, detail: message, isRequire: true });
        }
      },
    });
  }

  follow("", script);
  return findings;
}
