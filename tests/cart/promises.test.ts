// The two promises, against games that earlier releases played. Never record these again.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Button } from "../../tools/console/console.ts";
import { Player } from "../support/player.ts";
import { hasClock } from "../support/records.ts";
import { noteGame, playNotedTurn, RELEASED_GAMES, standingOf } from "../support/released.ts";

const games = Object.entries(RELEASED_GAMES).flatMap(([release, path]) =>
  JSON.parse(readFileSync(path, "utf8")).map((game) => ({ release, ...game })),
);
const standing = (disk, mode) => standingOf(Buffer.from(disk, "base64"), mode);

for (const { release, mode, code, scores, steps } of games) {
  test(`${mode} ${code} is dealt and scored as by ${release}`, () => {
    const now = noteGame(mode, code);
    const standings = (notes) => notes.map(({ after }) => standing(after, mode));
    assert.deepEqual(now.scores, scores);
    assert.deepEqual(standings(now.steps), standings(steps));
  });

  test(`${mode} ${code} opens from each disk of ${release}, and plays on alike`, () => {
    for (const { turn, before, after } of steps) {
      const player = new Player({ disk: Buffer.from(before, "base64") });
      if (hasClock(mode)) player.press(Button.X);
      playNotedTurn(player.ready(), mode, code, turn);
      assert.deepEqual(standingOf(player.disk, mode), standing(after, mode), `turn ${turn}`);
    }
  });
}
