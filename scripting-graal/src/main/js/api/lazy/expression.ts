// An expression after `=`. Java has put it inside `with (arguments[0])`.
import { current } from "../../core/index.ts";

const report = hostFunction<(text: string, json?: string) => void>("result");

export async function evaluate(expression: (names: object) => unknown): Promise<void> {
  const { variables } = current.run.pm;
  const isVariable = (name: string | symbol) => typeof name === "string" && variables.has(name);
  const names = new Proxy(Object.create(null), {
    has: (_, name) => name === "vars" || isVariable(name),
    get: (_, name) => (name === "vars" ? variables.toObject() : isVariable(name) ? variables.get(name) : undefined),
  });
  const value = await expression(names);
  if (value === undefined) return;
  if (typeof value === "bigint") return report(String(value), String(value));
  if (typeof value === "number" && !Number.isFinite(value)) return report(String(value));
  const json: string | undefined = JSON.stringify(value);
  if (json === undefined) throw new TypeError(`A ${typeof value} is no value to compare or keep`);
  if (json.startsWith('"')) report(JSON.parse(json));
  else report(json, json);
}
