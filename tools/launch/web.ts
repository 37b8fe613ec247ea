import open from "open";
import { pathToFileURL } from "node:url";

/** Opens the page in the default browser. Its path is printed too, for machines that have none. */
export async function openPage(page: string): Promise<void> {
  console.log(`Opening ${page}`);
  const browser = await open(pathToFileURL(page).href).catch(() => undefined);
  browser?.on("error", () => console.log("No browser could be started: open that file in one."));
}
