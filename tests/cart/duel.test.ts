import assert from "node:assert/strict";
import { test } from "node:test";
import { Button, NETPLAY } from "../../tools/console/console.ts";
import { movesOf } from "../../tools/lib/grid.ts";
import { Random } from "../../tools/lib/random.ts";
import { Opponent } from "../support/places.ts";
import { padRoute, Player } from "../support/player.ts";
import { assertShows, showsDialog } from "../support/reading.ts";
import {
  assertSaved,
  BOTTOM_MOVE,
  cursorOf,
  newGame,
  onTwoMoves,
  TOP_MOVE,
} from "../support/situations.ts";

const { X, Z, Right } = Button;

test("a whole duel against the computer by pointer, and a rematch that the computer starts", () => {
  const player = newGame("Duel", 12).choose("CPU, HARD").ready();
  while (player.hasSaved("Duel")) {
    const { turns, moves } = player.saved("Duel");
    if (turns % 2 === 0) player.ready().dragMove(movesOf(player.grid("Duel"))[0]);
    player.until(() => !player.hasSaved("Duel") || player.saved("Duel").moves > moves);
    player.settle("Duel");
  }
  player.until(() => showsDialog(player));
  assertShows(player, "THE CPU WINS", "REMATCH");
  assertShows(player.ready().press(X).waitForWrite(), "THE CPU'S TURN");
  assertSaved(player, "Duel", { option: Opponent.Hard + 8, turns: 0 });
});

test("the computer walks its cursor to its move, and the person can't interfere", () => {
  const player = onTwoMoves({ option: Opponent.Hard, turns: 1 }, "Duel").reboot().wait(1);
  const path = [cursorOf(player)];
  while (player.saved("Duel").moves === 0) path.push(cursorOf(player.press(Right, X)));
  const steps = path
    .slice(1)
    .map(([x, y], at) => Math.abs(x - path[at][0]) + Math.abs(y - path[at][1]));
  assert.ok(Math.max(...steps) === 1 && steps.filter(Boolean).length >= 4, path.join(" "));
  player.settle("Duel");
  assertSaved(player, "Duel", { score: 100 });
});

test("friends share a pad, and what one enters late is not played for the other", () => {
  const player = onTwoMoves({ option: Opponent.SamePad }, "Duel");
  assertShows(player, "PLAYER 1'S TURN", "100", "15");
  player.dragMove(TOP_MOVE).dragMove(BOTTOM_MOVE).still();
  assertSaved(player, "Duel", { moves: 1, turns: 1 });
  assertShows(player, "PLAYER 2'S TURN", "102", "14");
  assertSaved(player.padMove(BOTTOM_MOVE[1], BOTTOM_MOVE), "Duel", { moves: 2 });
});

test("with two pads, each works only in its own turn, and either can save", () => {
  const player = onTwoMoves({ option: Opponent.SecondPad, turns: 1 }, "Duel");
  assertSaved(player.padMove([3, 3], TOP_MOVE, 0), "Duel", { moves: 0 });
  assertSaved(player.padMove([3, 3], TOP_MOVE, 1).still(), "Duel", { rival: 2, turns: 2 });
  assertShows(player.hold(Z, 40, 1), "CONTINUE");
});

test("netplay: with rollbacks, host and guest stay identical, and the guest writes nothing", () => {
  const host = newGame("Duel", 12).choose("FRIEND, PAD 2 / NET").ready();
  host.memory[NETPLAY] = 4;
  const guest = new Player({ memory: host.memory.slice() });
  guest.memory[NETPLAY] = 4 | 1;
  const random = new Random(1);
  const withoutIndex = ({ memory }) => Buffer.from(memory).fill(0, NETPLAY, NETPLAY + 1);
  const frame = (pads) => {
    for (const peer of [host, guest]) {
      // Now and then a peer runs ahead on a wrong guess at the pads, and is rolled back.
      if (random.below(6) === 0) {
        const { disk } = peer;
        const before = peer.memory.slice();
        peer.pads = [random.below(256) & 0xf3, random.below(256) & 0xf3];
        peer.wait(1 + random.below(8)).memory.set(before);
        peer.disk = disk;
      }
      peer.pads = pads;
      peer.wait(1);
    }
    assert.ok(withoutIndex(host).equals(withoutIndex(guest)));
  };
  let cursor = [3, 3];
  while (host.hasSaved("Duel")) {
    const side = host.saved("Duel").turns % 2;
    const move = random.pick(movesOf(host.grid("Duel")));
    for (const button of padRoute(cursor, move)) {
      frame(side === 0 ? [button, 0] : [0, button]);
      frame([0, 0]);
    }
    cursor = move[1];
    for (const { disk } = host; host.disk === disk;) frame([0, 0]);
    for (let frames = 0; frames < 20; frames++) frame([0, 0]);
  }
  assertShows(guest, "REMATCH");
  assert.equal(guest.diskWrites, 0);
});
