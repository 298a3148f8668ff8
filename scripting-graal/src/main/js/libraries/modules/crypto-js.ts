import library from "crypto-js";
import { quicken } from "../crypto-js/quicken.ts";

export default quicken(library);
