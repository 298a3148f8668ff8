import * as meta from "meta-schema:07";
import { Ajv, lenient } from "../lazy/ajv.ts";

export default lenient(Ajv, "Ajv", meta);
