import { Tag } from "../../../build/generated/facts.ts";
import { codeOfDay } from "../days.ts";
import { basicKind, HOW_TO_SWAP } from "./basic.ts";
import type { Kind } from "./kind.ts";

const basic = basicKind(Tag.Blitz);

export const blitz: Kind = {
  ...basic,
  daily: {
    name: basic.name,
    measure: basic.measure,
    dealOn: (day) => ({ tag: Tag.Blitz, level: 0, deal: codeOfDay(day), variant: 0 }),
    blurb: () => "90 seconds of jewels",
  },
  recording: {
    step: "second",
    keepsHints: false,
    rules: () => [`${HOW_TO_SWAP} You have 90 seconds.`],
  },
};
