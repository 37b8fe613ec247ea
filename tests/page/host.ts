import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { basename, extname, join } from "node:path";
import { SITE } from "../../tools/lib/paths.ts";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".png": "image/png" };

/**
 * A static host for the built site, under a folder of its own. `edit` can change what it serves, and
 * `divert` can answer in its place, by returning a status and headers. With a `stall`, a file stops
 * `before` the last place where it has that text, `until` a promise is kept.
 */
export async function host(test, divert = () => undefined) {
  const site = { edit: (content) => content, divert };
  const server = createServer(async (request, response) => {
    const path = request.url.replace(/\?.*/, "");
    if (path === "/blank.html")
      return response.writeHead(200, { "content-type": "text/html" }).end();
    const name = basename(path.replace(/(\/|^\/games)$/, "/index.html"));
    const isThere = path.includes("/games") && existsSync(join(SITE, name));
    const diverted = site.divert(path) ?? (isThere || path === "/login/" ? undefined : [404]);
    if (diverted) return response.writeHead(...diverted).end();
    response.writeHead(200, { "content-type": TYPES[extname(name)] ?? "application/json" });
    const content = Buffer.from(await site.edit(readFileSync(join(SITE, name)), name));
    const sentFirst = site.stall ? Math.max(0, content.lastIndexOf(site.stall.before)) : 0;
    if (sentFirst > 0) response.write(content.subarray(0, sentFirst));
    await site.stall?.until;
    response.end(content.subarray(sentFirst));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  site.address = `http://127.0.0.1:${server.address().port}/games/`;
  site.stop = () => (server.close(), server.closeAllConnections());
  test.after(site.stop);
  return site;
}
