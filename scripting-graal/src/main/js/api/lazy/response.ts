// The members of `pm.response` that few scripts use.
import { load, type Response, type ResponseView } from "../../core/index.ts";

// prettier-ignore
const REASONS: Record<number, string | undefined> = {
  100: "Continue", 101: "Switching Protocols", 102: "Processing", 103: "Early Hints",
  200: "OK", 201: "Created", 202: "Accepted", 203: "Non-Authoritative Information", 204: "No Content",
  205: "Reset Content", 206: "Partial Content", 207: "Multi-Status", 208: "Already Reported", 226: "IM Used",
  300: "Multiple Choices", 301: "Moved Permanently", 302: "Found", 303: "See Other", 304: "Not Modified",
  305: "Use Proxy", 307: "Temporary Redirect", 308: "Permanent Redirect",
  400: "Bad Request", 401: "Unauthorized", 402: "Payment Required", 403: "Forbidden", 404: "Not Found",
  405: "Method Not Allowed", 406: "Not Acceptable", 407: "Proxy Authentication Required", 408: "Request Timeout",
  409: "Conflict", 410: "Gone", 411: "Length Required", 412: "Precondition Failed", 413: "Payload Too Large",
  414: "URI Too Long", 415: "Unsupported Media Type", 416: "Range Not Satisfiable", 417: "Expectation Failed",
  418: "I'm a teapot", 421: "Misdirected Request", 422: "Unprocessable Entity", 423: "Locked",
  424: "Failed Dependency", 425: "Too Early", 426: "Upgrade Required", 428: "Precondition Required",
  429: "Too Many Requests", 431: "Request Header Fields Too Large", 451: "Unavailable For Legal Reasons",
  500: "Internal Server Error", 501: "Not Implemented", 502: "Bad Gateway", 503: "Service Unavailable",
  504: "Gateway Timeout", 505: "HTTP Version Not Supported", 506: "Variant Also Negotiates",
  507: "Insufficient Storage", 508: "Loop Detected", 510: "Not Extended", 511: "Network Authentication Required",
};

const EXTENSIONS: Record<string, string | undefined> = { plain: "txt", javascript: "js", "octet-stream": "bin" };

export const standardReason = (code: number): string => REASONS[code] ?? "";

export function notJson(error: unknown): unknown {
  if (!(error instanceof SyntaxError)) return error;
  // The parser's further lines quote the body.
  const reason = error.message.split("\n")[0];
  return new SyntaxError(`pm.response.json(): the response body is not valid JSON (${reason})`);
}

export function stream(view: ResponseView): unknown {
  const bytes = new ArrayBuffer(view("size"));
  view("bytes", bytes);
  return load("libraries/modules/buffer").Buffer.from(bytes);
}

export function size(response: Response) {
  const header = response.headers.reduce((sum, { key, value }) => sum + `${key}: ${value}\r\n`.length, 0);
  return { body: response.responseSize, header, total: response.responseSize + header };
}

export function contentInfo(response: Response): object {
  const type = String(response.headers.get("Content-Type") ?? "");
  const disposition = String(response.headers.get("Content-Disposition") ?? "");
  const [mimeType, subtype = "plain"] = (type.split(";")[0].trim().toLowerCase() || "text").split("/");
  const mimeFormat = subtype.slice(subtype.lastIndexOf("+") + 1);
  const fileExtension = subtype === "svg+xml" ? "svg" : (EXTENSIONS[mimeFormat] ?? mimeFormat);
  const charset = /charset="?([^";\s]+)/i.exec(type)?.[1].toLowerCase() ?? "utf8";
  const named = /filename=(?:"([^"]*)"|([^;\s]+))/i.exec(disposition);
  const fileName = named?.[1] || named?.[2] || `response.${fileExtension}`;
  return { mimeType, mimeFormat, charset, fileExtension, fileName };
}
