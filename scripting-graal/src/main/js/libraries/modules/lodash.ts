// lodash 4, with the names and signatures of lodash 3 that old scripts use.
import lodash from "lodash/lodash.js";

const _: Loose = lodash;
const isIteratee = (value: unknown) => typeof value === "function" || typeof value === "string";

// prettier-ignore
const RENAMED: Record<string, string> = {
  pluck: "map", where: "filter", findWhere: "find", contains: "includes", include: "includes", any: "some",
  all: "every", collect: "map", detect: "find", select: "filter", foldl: "reduce", inject: "reduce",
  foldr: "reduceRight", methods: "functionsIn", indexBy: "keyBy", sortByOrder: "orderBy", sortByAll: "sortBy",
  padLeft: "padStart", padRight: "padEnd", trimLeft: "trimStart", trimRight: "trimEnd", callback: "iteratee",
  backflow: "flowRight", compose: "flowRight",
};
for (const old of Object.keys(RENAMED)) _[old] = _[RENAMED[old]];

for (const name of ["max", "min", "sum", "uniq"]) {
  const [plain, by] = [_[name], _[`${name}By`]];
  _[name] = (list: unknown, iteratee?: unknown) => (isIteratee(iteratee) ? by(list, iteratee) : plain(list));
}
for (const name of ["flatten", "clone"]) {
  const [plain, deeply] = [_[name], _[`${name}Deep`]];
  _[name] = (value: unknown, deep?: unknown) => (deep === true ? deeply : plain)(value);
}
for (const name of ["pick", "omit"]) {
  const [plain, by] = [_[name], _[`${name}By`]];
  _[name] = (object: unknown, ...more: unknown[]) => (typeof more[0] === "function" ? by : plain)(object, ...more);
}
const { rest, tail, fromPairs, zipObject, truncate } = _;
_.rest = (subject: unknown, start?: number) => (typeof subject === "function" ? rest(subject, start) : tail(subject));
_.object = _.zipObject = (keys: Loose, values?: unknown) =>
  values === undefined && Array.isArray(keys?.[0]) ? fromPairs(keys) : zipObject(keys, values);
_.trunc = (text: unknown, options?: unknown) =>
  truncate(text, typeof options === "number" ? { length: options } : options);

export default _;
