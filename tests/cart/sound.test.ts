import assert from "node:assert/strict";
import { test } from "node:test";
import { readSongs } from "../../tools/assets/music.ts";
import { Button } from "../../tools/console/console.ts";
import { movesOf } from "../../tools/lib/grid.ts";
import { during, level, peak, pitch, render } from "../support/audio.ts";
import { restingCells } from "../support/disks.ts";
import { KEYS } from "../support/places.ts";
import { atHome, inGame, newGame, onTwoMoves, TOP_MOVE } from "../support/situations.ts";

const { X, Z, Down } = Button;
const [MELODY, EFFECTS, TRIANGLE] = [0, 1, 2];
const isMusic = ({ channel }) => channel === MELODY || channel === TRIANGLE;
const on = (tones, channel) => tones.filter((tone) => tone.channel === channel);

function heard(player, act) {
  player.tones = [];
  act(player);
  return player.tones;
}

const effectsOf = (player, act) => heard(player, act).filter((tone) => !isMusic(tone));
const musicOf = (player, act) => heard(player, act).filter(isMusic);

const STARTS = {
  CALM: () => atHome().choose("SETTINGS"),
  DRIVING: () => inGame("Blitz", { frames: 5400, cells: restingCells(5, 10) }).press(X),
};

for (const { name, quaverFrames, rhythm, bars } of readSongs()) {
  const length = bars.length * 8 * quaverFrames;
  const player = STARTS[name]().wait(length + 200);
  const tones = player.tones.filter(isMusic);
  const [melody, low] = [MELODY, TRIANGLE].map((channel) =>
    render(on(tones, channel), tones[0].frame, length + 60),
  );

  test(`${name}, as rendered, has every note in tune and on its frame, for 45 seconds or more`, () => {
    assert.ok(length >= 45 * 60);
    bars.forEach((bar, index) => {
      bar.melody.forEach((note, place) => {
        const frame = (index * 8 + place) * quaverFrames;
        const where = `bar ${index + 1}, quaver ${place + 1}`;
        const lowPitch = (from, frames) => pitch(during(low, frame + from, frames));
        if (note)
          assert.ok(Math.abs(pitch(during(melody, frame, quaverFrames)) - note) < 0.05, where);
        if (/\d/.test(rhythm[place])) {
          assert.ok(
            Math.abs(lowPitch(0, quaverFrames) - bar.bass - Number(rhythm[place])) < 0.05,
            where,
          );
          assert.equal(
            level(during(low, frame - 2, 2)) === 0,
            rhythm.at(place - 1) !== "." && !/\d/.test(rhythm.at(place - 1)),
            where,
          );
        } else if (rhythm[place] !== ".") assert.ok(lowPitch(0, 2) > lowPitch(2, 3) + 2, where);
      });
    });
  });

  test(`${name} repeats no sooner than its end, and stays under the effects`, () => {
    const score = bars.map(({ melody, bass }) => `${melody}/${bass}`);
    for (let shift = 1; shift <= score.length / 2; shift++)
      assert.notDeepEqual(score.slice(shift), score.slice(0, -shift));
    assert.ok(Math.abs(pitch(during(melody, length, quaverFrames)) - bars[0].melody[0]) < 0.05);
    const effects = effectsOf(onTwoMoves(), (each) => each.dragMove(TOP_MOVE).still());
    const chime = level(during(render(effects, on(effects, EFFECTS).at(-3).frame, 8), 0, 8));
    const whole = render(tones, tones[0].frame, length);
    assert.ok(
      level(whole) > chime / 4 && level(whole) < chime && peak(whole) < 0.2,
      `${level(whole)} against ${chime}`,
    );
  });
}

test("music waits for the first press, hurries when time is low, and can be turned off", () => {
  const player = atHome().wait(300);
  assert.deepEqual(player.tones, []);
  assert.ok(musicOf(player, (each) => each.press(Down).wait(300)).length > 10);
  const timed = (meter, settings) =>
    musicOf(onTwoMoves({ meter }, "Timed", settings), (each) => each.press(X).wait(240));
  assert.ok(timed(7000).length > 1.4 * timed(30000).length && timed(30000).length > 20);
  assert.deepEqual(timed(30000, { musicOff: 1 }), []);
});

test("effects never cut the music", () => {
  const music = (act) =>
    musicOf(newGame("Normal", 3), (player) => act(player).wait(900 - player.frame));
  const move = (player) => player.dragMove(movesOf(player.grid("Normal"))[0]).still();
  assert.deepEqual(
    music((player) => move(move(move(player.press(Z, Down))))),
    music((player) => player),
  );
});

test("every action has a sound, unless sound is off", () => {
  const acts = [
    (p) => p.press(Down),
    (p) => p.press(X),
    (p) => p.press(Z),
    (p) => p.dragMove(TOP_MOVE),
    (p) => p.click(KEYS.clear),
  ];
  for (const act of acts) {
    assert.ok(effectsOf(onTwoMoves(), act).length > 0, `${act}`);
    assert.deepEqual(effectsOf(onTwoMoves({}, "Normal", { soundOff: 1 }), act), []);
  }
});

test("a chain climbs in pitch", () => {
  const player = newGame("Normal", 3);
  let notes;
  while (player.saved("Normal").chain === 0) {
    notes = on(
      heard(player, () => player.dragMove(movesOf(player.grid("Normal"))[0]).still()),
      EFFECTS,
    );
  }
  assert.ok(notes.at(-1).note > notes.at(-4).note);
});
