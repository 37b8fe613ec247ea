// The two promises, against games that the first release played. Never record these again.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Button } from "../../tools/console/console.ts";
import { Player } from "../support/player.ts";
import { hasClock } from "../support/records.ts";
import { noteGame, playNotedTurn, RELEASED_GAMES, standingOf } from "../support/released.ts";

const games = JSON.parse(readFileSync(RELEASED_GAMES, "utf8"));
const standing = (disk, mode) => standingOf(Buffer.from(disk, "base64"), mode);

for (const { mode, code, scores, steps } of games) {
  test(`${mode} ${code} is dealt and scored as it was released`, () => {
    const now = noteGame(mode, code);
    const standings = (notes) => notes.map(({ after }) => standing(after, mode));
    assert.deepEqual(now.scores, scores);
    assert.deepEqual(standings(now.steps), standings(steps));
  });

  test(`${mode} ${code} opens from each released disk, and plays on alike`, () => {
    for (const { turn, before, after } of steps) {
      const player = new Player({ disk: Buffer.from(before, "base64") });
      if (hasClock(mode)) player.press(Button.X);
      playNotedTurn(player.ready(), mode, code, turn);
      assert.deepEqual(standingOf(player.disk, mode), standing(after, mode), `turn ${turn}`);
    }
  });
}
