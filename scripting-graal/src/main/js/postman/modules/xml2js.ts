import library from "xml2js04";
import { quicken } from "../../libraries/lazy/xml-tree.ts";
import { rethrowingCallbacks } from "../../libraries/xml-callbacks.ts";

export default rethrowingCallbacks(quicken(library));
