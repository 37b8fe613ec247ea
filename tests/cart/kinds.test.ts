import assert from "node:assert/strict";
import { test } from "node:test";
import { dealNumbered, dealText, parseDeal, titleOf } from "../../page/games/deals.ts";
import { categoryOf } from "../../page/games/entry.ts";
import { ladder } from "../../page/games/kinds/ladder.ts";
import { puzzles } from "../../page/games/kinds/puzzles.ts";
import { kindOf, KINDS } from "../../page/games/kinds/table.ts";
import { parseLink } from "../../page/games/links.ts";
import { playBack } from "../../page/games/playback.ts";
import { resultInWords } from "../../page/games/results.ts";
import { readPuzzles } from "../../tools/assets/puzzle-file.ts";
import { assetLines } from "../../tools/lib/asset-files.ts";
import { challengeHash } from "../support/links.ts";
import { look } from "../support/observed.ts";
import { solutionOf } from "../support/puzzles.ts";
import { deal, SideGame, watching } from "../support/side-games.ts";
import { atHome } from "../support/situations.ts";

test("every kind has a name of its own, and its deals come back from their text", () => {
  for (const kind of KINDS) {
    const dealt = dealNumbered(kind, 12, 4294967295);
    const parsed = parseDeal(dealText(dealt));
    assert.deepEqual([kindOf(dealt), parsed.kind], [kind, kind]);
    assert.deepEqual(dealNumbered(parsed.kind, parsed.number, parsed.seed), dealt);
  }
});

test("a kind that is added to the table is linked to, named and worded with no other change", (context) => {
  const sprint = { ...ladder, name: "Sprint", variant: 2, resultInWords: () => "fast" };
  KINDS.push(sprint);
  context.after(() => KINDS.pop());
  const dealt = dealNumbered(sprint, 7);
  const hash = challengeHash(dealt, "00");
  assert.match(hash, /^#sprint-7-v1-/);
  assert.deepEqual(parseLink(hash), {
    isSide: true,
    deal: dealt,
    sent: { games: [{ ...dealt, moves: "00" }] },
  });
  assert.deepEqual(
    [titleOf(dealt), categoryOf(dealt).name, resultInWords(dealt)],
    ["Scramble Sprint, code 7", "Sprint", "fast"],
  );
});

/** The cart has the puzzles one after another, each starting with its size. */
function putInPlaceOfFirst(number, memory) {
  const packed = JSON.parse(/\[.*]/.exec(assetLines("build/generated/puzzles.ts").join())[0]);
  const [second, wanted] = [2, number].map((each) =>
    readPuzzles()
      .slice(1, each)
      .reduce((at) => at + packed[at], 0),
  );
  const first = Buffer.from(memory).indexOf(Buffer.from(packed.slice(0, second)));
  if (first >= 0) memory.set(packed.slice(wanted, wanted + packed[wanted]), first);
}

test("a kind prepares the cart wherever its game is dealt, resumed, played back or watched", (context) => {
  puzzles.prepare = (_, memory) => putInPlaceOfFirst(12, memory);
  context.after(() => delete puzzles.prepare);
  const game = new SideGame(deal.Puzzles(1));
  for (const move of solutionOf(12)) {
    game.reload();
    game.player.wait(200).dragMove(move).wait(300);
  }
  const { entry } = game;
  assert.equal(resultInWords(entry), "solved in 2 moves");
  const { player, seen } = watching(entry, playBack(look(atHome()), entry, entry.moves).moves);
  player.wait(1000);
  assert.deepEqual([seen().isOver, seen().outcome], [true, 3]);
  delete puzzles.prepare;
  assert.match(playBack(look(atHome()), entry, entry.moves), /rules don't allow/);
});
