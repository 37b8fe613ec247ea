// Installs the packages if they are missing or out of date. It is the one tool in plain JavaScript,
// because it runs before the TypeScript loader is installed.

import { execSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

const root = new URL("..", import.meta.url);
const read = (path) => JSON.parse(readFileSync(new URL(path, root), "utf8"));

function isInstalled([name, version]) {
  const path = `node_modules/${name}/package.json`;
  return existsSync(new URL(path, root)) && read(path).version === version;
}

const { dependencies, devDependencies } = read("package.json");
if (!Object.entries({ ...dependencies, ...devDependencies }).every(isInstalled)) {
  console.error("Installing packages...");
  // `npm install --global` passes its own settings down to the scripts that it runs.
  execSync(
    "npm ci --include=dev --ignore-scripts --global=false --location=project --dry-run=false",
    {
      cwd: fileURLToPath(root),
      stdio: ["ignore", 2, 2],
    },
  );
}
