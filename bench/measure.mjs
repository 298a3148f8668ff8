// Times one process, and refuses a figure from a run that did not do all the work.
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";

/**
 * @typedef {object} Job
 * @property {string} dir where it runs
 * @property {string[]} command
 * @property {Record<string, string>} [env]
 * @property {number} requests how many the server must see
 * @property {number} [exit] the code that it must end with; 0 by default
 * @property {number} [cases] how many test cases junit.xml must hold
 */

/** @typedef {{ seconds: number, firstRequest: number, megabytes: number }} Figures */

/** @type {(server: import("./server.mjs").Server, job: Job) => Promise<Figures>} */
export async function measure(server, { dir, command, env, requests, cases, exit = 0 }) {
  const [junit, memory] = [path.join(dir, "junit.xml"), path.join(dir, "memory.txt")];
  fs.rmSync(junit, { force: true });
  server.seen.count = 0;
  const start = performance.now();
  const child = spawn("/usr/bin/time", ["-q", "-f", "%M", "-o", memory, ...command], {
    cwd: dir,
    env: { ...process.env, ...env },
    stdio: "ignore",
  });
  const [code] = await once(child, "close");
  const seconds = (performance.now() - start) / 1000;
  const written = fs.existsSync(junit) ? fs.readFileSync(junit, "latin1").split("<testcase ").length - 1 : 0;
  if (code !== exit || server.seen.count !== requests || (cases !== undefined && written !== cases)) {
    const did = `exit ${code}, ${server.seen.count} of ${requests} requests, ${written} of ${cases} test cases`;
    throw new Error(`${command.slice(0, 8).join(" ")}: ${did}`);
  }
  const megabytes = Number(fs.readFileSync(memory, "utf8")) / 1024;
  return { seconds, firstRequest: (server.seen.firstAt - start) / 1000, megabytes };
}

/**
 * Runs the jobs in turns, so that a slow minute of the machine falls on all of them, and gives each one's medians.
 * @type {(server: import("./server.mjs").Server, jobs: Job[], rounds: number) => Promise<Figures[]>}
 */
export async function medians(server, jobs, rounds) {
  const samples = jobs.map(() => /** @type {Figures[]} */ ([]));
  for (let round = 0; round < rounds; round++) {
    for (const [n, job] of jobs.entries()) samples[n].push(await measure(server, job));
  }
  return samples.map((runs) => {
    /** @param {keyof Figures} key */
    const middle = (key) => runs.map((run) => run[key]).sort((a, b) => a - b)[runs.length >> 1];
    return { seconds: middle("seconds"), firstRequest: middle("firstRequest"), megabytes: middle("megabytes") };
  });
}

/** @type {(title: string, rows: string[][]) => void} */
export function printTable(title, [head, ...body]) {
  const lines = [head, head.map(() => "---"), ...body].map((cells) => `| ${cells.join(" | ")} |`);
  console.log(`### ${title}\n\n${lines.join("\n")}\n`);
}
