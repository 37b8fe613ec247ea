// The end of the tour: netplay, and the sheets that say what has gone wrong.

import { carryDate } from "../browser/clock.ts";
import { deal } from "../support/side-games.ts";
import { backupOf, drop, paste } from "./files.ts";
import { FILE } from "./visitor.ts";

/** A stand-in for the netplay server, which answers when it is told to. */
const SERVER = `window.WebSocket = class extends EventTarget {
  static OPEN = 1;
  readyState = 1;
  constructor() {
    super();
    window.socket = this;
    queueMicrotask(() => this.dispatchEvent(new Event("open")));
  }
  send() {}
  close() { this.readyState = 3; }
  answer() {
    const message = { type: "WHOAMI_REPLY", yourPeerId: "0123456789abcdefghij", iceServers: [] };
    this.dispatchEvent(new MessageEvent("message", { data: JSON.stringify({ source: "", message }) }));
  }
}`;
const SESSION = 'document.querySelector("wasm4-app").netplay';
const FRIEND_COMES = `${SESSION}.update = () => false; ${SESSION}.remotePlayers.set("friend", { reliableChannel: {}, unreliableChannel: {} })`;
/** A guest's line to the host, over which nothing comes. */
const SILENT_HOST = `window.host = Object.assign(new EventTarget(), { createDataChannel: () => new EventTarget(), close() {} });
  ${SESSION}.peerMgr.connect = () => host`;
/** No write to the journal ends while `held` is set. */
const HOLD_WRITES = `window.held = true;
  const begin = IDBDatabase.prototype.transaction;
  IDBDatabase.prototype.transaction = function (stores, mode) {
    const begun = begin.call(this, stores, mode);
    const hold = () => held && (begun.objectStore("games").count().onsuccess = hold);
    if (mode === "readwrite") hold();
    return begun;
  }`;
const ANY_GAME = { ...deal.Blitz(7), at: 0, zone: 0, score: 9, outcome: 0, turns: 1 };
const REFUSE = "() => Promise.reject(new Error())";
const SHUT_JOURNAL = "IDBDatabase.prototype.transaction = () => { throw new Error() }";

async function hosting(visitor, stop, run) {
  await stop("Connecting", "MORE", "Duel a friend online");
  await run("socket.answer()");
  await stop("A netplay link");
  await run('location.hash = "ladder-12"');
  await stop("Not during netplay");
  await run(FRIEND_COMES);
  await visitor.frames(20);
  await run("socket.close()");
  await stop("No new netplay link", "MORE", "Netplay link");
  await run(`socket.readyState = 1; ${SESSION}.remotePlayers.clear()`);
  await stop("A friend has left");
  await run("socket.close()");
  await stop("No connection");
  await visitor.click("Play alone");
}

async function joining(visitor, stop, run) {
  const arrive = async () => {
    await carryDate(visitor.page);
    await visitor.page.goto(`${FILE}?netplay=friend`);
    await visitor.reads("Looking for your friend's game");
    await run(`${SILENT_HOST}; socket.answer()`);
  };
  await arrive();
  await stop("Joining a friend");
  await run('host.signalingState = "closed"');
  await stop("Nobody at an invitation");
  await arrive();
  await run(`Object.assign(${SESSION}, { update: () => false, rollbackMgr: {} })`);
  await stop("A host has left");
  await visitor.click("Play alone");
}

