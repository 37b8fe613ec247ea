// Works round npm's `install --global git+…`. npm prepares the package in a temporary clone, links
// that clone into the global folder by mistake, unpacks the package through the link, and then
// deletes the clone. Putting a folder in place of the link lets the package land. The same mistake
// loses separately installed dependencies, which is why the package bundles its own.

import { existsSync, mkdirSync, realpathSync, unlinkSync } from "node:fs";
import { basename, join } from "node:path";
import { ROOT } from "../lib/paths.ts";

const { npm_config_global_prefix: prefix, _PACOTE_NO_PREPARE_: isInnerInstall } = process.env;

if (prefix && !isInnerInstall && basename(ROOT).startsWith("git-clone")) {
  const link = join(prefix, process.platform === "win32" ? "" : "lib", "node_modules", "swapper");
  if (existsSync(link) && realpathSync(link) === realpathSync(ROOT)) {
    unlinkSync(link);
    mkdirSync(link);
  }
}
