// When each request ran: a bar for each result. A canvas stays quick with any number.
import { byId, count, duration, visible } from "./dom.js";
import { fullName, groups, partOfRun, rowSuffix } from "./model.js";
import { openResult } from "./row.js";
/** @import { Timed } from "./model.js" */

/** @typedef {{ result: Timed, row: number, start: number, end: number }} Bar */
/** @typedef {{ narrow: boolean, left: number, width: number, rowHeight: number, height: number, scale: number }} Plot */

const ROW_HEIGHT = 18;
const MAX_LABELS = 25;
const BANDS = 12;
const BAR_HEIGHT = 12;
const LABEL_HEIGHT = 16;
const LABEL_WIDTH = 190;
const MARGIN = 14;
const AXIS_HEIGHT = 24;
const NARROW = 600;

/**
 * @param {Timed[]} results
 * @returns {() => void} draws it again, as a new theme needs
 */
export function showTimeline(results) {
  byId("timeline", HTMLElement).hidden = false;
  const canvas = byId("chart", HTMLCanvasElement);
  const frame = byId("frame", HTMLElement);
  const { labels, bars } = layOut(results);
  const span = bars.reduce((latest, bar) => Math.max(latest, bar.end), 1);
  const estimated = results.some((result) => result.at === undefined);
  const gaps = estimated ? "Start times were not saved, so bars are laid end to end." : "Gaps are scripts and waits.";
  const help = `${gaps} Click a bar, or use ← → and Enter.`;
  let plot = measure(canvas, labels.length, span);
  let selected = -1;

  function draw() {
    plot = measure(canvas, labels.length, span);
    canvas.style.height = `${MARGIN + plot.height + AXIS_HEIGHT}px`;
    const pen = prepare(canvas);
    drawAxes(pen, plot, span, labels);
    drawBars(pen, plot, bars);
    select(selected);
  }

  /** @param {number} index of a bar, or -1 */
  function select(index) {
    selected = index;
    frame.hidden = index < 0;
    byId("pointed", HTMLElement).textContent = index < 0 ? help : describe(bars[index]);
    if (index < 0) return;
    const [left, top, width, height] = place(bars[index], plot).map((pixels) => `${pixels}px`);
    Object.assign(frame.style, { left, top, width, height });
  }

  /** @param {MouseEvent} event */
  const point = (event) => select(nearest(bars, plot, event.offsetX, event.offsetY));
  canvas.addEventListener("mousemove", point);
  canvas.addEventListener("mouseleave", () => select(-1));
  canvas.addEventListener("click", (event) => {
    point(event);
    openResult(bars[selected].result);
  });
  canvas.addEventListener("keydown", (event) => {
    /** @type {Record<string, number | undefined>} */
    const moves = { ArrowLeft: selected - 1, ArrowRight: selected + 1, Home: 0, End: bars.length - 1 };
    const to = moves[event.key];
    if (to !== undefined) select(Math.max(0, Math.min(to, bars.length - 1)));
    else if (event.key === "Enter" && selected >= 0) openResult(bars[selected].result);
    else return;
    event.preventDefault();
  });
  draw();
  addEventListener("resize", draw);
  return draw;
}

/**
 * A row for each request. When those are too many to label, for each top folder, or else for each stretch of requests.
 * @param {Timed[]} results
 * @returns {{ label: string, members: Timed[] }[]}
 */
function timelineRows(results) {
  const requests = groups(results, (result) => result.id);
  if (requests.length <= MAX_LABELS) return requests.map((members) => ({ label: members[0].name, members }));
  /** @param {Timed} result */
  const folder = ({ folders }) => folders?.[0] ?? "No folder";
  const folders = groups(results, folder);
  if (folders.length > 1 && folders.length <= MAX_LABELS) {
    return folders.map((members) => ({ label: folder(members[0]), members }));
  }
  const each = Math.ceil(requests.length / BANDS);
  return Array.from({ length: Math.ceil(requests.length / each) }, (_, band) => {
    const some = requests.slice(band * each, (band + 1) * each);
    const others = some.length > 1 ? ` and ${count(some.length - 1)} more` : "";
    return { label: some[0][0].name + others, members: some.flat() };
  });
}

/**
 * @param {Timed[]} results
 * @returns {{ labels: string[], bars: Bar[] }}
 */
function layOut(results) {
  const rows = timelineRows(results);
  const rowOf = new Map(rows.flatMap(({ members }, row) => members.map((result) => [result, row])));
  let end = 0;
  const bars = results.map((result) => {
    const start = result.at ?? end;
    end = start + result.ms;
    return { result, row: rowOf.get(result) ?? 0, start, end };
  });
  return { labels: rows.map(({ label }) => visible(label)), bars };
}

