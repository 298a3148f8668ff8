import { type AnyNode, parse as parseWith, type Program } from "acorn";

export { ancestor, simple } from "acorn-walk";

export const parse = (code: string): Program => parseWith(code, { ecmaVersion: "latest", locations: true });

export const isNamed = (node: AnyNode, name: string): boolean => node.type === "Identifier" && node.name === name;
