import type { VNode } from "preact";
import { charactersOf } from "../games/names.ts";

const IN_THE_CARTS_FONTS = /^[a-z\d .,:!?'+/()-]*$/i;
/** So much of a long name stays where a style hides the rest. */
const SHORT = 6;

/** It can't turn the text round it, and no translator changes it. It is all in one face. */
export function Name({ name }: { name: string }): VNode {
  const characters = charactersOf(name);
  const shown = characters.length > SHORT + 2 ? SHORT : Infinity;
  return (
    <bdi translate={false} class={IN_THE_CARTS_FONTS.test(name) ? undefined : "plain"}>
      {characters.slice(0, shown).join("")}
      {shown === SHORT && <i>{characters.slice(shown).join("")}</i>}
    </bdi>
  );
}
