// What explains a result, from Evidence.java. It is most of a large report, so it is decoded only when it is shown.
import { element } from "./dom.js";
/** @import { Saved } from "./model.js" */

/** @typedef {{ path: string, expected?: string, actual?: string }} Difference a value is absent where nothing is */

/**
 * @typedef {object} Cause
 * @property {number} [test] the index of its test
 * @property {string} title
 * @property {string} message
 * @property {string} place
 * @property {number} line
 * @property {string[]} [calls]
 * @property {string} source
 * @property {number} caret
 * @property {string} path
 * @property {string} [expected]
 * @property {string} [actual]
 * @property {Difference[]} [differences]
 */

/**
 * @typedef {object} Message
 * @property {{ name: string, value: string }[]} [headers]
 * @property {string} text
 * @property {number} size of the whole body
 * @property {boolean} [truncated]
 * @property {boolean} [binary]
 */

/**
 * @typedef {object} Exchange
 * @property {string} method
 * @property {string} url
 * @property {string} [role] absent for the request's own last hop
 * @property {number} [status]
 * @property {string} [reason]
 * @property {string} [error]
 * @property {string} [curl]
 * @property {Message} request
 * @property {Message} response
 * @property {number} [dns]
 * @property {number} [connect]
 * @property {number} [tls]
 * @property {number} [firstByte] from the start, as is the total
 * @property {number} [total]
 */

/** @typedef {{ causes?: Cause[], exchanges?: Exchange[], command?: string }} Evidence */

const EVIDENCE_BLOCKS = document.getElementsByClassName("evidence");

/**
 * What `show` makes of a result's evidence. While a large file is still loading, a note stands in for that.
 * @param {Saved} result
 * @param {(evidence: Evidence) => HTMLElement} show
 */
export function withEvidence({ block, index = 0 }, show) {
  if (block === undefined) return show({});
  const arrived = () => EVIDENCE_BLOCKS[block]?.nextSibling;
  const shown = () => show(JSON.parse(EVIDENCE_BLOCKS[block].textContent ?? "")[index]);
  if (arrived()) return shown();
  const note = element("p", "detail soft", "Still loading…");
  new MutationObserver((_, observer) => {
    if (!arrived()) return;
    observer.disconnect();
    note.replaceWith(shown());
  }).observe(document.body, { childList: true });
  return note;
}

/**
 * @param {Message} message
 * @param {string} name in lower case
 */
export function headerOf({ headers }, name) {
  return headers?.find((header) => header.name.toLowerCase() === name)?.value;
}
