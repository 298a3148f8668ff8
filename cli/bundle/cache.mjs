// Makes the bundle's start-up cache, in two layers. The JVM loads all of the first, ready linked, before `main`, so that
// holds only what a run without scripts needs. From the second it loads a class when the run asks for it.
import fs from "node:fs";
import path from "node:path";
import { run } from "./jdk.mjs";

/** @type {(home: string, work: string) => void} */
export function makeCache(home, work) {
  const runtime = path.join(home, "runtime");
  /** @type {(options: string[], ...args: string[]) => void} */
  const train = (options, ...args) => {
    const common = [`@${home}/lib/jvm.options`, `-Derrand.home=${home}`];
    const training = ["-m", "dev.errand.cli/dev.errand.cli.training.Training", home];
    run(runtime, "java", [...common, ...options, ...training, ...args], fs.mkdtempSync(path.join(work, "training-")));
  };
  // As the runtime's default archive, the first is found without a path, so the second holds none.
  const first = path.join(runtime, process.platform === "win32" ? "bin" : "lib", "server/classes.jsa");
  const classes = path.join(work, "classes.txt");
  train([`-XX:DumpLoadedClassList=${classes}`], "plain");
  train([
    "-Xshare:dump",
    "-XX:+AOTClassLinking",
    `-XX:SharedClassListFile=${classes}`,
    `-XX:SharedArchiveFile=${first}`,
  ]);
  train(["-XX:-AOTClassLinking", `-XX:ArchiveClassesAtExit=${path.join(home, "lib/start.jsa")}`]);
}
