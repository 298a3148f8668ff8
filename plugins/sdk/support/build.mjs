// Writes the table that MediaTypes reads. With --install, it first installs the package that the table comes from.
import { execSync } from "node:child_process";
import fs from "node:fs";

if (process.argv.includes("--install")) execSync("npm ci --ignore-scripts --no-audit --no-fund", { stdio: "inherit" });

const { default: mime } = await import("mime-types");
const folder = "target/generated-resources/dev/errand/support";
const lines = Object.entries(mime.types).map(([extension, type]) => `${extension}=${type}\n`);
fs.mkdirSync(folder, { recursive: true });
fs.writeFileSync(`${folder}/media-types.properties`, lines.join(""));
