import library from "xml2js";
import { heedDefaultsOf } from "../lazy/xml-tree.ts";
import { rethrowingCallbacks } from "../xml-callbacks.ts";

heedDefaultsOf(library);

export default rethrowingCallbacks(library);
