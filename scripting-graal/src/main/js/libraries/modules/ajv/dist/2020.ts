import * as meta from "meta-schema:2020";
import { Ajv2020, lenient } from "../../../lazy/ajv.ts";

export default lenient(Ajv2020, "Ajv2020", meta);
