import library from "xml2js04";
import { heedDefaultsOf } from "../../libraries/lazy/xml-tree.ts";
import { rethrowingCallbacks } from "../../libraries/xml-callbacks.ts";

heedDefaultsOf(library);

export default rethrowingCallbacks(library);
