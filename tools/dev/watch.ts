import { watch } from "chokidar";

export const CART_SOURCES = ["assembly", "assets"];

/**
 * Calls `rebuild` when code, style or an asset changes in those folders of `root`. Changes that come during a
 * build lead to one more. Resolves, once it is watching, to a function that stops it.
 */
export async function watchSources(
  root: string,
  folders: string[],
  rebuild: () => Promise<void>,
): Promise<() => Promise<void>> {
  let builds = Promise.resolve();
  let isDue = false;
  const watcher = watch(folders, { cwd: root, ignoreInitial: true });
  watcher.on("all", (_event, path) => {
    if (isDue || !/\.(tsx?|txt|css|html)$/.test(path)) return;
    isDue = true;
    builds = builds.then(() => {
      isDue = false;
      return rebuild();
    });
  });
  await new Promise<void>((resolve) => watcher.once("ready", resolve));
  return () => watcher.close();
}
