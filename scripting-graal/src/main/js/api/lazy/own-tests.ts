import type { AnyNode, Expression, Position } from "acorn";
import { isNamed, parse, simple } from "./syntax.ts";

/** Text to put into a script. See `OwnTests` in Java. */
interface Insertion {
  offset: number;
  line: number;
  column: number;
  text: string;
}

/** A `tests` that starts with content is the script's own table of something. */
function isEmpty(node: AnyNode): boolean {
  switch (node.type) {
    case "ObjectExpression":
      return node.properties.length === 0;
    case "ArrayExpression":
      return node.elements.length === 0;
    case "LogicalExpression":
      return isNamed(node.left, "tests") && isEmpty(node.right);
    case "NewExpression":
    case "CallExpression": {
      const { callee, arguments: given } = node;
      if (callee.type !== "MemberExpression") {
        return isNamed(callee, "Array") || (isNamed(callee, "Object") && given.length === 0);
      }
      return isNamed(callee.object, "Object") && isNamed(callee.property, "create") && given.length === 1;
    }
    default:
      return false;
  }
}

/** Hands each empty object that the code names `tests`, in any scope, to `watchTests` of legacy.ts. */
export default function insertions(code: string): Insertion[] {
  const found: Insertion[] = [];
  const insert = (offset: number, { line, column }: Position, text: string) =>
    found.push({ offset, line, column: column + 1, text });
  function watch(target: AnyNode, value?: Expression | null): void {
    if (!isNamed(target, "tests") || !value || !isEmpty(value)) return;
    insert(value.start, value.loc!.start, "$watchTests(");
    insert(value.end, value.loc!.end, ",()=>tests)");
  }
  simple(parse(code), {
    VariableDeclarator: ({ id, init }) => watch(id, init),
    AssignmentExpression: ({ left, right }) => watch(left, right),
  });
  return found.sort((a, b) => a.offset - b.offset);
}
