// Helper code that is kept in a variable and run by `eval` may call any method of Sugar's, and no script's source shows which.
import sugarMembers from "catalog:sugar";
import { noteMember } from "../../core/index.ts";

for (const [name, owners] of Object.entries<string>(JSON.parse(sugarMembers))) noteMember(name, owners);

export default {};
