import library from "xml2js04";
import { rethrowingCallbacks } from "../../libraries/xml-callbacks.ts";

export default rethrowingCallbacks(library);
