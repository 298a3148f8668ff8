// Each hop of a request, as it went out and came back.
import { bodyView } from "./body.js";
import { appendAll, bytes, copyable, count, counted, duration, element, fold } from "./dom.js";
import { headerOf } from "./evidence.js";
/** @import { Cause, Exchange, Message } from "./evidence.js" */

/**
 * The request's own last hop starts open.
 * @param {Exchange[]} exchanges
 * @param {Cause[]} causes
 */
export function exchangeList(exchanges, causes) {
  const own = exchanges.findLast((exchange) => !exchange.role) ?? exchanges.at(-1);
  const folds = exchanges.map((exchange) =>
    fold(
      "exchange",
      exchangeLine(exchange),
      () => [exchangeDetail(exchange, exchange === own ? causes : [])],
      exchange === own,
    ),
  );
  return appendAll(element("div", "exchanges"), folds);
}

/** @param {Exchange} exchange */
function exchangeLine({ method, url, role, status, reason, error, total, response }) {
  const tone = error || (status ?? 0) >= 400 ? "failed" : (status ?? 0) >= 300 ? "flaky" : "passed";
  const answer = status === undefined ? error && "No response" : `${status} ${reason ?? ""}`.trim();
  const location = tone === "flaky" && headerOf(response, "location");
  return element(
    "summary",
    "",
    element(
      "code",
      "target",
      element("b", "", method),
      ` ${url}`,
      location && element("span", "soft", ` → ${location}`),
    ),
    role && element("span", "tag skipped", role),
    answer && element("span", `tag ${tone}`, answer),
    total !== undefined && element("span", "soft", duration(total)),
  );
}

/**
 * @param {Exchange} exchange
 * @param {Cause[]} causes
 */
function exchangeDetail(exchange, causes) {
  const { request, response, status, error, curl } = exchange;
  const answered = status !== undefined || response.size > 0 || response.headers !== undefined;
  const received = answered
    ? messagePane("Response", response, causes)
    : element("div", "", element("h3", "", "Response"));
  const said = answered && causes.some((cause) => cause.message === error);
  appendAll(received, [
    error && !said ? element("div", "well message failed", error) : !answered && element("p", "soft", "None"),
  ]);
  return element(
    "div",
    "hop",
    element("div", "panes", messagePane("Request", request, []), received),
    timingBar(exchange),
    curl && copyable("Copy curl", curl),
  );
}

/**
 * Headers start folded where a body has more to say.
 * @param {string} title
 * @param {Message} message
 * @param {Cause[]} causes
 */
function messagePane(title, message, causes) {
  const { headers = [], text, size, truncated } = message;
  const body = text ? bodyView(text, causes, truncated) : undefined;
  const facts = size > 0 ? [headerOf(message, "content-type"), bytes(size)].filter(Boolean).join(" · ") : "no body";
  const table = () => headers.map(({ name, value }) => element("div", "", element("span", "soft", `${name}: `), value));
  return element(
    "div",
    "pane",
    element("div", "heading", element("h3", "", title), element("span", "soft", facts), body?.toggle),
    headers.length > 0 &&
      fold(
        "",
        element("summary", "soft", counted(headers.length, "header")),
        () => [appendAll(element("div", "well headers"), table())],
        !text,
      ),
    body?.view,
    whatWasCut(message),
  );
}

/** @param {Message} message */
function whatWasCut({ text, size, truncated, binary }) {
  if (binary) return element("p", "soft", `A binary body of ${bytes(size)}, which is not shown.`);
  if (!truncated) return undefined;
  const note = text
    ? `Cut: these are the first ${count(text.length)} characters of ${bytes(size)}.`
    : `Left out: the report had no more room for bodies. This one had ${bytes(size)}.`;
  return element("p", "toned flaky", note);
}

/** @param {Exchange} exchange */
function timingBar({ dns, connect, tls, firstByte, total }) {
  if (total === undefined || [dns, connect, tls, firstByte].every((ms) => ms === undefined)) return undefined;
  const connected = (dns ?? 0) + (connect ?? 0) + (tls ?? 0);
  /** @type {[label: string, className: string, shown: number | undefined, length?: number][]} */
  const stages = [
    ["DNS", "dns", dns],
    ["Connect", "connect", connect],
    ["TLS", "tls", tls],
    ["First byte at", "wait", firstByte, (firstByte ?? 0) - connected],
    ["Done at", "read", total, total - (firstByte ?? connected)],
  ];
  const bar = element("div", "stages");
  const legend = element("p", "legend soft");
  for (const [label, className, shown, length = shown ?? 0] of stages) {
    if (shown === undefined) continue;
    bar.appendChild(element("i", className)).style.flexGrow = String((1000 * Math.max(0, length)) / (total || 1));
    legend.append(element("span", "", element("i", className), `${label} ${duration(shown)}`));
  }
  return element("div", "timings", bar, legend);
}
