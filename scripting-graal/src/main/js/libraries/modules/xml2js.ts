import library from "xml2js";
import { rethrowingCallbacks } from "../xml-callbacks.ts";

export default rethrowingCallbacks(library);
