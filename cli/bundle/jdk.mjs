// Finds the JDK that the bundle is made of, and runs its tools.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";

const EXE = process.platform === "win32" ? ".exe" : "";

/** Where package managers and installers put JDKs. */
const FOLDERS = [
  "/usr/lib/jvm",
  "/Library/Java/JavaVirtualMachines",
  path.join(os.homedir(), ".sdkman/candidates/java"),
  ...["Java", "Eclipse Adoptium"].map((vendor) => path.join(process.env.ProgramFiles ?? "/", vendor)),
];

/** What is meant for the machine's JVMs must not shape the bundle. */
const ENVIRONMENT = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(JAVA_TOOL|JDK_JAVA|_JAVA)_OPTIONS$|^CLASSPATH$/.test(name)),
);

/** @type {(home: string, tool: string, args: string[], cwd?: string) => string} */
export function run(home, tool, args, cwd) {
  const quick = tool === "java" ? [] : ["-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC"];
  const program = path.join(home, "bin", tool + EXE);
  return execFileSync(program, [...quick, ...args], { cwd, env: ENVIRONMENT, encoding: "utf8", stdio: "pipe" });
}

/** @type {(home: string) => string} */
export function versionOf(home) {
  return /^JAVA_VERSION="(.*)"/m.exec(fs.readFileSync(path.join(home, "release"), "utf8"))?.[1] ?? "0";
}

/** @type {(home: string) => boolean} */
function canLink(home) {
  if (!["release", `bin/jlink${EXE}`].every((file) => fs.existsSync(path.join(home, file)))) return false;
  return fs.existsSync(path.join(home, "jmods")) || run(home, "jlink", ["--help"]).includes("run-time image enabled");
}

/**
 * $ERRAND_BUNDLE_JDK, or else the newest that can link a runtime.
 * @param {string[]} known further homes to consider
 */
export function chooseJdk(known) {
  const named = process.env.ERRAND_BUNDLE_JDK;
  const installed = FOLDERS.filter((folder) => fs.existsSync(folder))
    .flatMap((folder) => fs.readdirSync(folder).map((name) => path.join(folder, name)))
    .flatMap((home) => [home, path.join(home, "Contents/Home")]);
  const announced = Object.entries(process.env).flatMap(([name, home]) => (/^JAVA_HOME/.test(name) && home) || []);
  const jdk = (named ? [named] : [...known, ...announced, ...installed])
    .filter((home) => fs.existsSync(path.join(home, "release")) && parseInt(versionOf(home)) >= 17)
    .sort((a, b) => versionOf(b).localeCompare(versionOf(a), "en", { numeric: true }))
    .find(canLink);
  if (!jdk) throw new Error("found no JDK 17 or later whose jlink can link a runtime; name one in ERRAND_BUNDLE_JDK");
  return jdk;
}
