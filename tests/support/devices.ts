// A browser's saves, on the headless console: it plays, and restores another's, by the page's own code.

import { SideGame } from "../../page/session/side-game.ts";
import { merged } from "../../page/storage/merge.ts";
import { Recorder } from "../../page/storage/recorder.ts";
import { ownGames, sideGames } from "../../page/storage/under-way.ts";
import { Button } from "../../tools/console/console.ts";
import { toDisk } from "./disk.ts";
import { newDatabase } from "./journal.ts";
import { look } from "./observed.ts";
import { hasWelcome, settingsSection } from "./records.ts";
import { atHome } from "./situations.ts";
import { playTurn } from "./turns.ts";
import { Typist } from "./typist.ts";

const HOME = atHome();

export class Device {
  saved = { disk: toDisk([settingsSection()]), ownGames: [], sideGames: [] };

  static async make() {
    return Object.assign(new Device(), { database: await newDatabase() });
  }

  async entries() {
    return (await this.database.find("id")).map(({ entry }) => entry);
  }

  /** `act` is given a cart on this device's disk, and a list for the games that end. */
  async use(act) {
    const ended = [];
    ownGames.keepOnly(this.saved.ownGames);
    sideGames.keepOnly(this.saved.sideGames);
    const player = new Typist({ disk: this.saved.disk });
    const disk = act(player, ended) ?? this.saved.disk;
    this.saved = { disk, ownGames: ownGames.all(), sideGames: sideGames.all() };
    await this.database.fileEntries(ended);
  }

  /** Goes on with the mode's saved game, or else starts the one with that number. */
  playOwn(mode, number, turns, random, ends = false) {
    return this.use((player, ended) => {
      const recorder = new Recorder(ownGames, (entry) => ended.push(entry));
      player.beforeUpdate = () =>
        recorder.hear(look(player).foresee(player.memory, player.disk), look(player));
      const isNew = !player.hasSaved(mode);
      const code = isNew ? number : player.saved(mode).code;
      player.wait(5).order(mode, code).wait(60);
      if (isNew && hasWelcome(mode)) player.press(Button.X);
      player.ready();
      for (let turn = 0; turn < turns && player.hasSaved(mode); turn++)
        playTurn(player, mode, random);
      if (ends && player.hasSaved(mode)) player.endGame().waitForDialog();
      return player.disk;
    });
  }

  playStage(deal, turns, random, ends = false) {
    return this.use((player, ended) => {
      const saves = { newest: this.saved.disk, report: () => undefined };
      const journal = { add: (entry) => ended.push(entry) };
      const game = new SideGame(deal, saves, journal, () => undefined);
      player.disk = game.beforeFrame({
        memory: player.memory,
        observer: look(player),
        isFirst: true,
      });
      player.beforeUpdate = () =>
        game.afterFrame(look(player).foresee(player.memory, player.disk), look(player));
      if (look(player.wait(60)).screen === "Dialog") player.press(Button.X);
      player.ready();
      for (let turn = 0; turn < turns && ended.length === 0; turn++)
        playTurn(player, "Quest", random);
      game.keep(player.disk);
      if (ends && ended.length === 0) new Recorder(sideGames, journal.add).giveUp(deal, look(HOME));
    });
  }

  /** `takesTheirs` answers each clash. Returns the clashes. */
  async restore(other, takesTheirs = () => false) {
    await this.database.fileEntries(await other.entries());
    const merge = { reader: look(HOME), finishes: await this.entries(), answers: {} };
    const { clashes } = merged(this.saved, other.saved, merge);
    for (const clash of clashes) merge.answers[clash.slot] = takesTheirs(clash);
    const { disk, ownGames, sideGames } = merged(this.saved, other.saved, merge);
    this.saved = { disk, ownGames, sideGames };
    return clashes;
  }
}
