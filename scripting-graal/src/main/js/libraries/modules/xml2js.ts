import library from "xml2js";
import { quicken } from "../lazy/xml-tree.ts";
import { rethrowingCallbacks } from "../xml-callbacks.ts";

export default rethrowingCallbacks(quicken(library));
