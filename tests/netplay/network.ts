// Real pages and real WebRTC, with a stand-in for the signalling server, where there is only loopback.

import assert from "node:assert/strict";
import { networkInterfaces } from "node:os";
import { host } from "../page/host.ts";
import { visits } from "../page/visitor.ts";

assert.deepEqual(Object.keys(networkInterfaces()), ["lo"], "run these by `npm run test:page`");

const visit = await visits([
  "--allow-loopback-in-peer-connection",
  "--disable-features=WebRtcHideLocalIpsWithMdns",
]);

/** In each page. `iceServers` has what each connection was given, and is then emptied. */
const STAND_INS = `{
  window.WebSocket = class extends EventTarget {
    static OPEN = 1;
    readyState = 0;
    constructor() {
      super();
      window.socket = this;
      callServer().then((isUp) => {
        this.readyState = isUp ? 1 : 3;
        this.dispatchEvent(new Event(isUp ? "open" : "error"));
      });
    }
    send(text) { tellServer(text); }
    close() { this.readyState = 3; }
  };
  window.iceServers = [];
  window.RTCPeerConnection = class extends RTCPeerConnection {
    constructor(given) { super({ iceServers: [] }); iceServers.push(given.iceServers); }
  };
}`;

export const ICE_SERVERS = [{ urls: "stun:127.0.0.1:1" }];

/** `server` is "up", "down", or "mute". Of what peers send each other, it passes on what `passes` lets. */
export async function network(test) {
  const site = await host(test);
  const peers = new Map();
  const deliver = (page, source, message) =>
    page
      .evaluate(
        (data) => socket.dispatchEvent(new MessageEvent("message", { data })),
        JSON.stringify({ source, message }),
      )
      .catch(() => undefined);
  const net = {
    // WASM-4 sends the guests of "localhost" to its own site.
    address: site.address.replace("127.0.0.1", "swapper.localhost"),
    server: "up",
    passes: () => true,
    visit: (options) => visit(test, { address: net.address, ...options, before }),
    follow: (link, options) =>
      net.visit({ hash: link.slice(net.address.length), waits: false, ...options }),
  };
  async function before(page) {
    let id;
    await page.context().grantPermissions(["microphone", "clipboard-read", "clipboard-write"]);
    await page.exposeFunction("callServer", () => net.server !== "down");
    await page.exposeFunction("tellServer", (text) => {
      const { target, message } = JSON.parse(text);
      if (net.server === "mute" || message.type === "KEEPALIVE") return;
      if (message.type === "WHOAMI_REQUEST") {
        peers.set((id = `peer${peers.size}`), page);
        deliver(page, "", { type: "WHOAMI_REPLY", yourPeerId: id, iceServers: ICE_SERVERS });
      } else if (!peers.has(target)) deliver(page, target, { type: "ABORT" });
      else if (net.passes(message)) deliver(peers.get(target), id, message);
    });
    await page.addInitScript(STAND_INS);
  }
  return net;
}

/**
 * From now on, a tenth of what the page sends is lost, and the rest is late and out of order. After
 * `cutLine()`, nothing gets through for longer than the player's history of 20 frames.
 */
export function spoilLine({ page }, seed) {
  return page.evaluate(`{
    let seed = ${seed}, deadUntil = 0;
    const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
    const send = RTCDataChannel.prototype.send;
    RTCDataChannel.prototype.send = function (data) {
      if (this.ordered) return send.call(this, data);
      if (performance.now() < deadUntil || random() < 0.1) return;
      const copy = data.slice();
      setTimeout(() => this.readyState === "open" && send.call(this, copy), 40 + 40 * random());
    };
    window.cutLine = () => (deadUntil = performance.now() + 700);
  }`);
}

/** While `act` runs, the page plays one frame in three, as on a slow device, and falls behind its friend's. */
export async function whileSlow({ page }, act) {
  await page.evaluate(`{
    const session = document.querySelector("wasm4-app").netplay, { update } = session;
    let calls = 0;
    session.update = (buttons) => ++calls % 3 === 0 && update(buttons);
    window.recover = () => void (session.update = update);
  }`);
  await act();
  await page.evaluate("recover()");
}

export async function linkOf(visitor) {
  await visitor.reads("Send this link");
  return visitor.sheet.getByText(/^http/).innerText();
}

export function notices({ page }, text) {
  return page.locator("#state", { hasText: text }).waitFor({ timeout: 10_000 });
}
