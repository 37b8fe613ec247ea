import { watch } from "chokidar";

const SOURCES = ["assembly", "assets"];

/**
 * Calls `rebuild` when the cart's code or an asset under `root` changes. Changes that come during a
 * build lead to one more. Resolves, once it is watching, to a function that stops it.
 */
export async function watchSources(
  root: string,
  rebuild: () => Promise<void>,
): Promise<() => Promise<void>> {
  let builds = Promise.resolve();
  let isDue = false;
  const watcher = watch(SOURCES, { cwd: root, ignoreInitial: true });
  watcher.on("all", (_event, path) => {
    if (isDue || !/\.(ts|txt)$/.test(path)) return;
    isDue = true;
    builds = builds.then(() => {
      isDue = false;
      return rebuild();
    });
  });
  await new Promise<void>((resolve) => watcher.once("ready", resolve));
  return () => watcher.close();
}
