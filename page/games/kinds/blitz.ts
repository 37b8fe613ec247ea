import { Tag } from "../../../build/generated/facts.ts";
import type { Deal } from "../../engine/game.ts";
import { codeOfDay, type Day } from "../days.ts";
import { count } from "../words.ts";
import { basicKind, HOW_TO_SWAP } from "./basic.ts";
import type { Kind } from "./kind.ts";

const MARKS = [700, 1400, 2200];

const basic = basicKind(Tag.Blitz);
const dealOn = (day: Day): Deal => ({ tag: Tag.Blitz, level: 0, deal: codeOfDay(day), variant: 0 });

export const blitz: Kind = {
  ...basic,
  daily: {
    name: basic.name,
    measure: basic.measure,
    dealOn,
    datedOn: dealOn,
    blurb: () => "90 seconds of jewels",
    marks: () => MARKS.map((points) => count(points, "point")),
    marksMet: ({ score }) => MARKS.filter((points) => score >= points).length,
  },
  recording: {
    step: "second",
    rules: () => [`${HOW_TO_SWAP} You have 90 seconds.`],
  },
};
