/** Reads one part of a response that Java holds. See `ResponseView` there. */
export interface ResponseView {
  (part: "code" | "time" | "size" | "downloaded"): number;
  (part: "reason" | "text" | "headers" | "cookies" | "events"): string;
  (part: "bytes", into: ArrayBuffer): void;
}
