// The bundle alone: lanes, long runs and large inputs.
import path from "node:path";
import { medians, printTable } from "./measure.mjs";
import { BUNDLE } from "./runners.mjs";
import { orders, write, writeWorkspace } from "./suites.mjs";

/** @typedef {import("./runners.mjs").Bench} Bench */
/** @typedef {{ list: import("./suites.mjs").Request[], args: string, requests: number, exit?: number }} Case */

/** @type {(bench: Bench, cases: Record<string, Case>, rounds: number) => ReturnType<typeof medians>} */
function runCases({ server, scratch }, cases, rounds) {
  const jobs = Object.entries(cases).map(([name, { list, args, requests, exit }]) => {
    const dir = path.join(scratch, name);
    writeWorkspace(dir, list);
    const command = [BUNDLE, ...`run . --junit junit.xml --reporter json=run.json ${args}`.trim().split(" ")];
    return { dir, command, requests, exit };
  });
  return medians(server, jobs, rounds);
}

/** @param {Bench} bench */
export async function parallel(bench) {
  const list = orders(bench.server.url, 5).map((request) => ({ ...request, url: `${bench.server.url}/slow` }));
  const cases = {
    "One at a time": { list, args: "-n 320", requests: 1600 },
    "--parallel 16": { list, args: "-n 320 --parallel 16", requests: 1600 },
  };
  const figures = await runCases(bench, cases, 1);
  printTable("parallel: 320 iterations of five requests that take 50 ms", [
    ["Run", "Seconds", "Times as fast", "Peak MB"],
    ...Object.keys(cases).map((name, n) => {
      const { seconds, megabytes } = figures[n];
      return [name, seconds.toFixed(2), (figures[0].seconds / seconds).toFixed(1), megabytes.toFixed(0)];
    }),
  ]);
}

/** @param {Bench} bench */
export async function memory(bench) {
  const { url } = bench.server;
  const parses = `pm.test("state", () => pm.expect(pm.response.json().state).to.equal("open"));`;
  const chatter = `for (let n = 0; n < 200; n++) console.log("c".repeat(4096));`;
  const stream = { kind: "sse", settings: { stream: { maxEvents: 0, timeoutMs: 20_000 } } };
  const cases = {
    "20,000 requests": { list: orders(url, 50), args: "-n 400", requests: 20_000 },
    "200,000 requests": { list: orders(url, 50), args: "-n 4000", requests: 200_000 },
    "An endless event stream, for 20 s": {
      list: [{ name: "Endless", url: `${url}/endless`, extra: stream }],
      args: "",
      requests: 1,
    },
    "1,000 responses of 1.5 MB": {
      list: [{ name: "Large", url: `${url}/large`, after: parses }],
      args: "-n 1000",
      requests: 1000,
    },
    "1,000 results with full consoles": {
      list: [{ name: "Chatty", url, after: chatter }],
      args: "-n 1000",
      requests: 1000,
    },
  };
  const figures = await runCases(bench, cases, 1);
  printTable("memory: with text, JSON and JUnit reports", [
    ["Run", "Seconds", "Peak MB"],
    ...Object.keys(cases).map((name, n) => [name, figures[n].seconds.toFixed(1), figures[n].megabytes.toFixed(0)]),
  ]);
}

/** @param {Bench} bench */
export async function failures(bench) {
  const name = "20,000 failures with 100 KB bodies";
  const after = `pm.test("status", () => pm.expect(pm.response.code).to.equal(201));`;
  const list = [{ name: "Wrong", url: `${bench.server.url}/wrong`, after }];
  const args = "-n 20000 --exchanges failed --reporter html=report.html";
  const [{ seconds, megabytes }] = await runCases(bench, { [name]: { list, args, requests: 20_000, exit: 1 } }, 1);
  printTable("failures: with the recap, and exchanges in HTML, JSON and JUnit", [
    ["Run", "Seconds", "Peak MB"],
    [name, seconds.toFixed(1), megabytes.toFixed(0)],
  ]);
  if (megabytes >= 300) throw new Error(`${name} must stay under 300 MB`);
}

/** @param {Bench} bench */
export async function inputs(bench) {
  const { url } = bench.server;
  const rows = Array.from({ length: 100_000 }, (_, n) => ({ id: n, user: `user${n}@example.com`, town: "Bergen" }));
  const csv = rows.map((row) => Object.values(row).join(",")).join("\n");
  write(path.join(bench.scratch, "rows.csv"), `id,user,town\n${csv}\n`);
  write(path.join(bench.scratch, "rows.json"), JSON.stringify(rows));
  const cases = {
    "One request file": { list: orders(url, 1), args: "", requests: 1 },
    "5,000 request files": { list: orders(url, 5000), args: "", requests: 5000 },
    "100,000 CSV rows": { list: orders(url, 1), args: "-n 1 -d ../rows.csv", requests: 1 },
    "100,000 JSON rows": { list: orders(url, 1), args: "-n 1 -d ../rows.json", requests: 1 },
  };
  const figures = await runCases(bench, cases, 3);
  printTable("inputs: time until the first request arrives", [
    ["Input", "Seconds", "Added"],
    ...Object.keys(cases).map((name, n) => {
      const { firstRequest } = figures[n];
      return [name, firstRequest.toFixed(2), (firstRequest - figures[0].firstRequest).toFixed(2)];
    }),
  ]);
}
