import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";
import { fromRows, readPuzzles } from "../../tools/assets/puzzle-file.ts";
import { faultsOf } from "../../tools/puzzles/prove.ts";
import { Search } from "../../tools/puzzles/search.ts";
import { loadRules } from "../../tools/rules/rules.ts";

const search = new Search(loadRules());
const puzzle = (par, ...rows) => ({ par, columns: fromRows(rows) });

test("the 60 puzzles are sound, rise from one move to seven or more, and never change", () => {
  const puzzles = readPuzzles();
  const pars = puzzles.map(({ par }) => par);
  assert.deepEqual(faultsOf(puzzles, search), []);
  assert.deepEqual(
    pars,
    pars.toSorted((a, b) => a - b),
  );
  assert.ok(pars.length === 60 && pars[0] === 1 && pars[59] >= 7);
  const boards = JSON.stringify(puzzles.map(({ columns }) => columns));
  assert.equal(
    createHash("sha256").update(boards).digest("hex"),
    "63190425301481b8772ffb6d237dee239636dc12c4e26ac5e577931cef02abd0",
  );
});

test("the check finds a wrong par, no solution, a standing line, and a mirrored, renamed twin", () => {
  const faults = faultsOf(
    [puzzle(2, "112122.."), puzzle(1, "1121...."), puzzle(1, "111....."), puzzle(1, "..335355")],
    search,
  );
  assert.deepEqual(faults, [
    "puzzle 1 says par 2, but takes 1",
    "puzzle 2 can't be solved",
    "puzzle 3 starts with a line standing",
    "puzzle 4 is puzzle 1 again",
  ]);
});

test("a puzzle that is badly drawn gets a clear message", () => {
  assert.throws(() => fromRows(["1.......", ".1......"]), /hangs in the air/);
  assert.throws(() => fromRows(["189"]), /8 digits 1-7 or dots/);
});