/**
 * On a narrow screen, each label stands above its bars.
 * @param {HTMLCanvasElement} canvas
 * @param {number} rows
 * @param {number} span
 * @returns {Plot}
 */
function measure(canvas, rows, span) {
  const narrow = canvas.clientWidth <= NARROW;
  const rowHeight = ROW_HEIGHT + (narrow ? LABEL_HEIGHT : 0);
  const left = narrow ? MARGIN : LABEL_WIDTH;
  const width = Math.max(1, canvas.clientWidth - left - MARGIN);
  return { narrow, left, width, rowHeight, height: rows * rowHeight, scale: width / span };
}

/**
 * Clears the canvas and gives it the screen's resolution.
 * @param {HTMLCanvasElement} canvas
 */
function prepare(canvas) {
  canvas.width = canvas.clientWidth * devicePixelRatio;
  canvas.height = canvas.clientHeight * devicePixelRatio;
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.scale(devicePixelRatio, devicePixelRatio);
  pen.font = "12px system-ui, sans-serif";
  pen.textBaseline = "middle";
  pen.fillStyle = getComputedStyle(canvas).color;
  return pen;
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Plot} plot
 * @param {number} span
 * @param {string[]} labels
 */
function drawAxes(pen, plot, span, labels) {
  const step = tickStep(span / Math.max(1, plot.width / 80));
  for (let time = 0; time <= span; time += step) {
    const x = Math.round(plot.left + time * plot.scale);
    pen.globalAlpha = 0.18;
    pen.fillRect(x, MARGIN, 1, plot.height);
    pen.globalAlpha = 1;
    pen.textAlign = time === 0 ? "left" : x > plot.left + plot.width - MARGIN ? "right" : "center";
    pen.fillText(time === 0 ? "0" : duration(time), x, MARGIN + plot.height + AXIS_HEIGHT / 2);
  }
  const room = plot.narrow ? plot.width - MARGIN : LABEL_WIDTH - 3 * MARGIN;
  pen.textAlign = "left";
  labels.forEach((name, row) => {
    let label = name.slice(0, 60);
    while (pen.measureText(label).width > room) label = label.slice(0, -1);
    pen.fillText(label === name ? name : `${label}…`, MARGIN, MARGIN + row * plot.rowHeight + ROW_HEIGHT / 2);
  });
}

/**
 * The next round time, in minutes for long runs.
 * @param {number} least
 */
function tickStep(least) {
  const unit = least > 20_000 ? 60_000 : 1;
  const power = unit * 10 ** Math.floor(Math.log10(least / unit));
  return power * ([1, 2, 5].find((factor) => power * factor >= least) ?? 10);
}

/**
 * Failures are drawn last, so that no crowd of passes can hide one.
 * @param {CanvasRenderingContext2D} pen
 * @param {Plot} plot
 * @param {Bar[]} bars
 */
function drawBars(pen, plot, bars) {
  for (const swatch of byId("legend", HTMLElement).children) {
    pen.fillStyle = getComputedStyle(swatch).backgroundColor;
    const outcome = swatch.className;
    for (const bar of bars) {
      if (bar.result.outcome === outcome) pen.fillRect(...place(bar, plot));
    }
  }
}

/**
 * @param {Bar} bar
 * @param {Plot} plot
 * @returns {[x: number, y: number, width: number, height: number]}
 */
function place({ result, row, start, end }, { left, scale, rowHeight }) {
  const least = result.outcome === "passed" ? 2 : 4;
  const y = MARGIN + (row + 1) * rowHeight - (ROW_HEIGHT + BAR_HEIGHT) / 2;
  return [left + start * scale, y, Math.max(least, (end - start) * scale), BAR_HEIGHT];
}

/**
 * The index of the bar nearest to a point; of several under it, the one on top.
 * @param {Bar[]} bars
 * @param {Plot} plot
 * @param {number} x
 * @param {number} y
 */
function nearest(bars, plot, x, y) {
  let best = 0;
  let least = Infinity;
  bars.forEach((bar, index) => {
    const [left, top, width, height] = place(bar, plot);
    const distance = Math.max(0, left - x, x - left - width) + 10 * Math.max(0, top - y, y - top - height);
    const rank = distance + (bar.result.outcome === "failed" ? 0 : 0.5);
    if (rank < least) [best, least] = [index, rank];
  });
  return best;
}

/** @param {Bar} bar */
function describe({ result, start }) {
  const times = `${duration(result.ms)}, starting at ${duration(start)}`;
  return visible(
    [fullName(result) + rowSuffix(result), partOfRun(result), result.outcome, times].filter(Boolean).join(" · "),
  );
}
