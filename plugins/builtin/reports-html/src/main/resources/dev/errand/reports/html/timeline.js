// When each request ran: a bar for each result. A canvas stays quick with any number.
import { openResult } from "./detail.js";
import { byId, duration, visible } from "./dom.js";
import { fullName, groups, partOfRun } from "./model.js";
/** @import { Timed } from "./model.js" */

/** @typedef {{ result: Timed, row: number, start: number, end: number }} Bar */
/** @typedef {{ left: number, width: number, rowHeight: number, height: number, scale: number }} Plot */

const ROW_HEIGHT = 18;
const MAX_LABELS = 25;
const CROWDED_HEIGHT = 200;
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
  canvas.style.height = `${MARGIN + plot.height + AXIS_HEIGHT}px`;
  select(-1);
  new ResizeObserver(draw).observe(canvas);
  return draw;
}

/**
 * A row for each request; when those are too many to label, for each top folder.
 * @param {Timed[]} results
 * @returns {{ labels: string[], bars: Bar[] }}
 */
function layOut(results) {
  /** @param {Timed} result */
  const folder = ({ path }) => (path.includes("/") ? path.slice(0, path.indexOf("/")) : "No folder");
  const requests = groups(results, (result) => result.path);
  const folders = groups(results, folder);
  const byFolder = requests.length > MAX_LABELS && folders.length > 1 && folders.length <= MAX_LABELS;
  const rows = byFolder ? folders : requests;
  const rowOf = new Map(rows.flatMap((members, row) => members.map((result) => [result, row])));
  let end = 0;
  const bars = results.map((result) => {
    const start = result.at ?? end;
    end = start + result.ms;
    return { result, row: rowOf.get(result) ?? 0, start, end };
  });
  return { labels: rows.map(([first]) => visible(byFolder ? folder(first) : first.name)), bars };
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {number} rows
 * @param {number} span
 * @returns {Plot}
 */
function measure(canvas, rows, span) {
  const height = rows <= MAX_LABELS ? rows * ROW_HEIGHT : CROWDED_HEIGHT;
  const left = rows <= MAX_LABELS && canvas.clientWidth > NARROW ? LABEL_WIDTH : MARGIN;
  const width = Math.max(1, canvas.clientWidth - left - MARGIN);
  return { left, width, rowHeight: height / rows, height, scale: width / span };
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
  if (plot.left !== LABEL_WIDTH) return;
  pen.textAlign = "left";
  labels.forEach((name, row) => {
    let label = name.slice(0, 60);
    while (pen.measureText(label).width > LABEL_WIDTH - 3 * MARGIN) label = label.slice(0, -1);
    pen.fillText(label === name ? name : `${label}…`, MARGIN, MARGIN + (row + 0.5) * plot.rowHeight);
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
  const height = Math.max(least, rowHeight * 0.66);
  const y = MARGIN + (row + 0.5) * rowHeight - height / 2;
  return [left + start * scale, y, Math.max(least, (end - start) * scale), height];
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
  return visible([fullName(result), partOfRun(result), result.outcome, times].filter(Boolean).join(" · "));
}
