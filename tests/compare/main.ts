// Plays long seeded runs on another cart and on ours, with the same input, and stops at the first
// frame on which a player could tell them apart. For changes that are meant to change nothing.

import { resolve } from "node:path";
import { buildCart } from "../../tools/build/compile.ts";
import { Console } from "../../tools/console/console.ts";
import { Problem, runCommand } from "../../tools/lib/command.ts";
import { Random } from "../../tools/lib/random.ts";
import { buildRules } from "../../tools/rules/rules.ts";
import { toDisk } from "../support/disk.ts";
import { episode, mash } from "../support/episodes.ts";
import { loadCart, Player } from "../support/player.ts";
import { MODES, settingsSection } from "../support/records.ts";
import { SCENES, stage } from "../support/scenes.ts";
import { playTurn, startGame } from "../support/turns.ts";

const EPISODES = 160;
const EPISODE_FRAMES = 2500;
const GAMES_PER_MODE = 4;
const MAX_TURNS = 250;

const SIGNS = {
  screen: (console) => console.framebuffer,
  palette: (console) => console.palette.join(),
  disk: (console) => console.disk,
  sound: (console) => JSON.stringify(console.tones),
};

let frames = 0;

/** Options for a player on the other cart, whom a console with our cart follows frame by frame. */
function shadowed(cart, name, brokenDisk = false) {
  let ours;
  const watch = (theirs) => {
    if (theirs.frame === 0) {
      ours = new Console(loadCart(), { disk: theirs.disk, brokenDisk });
      return;
    }
    ours.pads = theirs.pads;
    ours.mouse = theirs.mouse;
    ours.step();
    frames++;
    for (const [sign, read] of Object.entries(SIGNS)) {
      if (Buffer.from(read(ours)).equals(Buffer.from(read(theirs)))) continue;
      throw new Problem(`${name}, frame ${theirs.frame}: the ${sign} differs`);
    }
    ours.tones = [];
    theirs.tones = [];
  };
  return { cart, watch };
}

/** A game played properly, then at random, and then again after a restart. */
function compareGame(cart, mode, seed) {
  const name = `${mode}, game ${seed}`;
  const disk = toDisk([settingsSection()]);
  const player = startGame(new Player({ disk, ...shadowed(cart, name) }), mode, seed * 15);
  const random = new Random(seed);
  for (let turn = 0; turn < MAX_TURNS && player.hasSaved(mode); turn++) {
    playTurn(player, mode, random);
  }
  mash(player, seed, EPISODE_FRAMES);
  const restarted = new Player({ disk: player.disk, ...shadowed(cart, `${name}, restarted`) });
  mash(restarted, seed, EPISODE_FRAMES);
}

await runCommand("compare", async () => {
  if (!process.argv[2]) throw new Problem("name the other cart: npm run compare -- old.wasm");
  const cart = loadCart(resolve(process.env.INIT_CWD ?? ".", process.argv[2]));
  await buildCart();
  await buildRules();
  for (const scene of SCENES) {
    mash(stage(scene, {}, shadowed(cart, scene.name, scene.brokenDisk)), 1, 300);
  }
  for (const mode of MODES) {
    for (let seed = 1; seed <= GAMES_PER_MODE; seed++) compareGame(cart, mode, seed);
  }
  for (let seed = 1; seed <= EPISODES; seed++) {
    mash(episode(seed, shadowed(cart, `episode ${seed}`)), seed, EPISODE_FRAMES);
  }
  console.log(`The same screens, disks and tones on all ${frames.toLocaleString("en")} frames.`);
});