async function refusals(visitor, stop, run) {
  await visitor.open(`${FILE}#chess-12`);
  await stop("A link to no game");
  await visitor.click("Close", "MORE", "Paste links");
  await run(`navigator.clipboard.readText = ${REFUSE}`);
  await stop("A paste that is refused", "Paste");
  await stop("A paste with no link", "Open");
  await drop(visitor, Buffer.from("Dear all,"), "letter.txt");
  await stop("A file that is no backup");
  await stop("Pasting a backup", "Close", "MORE", "Backup", "Paste text…");
  await visitor.open(`${FILE}#normal-7`);
  await visitor.reload();
  await stop("Share which", "SHARE");
  await run(`navigator.clipboard.writeText = ${REFUSE}`);
  await stop("A line to copy", "Game in play");
  await stop("The native file", "Close", "MORE", "Backup", "Native file");
  await run(`navigator.canShare = () => true; navigator.share = ${REFUSE}`);
  await stop("A backup that is not sent", "Full backup…", "Send the file");
  await stop("A backup to copy", "Copy as text");
  await run("navigator.clipboard.writeText = async () => {}");
  await stop("A copied backup", "Close", "MORE", "Backup", "Send or copy…", "Copy as text");
  await visitor.click("Close");
  await visitor.chooseInMenu("SAVE STATE");
  await run('location.hash = "timed-7"');
  await visitor.saves("Timed", { code: 7 });
  await visitor.chooseInMenu("LOAD STATE");
  await stop("Loading a state");
  await visitor.click("Keep mine");
  await run('location.hash = "ladder-12"');
  await visitor.click("Play");
  await visitor.chooseInMenu("SAVE STATE");
  await stop("Not in this game");
  await visitor.click("Close");
  await (await visitor.frames(40)).press("Escape");
  await visitor.click("Not now");
}

async function failures(visitor, stop, run) {
  await visitor.click("MORE", "Friends", "Change Zoë", "Remove…");
  await run(SHUT_JOURNAL);
  await stop("Not removed", "Remove");
  await visitor.reload();
  await visitor.crashCart();
  await stop("A crash");
  await visitor.click("Start again");
  await run(HOLD_WRITES);
  await drop(visitor, backupOf([ANY_GAME]), "backup.json");
  await stop("Restoring", "Restore it");
  await run("held = false");
  await visitor.reads("You gained");
}

/** An erased save has the first palette, so the `settings` are put back where a sheet allows it. */
async function erasing(visitor, stop, run, settings) {
  const clear = async () => {
    await visitor.click("Close");
    await visitor.chooseInMenu("DISK OPTIONS", "CLEAR DISK");
  };
  await clear();
  await stop("Clearing");
  await stop("After erasing", "Clear it");
  await stop("Before erasing the history", "Erase it too…");
  await stop("Erasing the history", "No backup…");
  await stop("Erased", "Erase it");
  await stop("Nothing to back up", "Close", "MORE", "Backup", "Download");
  await stop("Nothing for the native player", "Close", "MORE", "Backup", "Native file");
  await drop(visitor, backupOf([], { disk: Buffer.from(settings).toString("base64") }), "backup");
  await stop("Replaced", "Replace instead…", "Replace it");
  await visitor.click("Close");
  await (await visitor.frames(40)).press("ArrowDown", "x", "x", "ArrowDown", "x");
  await paste(await visitor.frames(40), "no code");
  await stop("A paste with no code");
  await run(SHUT_JOURNAL);
  await run('dispatchEvent(new Event("focus"))');
  await stop("A history that won't open", "Close", "TODAY");
  await stop("No result to share", "Close", "SHARE");
  await run("Storage.prototype.setItem = () => { throw new Error() }");
  await visitor.click("Close");
  await run('location.hash = "normal-7"');
  await stop("Not saving");
  await visitor.click("Play on", "MORE");
  await clear();
  await stop("Not erased", "Clear it", "Erase it too…", "No backup…", "Erase it");
}

/** `stop` clicks its buttons, and then has the sheet checked under its name. */
export async function tourOfTroubles(visitor, stop, settings) {
  const run = (script) => visitor.page.evaluate(`{ ${script} }; 0`);
  await run(SERVER);
  await visitor.page.addInitScript(SERVER);
  await hosting(visitor, stop, run);
  await joining(visitor, stop, run);
  await refusals(visitor, stop, run);
  await failures(visitor, stop, run);
  await erasing(visitor, stop, run, settings);
}
