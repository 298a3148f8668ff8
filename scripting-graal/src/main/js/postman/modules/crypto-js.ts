import library from "crypto-js3";
import { quicken } from "../../libraries/crypto-js/quicken.ts";

export default quicken(library);
