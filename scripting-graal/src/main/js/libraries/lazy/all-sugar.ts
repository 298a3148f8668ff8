// Helper code that is kept in a variable and run by `eval` may call any method of Sugar's, and no script's source shows which.
import sugarMembers from "catalog:sugar";
import { noteMembers } from "../../core/index.ts";

noteMembers(Object.keys(JSON.parse(sugarMembers)).join(" "));

export default {};
