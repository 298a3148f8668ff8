// errand beside other runners, on the same requests and tests.
import path from "node:path";
import { medians, printTable } from "./measure.mjs";
import { BUNDLE, installPackages, isInstalled, PORTABLE } from "./runners.mjs";
import * as suites from "./suites.mjs";

/**
 * @typedef {object} Workload
 * @property {number} count
 * @property {number} iterations
 * @property {number} rounds
 * @property {Parameters<typeof suites.orders>[2]} [changes] to the common requests, which alone are written for every runner
 */

/** @type {Record<string, Workload>} */
export const WORKLOADS = {
  one: { count: 1, iterations: 1, rounds: 15 },
  smoke: { count: 50, iterations: 1, rounds: 15 },
  long: { count: 50, iterations: 40, rounds: 3 },
  varied: { count: 50, iterations: 4, rounds: 3, changes: { tests: suites.VARIED } },
  signed: { count: 50, iterations: 4, rounds: 3, changes: { before: suites.SIGNING } },
  schemas: { count: 50, iterations: 4, rounds: 3, changes: { tests: suites.SCHEMAS } },
  layouts: { count: 50, iterations: 40, rounds: 3, changes: { resource: "/layouts" } },
};

/** @type {(bench: import("./runners.mjs").Bench, name: string) => Promise<void>} */
export async function comparePeers({ server, scratch, warm }, name) {
  const { count, iterations, rounds, changes } = WORKLOADS[name];
  const { newman, bru } = installPackages();
  const list = suites.orders(server.url, count, changes);
  const requests = count * iterations;

  /** @type {(write: (dir: string, list: suites.Request[]) => void, program: string, args: string) => import("./measure.mjs").Job} */
  const job = (write, program, args) => {
    const dir = path.join(scratch, `${name}-${write.name}`);
    write(dir, list);
    return { dir, requests, cases: requests * suites.TESTS_PER_REQUEST, command: [program, ...args.split(" ")] };
  };
  const options = `-n ${iterations} --junit junit.xml`;
  const newmanArgs = `run collection.json -n ${iterations} -r cli,junit --reporter-junit-export junit.xml`;

  /** @type {Record<string, import("./measure.mjs").Job>} */
  const jobs = {
    // newman's JUnit file has one case for all iterations of a test.
    newman: { ...job(suites.writePostman, newman, newmanArgs), cases: count * suites.TESTS_PER_REQUEST },
    "errand, workspace": job(suites.writeWorkspace, BUNDLE, `run . ${options}`),
    "errand, Postman file": job(suites.writePostman, BUNDLE, `run collection.json ${options}`),
  };
  if (!changes) {
    jobs["errand, checks"] = job(suites.writeChecks, BUNDLE, `run . ${options}`);
    jobs["errand, portable and warmed up"] = { ...job(suites.writeWorkspace, PORTABLE, `run . ${options}`), env: warm };
    const brunoArgs = `run --sandbox developer --iteration-count ${iterations} --reporter-junit junit.xml`;
    jobs["Bruno, developer sandbox"] = job(suites.writeBruno, bru, brunoArgs);
    if (isInstalled("k6")) {
      const k6Args = `run --no-usage-report --address= --iterations ${iterations} orders.js`;
      jobs.k6 = { ...job(suites.writeK6, "k6", k6Args), cases: undefined };
    }
    if (isInstalled("hurl")) {
      const hurlArgs = `--test --jobs 1 --repeat ${iterations} --report-junit junit.xml orders.hurl`;
      jobs.Hurl = { ...job(suites.writeHurl, "hurl", hurlArgs), cases: iterations };
    }
  }

  const figures = await medians(server, Object.values(jobs), rounds);
  printTable(`${name}: ${requests} request${requests === 1 ? "" : "s"}`, [
    ["Runner", "Seconds", "Times as fast as newman", "Peak MB"],
    ...Object.keys(jobs).map((runner, n) => {
      const { seconds, megabytes } = figures[n];
      return [runner, seconds.toFixed(2), (figures[0].seconds / seconds).toFixed(1), megabytes.toFixed(0)];
    }),
  ]);
}
