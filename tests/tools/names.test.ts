import assert from "node:assert/strict";
import { test } from "node:test";
import { combinedFriend, combinedMe, namesOf, newName } from "../../page/games/friends.ts";
import { tidyName } from "../../page/games/names.ts";
import { NAMES, senderNamed } from "../support/links.ts";

test("a name of any script is kept as it is, up to 16 characters with their accents", () => {
  for (const name of NAMES) assert.equal(tidyName(name), name);
  for (const character of ["a", "界", "🦊", "कि", "ที่"]) {
    assert.equal(tidyName(character.repeat(16)), character.repeat(16));
    assert.equal(tidyName(character.repeat(17)), undefined);
  }
});

test("control and direction characters are dropped, and so is whatever else shows nothing", () => {
  for (const [typed, name] of [
    ["\u202eAnn\u202c", "Ann"],
    ["\u2066A\u200fn\u061cn\u2069\0\x1b\x85", "Ann"],
    ["  Ann\r\n\tLee\u2028", "Ann Lee"],
    ["\u3164\u200b\ufeff\u200d", ""],
    ["Zoe\u0308\ud83e", "Zoë"],
    [`x${"\u0334".repeat(99)}`, "x\u0334\u0334\u0334"],
  ])
    assert.equal(tidyName(typed), name);
});

test("friends who would look alike, or like the player, are told apart by their marks", () => {
  const friends = [
    senderNamed("Sam", "abc00000"),
    senderNamed("SAM", "xyz00000"),
    senderNamed("you", "12300000"),
    senderNamed("", "45600000"),
    { ...senderNamed("Sam", "78900000"), nickname: { name: "Dad", namedAt: 1 } },
  ];
  assert.deepEqual(
    [...namesOf(friends).values()],
    ["Sam (ABC)", "SAM (XYZ)", "you (123)", "A friend (456)", "Dad"],
  );
});

test("the latest name and the oldest mark stand, in either order and whatever the clock says", () => {
  const first = { mark: "aaaaaaaa", ...newName("Ann", 9_500) };
  const second = { ...first, ...newName("Annie", 2_000, first) };
  const renamed = { ...first, nickname: { name: "Mum", namedAt: 5 } };
  const phone = { ...first, mark: "pppppppp", since: 1, otherMarks: [] };
  const laptop = { ...second, mark: "llllllll", since: 2, otherMarks: ["oooooooo"] };
  for (const inOrder of [(pair) => pair, (pair) => pair.reverse()]) {
    assert.deepEqual(combinedFriend(...inOrder([renamed, second])), { ...renamed, ...second });
    assert.deepEqual(combinedMe(...inOrder([phone, laptop])), {
      ...second,
      mark: "pppppppp",
      since: 1,
      otherMarks: ["llllllll", "oooooooo"],
    });
  }
});
