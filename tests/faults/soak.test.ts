import { test } from "node:test";
import { loadCart } from "../support/player.ts";
import { sized, soak } from "./support.ts";

const FRAMES = sized(100_000, 10_000_000);

test(`${FRAMES} frames of random input: no trap, no hang, and every rest is sound`, () =>
  soak(loadCart(), FRAMES));
