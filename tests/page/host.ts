import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { basename, extname, join } from "node:path";
import { SITE } from "../../tools/lib/paths.ts";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".png": "image/png" };

/** A static host for the built site, under a folder of its own. `edit` can change what it serves. */
export async function host(test) {
  const site = { edit: (content) => content };
  const server = createServer((request, response) => {
    const name = basename(request.url.replace(/\?.*/, "").replace(/\/$/, "/index.html"));
    if (!existsSync(join(SITE, name))) return response.writeHead(404).end();
    response.writeHead(200, { "content-type": TYPES[extname(name)] ?? "application/json" });
    response.end(site.edit(readFileSync(join(SITE, name)), name));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  site.address = `http://127.0.0.1:${server.address().port}/games/`;
  site.stop = () => (server.close(), server.closeAllConnections());
  test.after(site.stop);
  return site;
}
