// The engine compiles a regular expression when it is made, and libraries make dozens as they load. This turns
// `var re=/a/` into `var re,re$make=()=>re=/a/`, and each use of it into `(re??re$make())`.
import { parse } from "acorn";
import { ancestor, full } from "acorn-walk";

/**
 * @typedef {any} Node
 * @typedef {{ node: Node, parents: Node[] }} Place The parents go from the innermost outwards.
 * @typedef {Map<string, Place[]>} Places By name.
 */

const PARTS_OF_CONSTANTS = ["Literal", "BinaryExpression", "ArrayExpression", "TemplateLiteral", "TemplateElement"];

/** Where names are declared or assigned to, and where they are read. @param {string} code */
function namesIn(code) {
  /** @type {Places[]} */
  const [writes, reads] = [new Map(), new Map()];
  /** @type {(places: Places) => (node: Node, state: unknown, path: Node[]) => void} */
  const note = (places) => (node, _, path) => {
    if (!places.has(node.name)) places.set(node.name, []);
    places.get(node.name)?.push({ node, parents: path.slice(-5, -1).reverse() });
  };
  const visitors = { VariablePattern: note(writes), Identifier: note(reads) };
  ancestor(parse(code, { ecmaVersion: "latest" }), visitors);
  return { writes, reads };
}

/** Whether it makes a regular expression, and the same one at any later time. @type {(value: Node, writes: Places) => boolean} */
function isConstantPattern(value, writes) {
  /** @type {(node: Node) => boolean} */
  const isConstant = (node) =>
    PARTS_OF_CONSTANTS.includes(node.type) ||
    (node.type === "CallExpression" && node.callee.object?.type === "ArrayExpression") ||
    (node.type === "MemberExpression" && !node.computed && ["join", "source"].includes(node.property.name)) ||
    (node.type === "Identifier" && Boolean(soleDeclaration(node.name, writes)));
  let constant = Boolean(value.regex) || value.callee?.name === "RegExp";
  for (const argument of value.arguments ?? []) full(argument, (node) => void (constant &&= isConstant(node)));
  return constant;
}

/**
 * Only a variable that gets its one value at the top level of a function, with no other of that name anywhere.
 * @type {(name: string, writes: Places) => { declarator: Node, kind: string, scope: Node } | undefined}
 */
function soleDeclaration(name, writes) {
  const [{ node, parents } = { node: undefined, parents: [] }, another] = writes.get(name) ?? [];
  const [declarator, declaration, scope, owner] = parents;
  const isSole = node && !another && declarator.id === node && declarator.init;
  return isSole && scope.type === "BlockStatement" && /Function/.test(owner?.type)
    ? { declarator, kind: declaration.kind, scope }
    : undefined;
}

/** @type {(code: string) => string} */
export function withLazyPatterns(code) {
  const { writes, reads } = namesIn(code);
  /** @type {{ node: Node, text: string }[]} */
  const changes = [];
  for (const name of writes.keys()) {
    const { declarator, kind, scope } = soleDeclaration(name, writes) ?? {};
    if (!declarator || kind === "const" || !isConstantPattern(declarator.init, writes)) continue;
    const uses = reads.get(name) ?? [];
    if (uses.some(({ node, parents }) => parents[0].shorthand || node.start < scope.start || node.end > scope.end))
      continue;
    changes.push({ node: declarator.id, text: `${name},${name}$make=()=>${name}` });
    changes.push(...uses.map(({ node }) => ({ node, text: `(${name}??${name}$make())` })));
  }
  return changes
    .sort((a, b) => b.node.start - a.node.start)
    .reduce((text, change) => text.slice(0, change.node.start) + change.text + text.slice(change.node.end), code);
}
