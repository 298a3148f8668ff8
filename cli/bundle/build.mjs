// Makes the bundle from the install in cli/target/errand: the folder cli/target/bundle and, with --pack, its archive.
//   node cli/bundle/build.mjs [--pack] [JAVA_HOME ...]
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { pipeline } from "node:stream/promises";
import { parseArgs } from "node:util";
import zlib from "node:zlib";
import { makeCache } from "./cache.mjs";
import { chooseJdk, versionOf } from "./jdk.mjs";
import { link } from "./runtime.mjs";

const TARGET = path.resolve(import.meta.dirname, "../target");
const INSTALL = path.join(TARGET, "errand");
const SYSTEM = process.platform.replace("darwin", "macos").replace("win32", "windows");

/** Of the jars, only those that a plugin is compiled against stay as files. */
const LINKED_JAR = /^(?!errand-kernel-|pf4j-).*\.jar$/;

/** @type {(home: string, modules: string[]) => void} */
function addOptions(home, modules) {
  const options = [
    "# The modules that are linked into the runtime. Its start-up cache is made for exactly these options.",
    `--add-modules=${modules.join(",")}`,
    ...["runtime", "runtime.builtins", "runtime.objects"].map(
      (name) => `--add-exports=org.graalvm.js/com.oracle.truffle.js.${name}=dev.errand.scripting`,
    ),
    "--enable-native-access=com.github.luben.zstd_jni,org.graalvm.truffle",
  ];
  if (SYSTEM === "linux") {
    options.push(
      "",
      "# Moving the cache to a random address would copy all of it. CachePages copies what scripts need.",
      "-XX:ArchiveRelocationMode=0",
    );
  }
  fs.appendFileSync(path.join(home, "lib/jvm.options"), `\n${options.join("\n")}\n`);
}

/** @type {(home: string, archive: string) => Promise<void>} */
async function pack(home, archive) {
  const tar = spawn("tar", ["--numeric-owner", "-cf", "-", path.basename(home)], {
    cwd: path.dirname(home),
    env: { ...process.env, COPYFILE_DISABLE: "1" },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const gzip = zlib.createGzip({ level: 4, chunkSize: 1 << 20 });
  const [[code]] = await Promise.all([once(tar, "close"), pipeline(tar.stdout, gzip, fs.createWriteStream(archive))]);
  if (code !== 0) throw new Error(`tar exited with ${code}`);
}

/** @param {string} work */
async function build(work) {
  const { values, positionals } = parseArgs({ options: { pack: { type: "boolean" } }, allowPositionals: true });
  const jdk = chooseJdk(positionals);
  const kernel = fs.readdirSync(path.join(INSTALL, "lib")).find((name) => name.startsWith("errand-kernel-")) ?? "";
  const name = path.basename(kernel, ".jar").replace("-kernel", "");
  const home = path.join(work, name);
  fs.cpSync(INSTALL, home, {
    recursive: true,
    filter: (file) => path.dirname(file) !== path.join(INSTALL, "lib") || !LINKED_JAR.test(path.basename(file)),
  });
  addOptions(home, link(jdk, path.join(INSTALL, "lib"), path.join(home, "runtime"), work));
  await makeCache(home, work);

  const [folder, partial] = [path.join(TARGET, "bundle"), path.join(TARGET, "bundle.partial")];
  for (const old of [folder, partial]) fs.rmSync(old, { recursive: true, force: true });
  fs.cpSync(home, partial, { recursive: true, verbatimSymlinks: true });
  fs.renameSync(partial, folder);
  if (values.pack) await pack(home, path.join(TARGET, `${name}-${SYSTEM}-${process.arch}.tar.gz`));
  console.log(`Made the bundle with Java ${versionOf(jdk)}`);
}

process.umask(0o022);
const work = fs.mkdtempSync(path.join(os.tmpdir(), "errand-build-"));
try {
  await build(work);
} catch (error) {
  const { message, stdout = "" } = /** @type {Error & { stdout?: string }} */ (error);
  console.error(`error: could not make the bundle: ${message}\n${stdout}`);
  process.exitCode = 1;
} finally {
  fs.rmSync(work, { recursive: true, force: true });
}
