import { SnapshotTaker } from "../../page/engine/snapshot.ts";
import { Narrator } from "../../page/features/reader/narrator.ts";
import { inRoot } from "../../tools/lib/paths.ts";
import { look } from "./observed.ts";
import { stage } from "./scenes.ts";

export const GOLDEN_SPEECH = inRoot("tests/golden/speech.txt");

/** Follows a console as the page does, and collects what is said. */
export function narrate(player) {
  const [narrator, taker, said] = [new Narrator(), new SnapshotTaker(), []];
  let snapshot;
  player.beforeUpdate = () => {
    const next = taker.take(player.memory, look(player), snapshot);
    if (next) said.push(narrator.see((snapshot = next)));
  };
  player.wait(1);
  return {
    narrator,
    screen: snapshot.screen,
    game: snapshot.game,
    heard: () => said.splice(0).filter(Boolean),
  };
}

/** One line: what is said as a scene opens, and then its buttons and its keys. */
export function speechOf(scene) {
  const { narrator, heard } = narrate(stage(scene));
  const { controls = [], keys = [] } = narrator.view ?? {};
  const buttons = [...controls, ...keys].map(({ name }) => `[${name}]`);
  return [`${scene.name}:`, ...heard(), ...buttons].join(" ");
}
