// Helper code that is kept in a variable and run by `eval` may call any method of Sugar's, and no script's source shows which.
import sugarMethods from "catalog:sugar";
import { noteMethods } from "../../core/index.ts";

noteMethods(Object.keys(JSON.parse(sugarMethods)).join(" "));

export default {};
