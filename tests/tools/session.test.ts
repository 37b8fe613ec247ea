// The changes of the page's session, which need neither cart nor browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import { nextState, refusalOf } from "../../page/session/state.ts";

const [deal, other, viewer] = [{ deal: 1 }, { deal: 2 }, {}];
const own = { name: "own" };
const side = { name: "side", deal };
const watching = { name: "watching", viewer };
const online = { name: "online" };
const OFFLINE = [own, side, watching];

const after = (state, ...requests) =>
  requests.reduce(
    (now, request) => nextState(now, request.type ? request : { type: request }),
    state,
  );

function assertStays(state, type, refusal) {
  assert.equal(after(state, type), state, `${type} in ${state.name}`);
  assert.equal(refusalOf(state, type), refusal, `${type} in ${state.name}`);
}

test("offline, any game can take the place of any other, and nothing of the last one is left", () => {
  for (const state of OFFLINE) {
    const order = { deal: other };
    assert.deepEqual(after(state, { type: "playOwn", order }), { name: "own", order });
    assert.deepEqual(after(state, { type: "playOwn", order }, "playOwn"), own);
    assert.deepEqual(after(state, { type: "playSide", deal: other }), { ...side, deal: other });
    assert.deepEqual(after(state, { type: "watch", viewer }), watching);
  }
});

test("online, no other game is put in the cart until netplay is left", () => {
  for (const type of ["playOwn", "playSide", "watch"]) assertStays(online, type, "notOnline");
  for (const type of ["host", "join", "useSaveState"]) assertStays(online, type);
  assert.deepEqual(after(online, "goOffline"), own);
});

test("save states and hosting are for the player's own disk alone", () => {
  for (const state of [side, watching])
    for (const type of ["useSaveState", "host"]) assertStays(state, type, "notInSideGame");
  assertStays(own, "useSaveState");
  assert.deepEqual(after(own, "host"), online);
});

test("an invitation is followed whatever was on screen", () => {
  for (const state of OFFLINE) assert.deepEqual(after(state, "join"), online);
});

test("ending what is not going on changes nothing, so a sheet that closes late ends no game", () => {
  for (const state of [own, side, online]) assertStays(state, "stopWatching");
  for (const state of OFFLINE) assertStays(state, "goOffline");
  assert.deepEqual(after(watching, "stopWatching"), own);
  assert.deepEqual(after(watching, { type: "playSide", deal }, "stopWatching"), side);
});
