// A file of its own, so that it runs beside the soak of the release build.

import { test } from "node:test";
import { checkedCart } from "../support/situations.ts";
import { sized, soak } from "./support.ts";

const FRAMES = sized(100_000, 10_000_000);

test(`${FRAMES} frames of random input, with assertions and bounds checks`, () =>
  soak(checkedCart(), FRAMES));
