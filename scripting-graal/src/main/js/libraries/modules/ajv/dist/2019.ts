import * as meta from "meta-schema:2019";
import { Ajv2019, lenient } from "../../../lazy/ajv.ts";

export default lenient(Ajv2019, "Ajv2019", meta);
