import assert from "node:assert/strict";
import { test } from "node:test";
import { lineOfEntry } from "../../page/games/lines.ts";
import { parseLink, linksIn } from "../../page/games/links.ts";
import { movesFromText, movesToText } from "../../page/games/moves-text.ts";
import { Random } from "../../tools/lib/random.ts";
import { Tag } from "../support/disk.ts";
import { challengeHash, gameHash, senderNamed } from "../support/links.ts";

const BLITZ = { tag: Tag.Blitz, level: 0, deal: 261225, variant: 0 };
const STAGE = { tag: Tag.Quest, level: 23, deal: 4294967295, variant: 0 };
const MOVES = "bAajYqWWTBOOTcOO9RVw";
const ADDRESS = "https://games.example.org/some/longer/folder/swapper/index.html";
const linkOf = (deal, moves, remarks) => ({
  isSide: true,
  deal,
  sent: { games: [{ ...deal, moves, ...remarks }] },
});

/** So many swaps, which come after the pauses that `pauseOf` gives, in half seconds. */
function swaps(count, pauseOf, random = new Random(1)) {
  let ticks = 0;
  return Array.from({ length: count }, (_, at) => {
    const from = [1 + random.below(8), 1 + random.below(8)];
    const [x, y] = random.pick([
      [1, 0],
      [0, 1],
      [-1, 0],
      [0, -1],
    ]);
    ticks = Math.min(179, ticks + pauseOf(at));
    return {
      act: "Swap",
      from,
      to: [from[0] + x, from[1] + y],
      clock: Math.floor(((180 - ticks) * 1000) / 3),
    };
  });
}

test("120 moves make a link of under 400 characters, however they are timed", () => {
  const random = new Random(2);
  for (const pauseOf of [
    () => 0,
    () => 1,
    () => 9,
    () => random.below(4),
    (at) => (at ? 0 : 179),
  ]) {
    const moves = [...swaps(120, pauseOf), { act: "TimeUp", isInMove: true }];
    const text = movesToText(moves);
    assert.deepEqual(movesFromText(BLITZ, text), moves);
    assert.ok((ADDRESS + gameHash(senderNamed("ABC"), { ...BLITZ, moves: text })).length < 400);
  }
});

test("a long link has a hyphen at least every 200 characters, and opens with or without them", () => {
  for (const count of [97, 98, 149, 900]) {
    const moves = movesToText(swaps(count, () => 0));
    const hash = challengeHash(BLITZ, moves, { isPractice: true });
    assert.doesNotMatch(hash, /[^-]{201}|-$/);
    for (const sent of [hash, hash.replace(/(?<=-v1-.*)-/g, "")])
      assert.deepEqual(parseLink(sent), linkOf(BLITZ, moves, { isPractice: true }));
  }
});

test("a link opens whatever a chat or a mail has done round it", () => {
  for (const deal of [BLITZ, STAGE]) {
    const hash = challengeHash(deal, MOVES);
    const [head, body] = [hash.slice(0, -12), hash.slice(-12)];
    for (const sent of [
      ...[".", ")", "?utm_source=x", "%22", " beat that", "abc"].map((end) => hash + end),
      ...["\r\n", "%20", "\n> ", "\u200b", "\u00ad", "-\n"].map((gap) => head + gap + body),
      hash.replaceAll("-", "\u2011"),
      hash.replace(/#\w/, (first) => first.toUpperCase()),
    ]) {
      assert.deepEqual(parseLink(sent), linkOf(deal, MOVES), sent);
      for (const before of ["", `We're #1! Blitz: 5 points ${ADDRESS}`])
        assert.deepEqual(linksIn(before + sent), [linkOf(deal, MOVES)]);
    }
    for (const pasted of [
      ` ${hash.slice(1)}\n`,
      `https://safe.example/?to=${encodeURIComponent(ADDRESS + hash)}&x=1`,
    ])
      assert.deepEqual(linksIn(pasted), [linkOf(deal, MOVES)]);
  }
});

test("a link cut anywhere after its deal says so, and one with any character changed is refused", () => {
  for (const deal of [BLITZ, STAGE]) {
    const hash = challengeHash(deal, MOVES);
    for (let length = hash.indexOf("-v") + 2; length < hash.length; length++) {
      const challenge = parseLink(hash.slice(0, length));
      assert.match(challenge.fault, /cut short/, hash.slice(0, length));
      assert.deepEqual(challenge.deal, deal);
    }
    for (let at = 1; at < hash.length; at++)
      for (const other of "0a9X") {
        const changed = hash.slice(0, at) + other + hash.slice(at + 1);
        if (changed !== hash) assert.equal(parseLink(changed).sent, undefined, changed);
      }
  }
});

test("a link says whether it was practice and which game it answers, and no addition can say so for it", () => {
  const plain = challengeHash(BLITZ, MOVES);
  const link = linkOf(BLITZ, MOVES);
  for (const remarks of [
    { isPractice: true },
    { answers: "9Zz" },
    { isPractice: true, answers: "000" },
  ]) {
    const hash = challengeHash(BLITZ, MOVES, remarks);
    assert.ok(hash.startsWith(plain));
    for (const sent of [
      hash,
      `${hash}).`,
      `${hash.slice(0, -4)}\r\n> ${hash.slice(-4)} 1 more go?`,
    ])
      assert.deepEqual(parseLink(sent), linkOf(BLITZ, MOVES, remarks));
    assert.deepEqual(parseLink(hash.slice(0, -1)), link);
  }
  for (const end of [" 1 more go at it?", " 2nd try today", "3000000", "0000000"])
    assert.deepEqual(parseLink(plain + end), link);
});

test("each fault is named, with the deal where that can be read", () => {
  const hash = challengeHash(BLITZ, MOVES);
  for (const [link, fault, deal] of [
    [hash.replace("ajY", "ajZ"), /altered/, BLITZ],
    [hash.toLowerCase(), /altered|cut short/, BLITZ],
    [hash.replace("-v1", "-v3"), /newer/, BLITZ],
    ["#chess-1-v12-abc", /newer/],
    [hash.padEnd(4001, "a"), /at most 4,000/, BLITZ],
    [hash.padEnd(5_000_000, "%"), /at most 4,000/, BLITZ],
    [hash.replace("blitz", "constructor"), /names no game/],
    [hash.replace("261225", "1000000"), /names no game/],
    ["#quest-41-d1", /names no game/],
    ["#quest-23-d", /cut short/],
  ]) {
    assert.match(parseLink(link).fault, fault);
    assert.deepEqual(parseLink(link).deal, deal);
  }
});

test("plain links are left to the cart, but for those of deals that it can't open", () => {
  for (const hash of [
    "#blitz-7",
    "#quest-3",
    "#blitz-7-via-mail",
    "#quest-3-day",
    "#blitz-7-",
    "#nonsense",
  ])
    assert.equal(parseLink(hash).isSide, false);
  assert.deepEqual(parseLink("#Ladder-7."), {
    isSide: true,
    deal: { tag: Tag.Marathon, level: 0, deal: 7, variant: 1 },
  });
  assert.deepEqual(parseLink("#quest-23-d4294967295"), { isSide: true, deal: STAGE });
});

test("a game too long for a link is shared as its deal", () => {
  const entry = { ...STAGE, outcome: 2, turns: 10, score: 5, moves: "00".repeat(2000) };
  assert.match(
    lineOfEntry(entry, ADDRESS, senderNamed("")),
    /^The Quest, stage 23: ★★☆ \d+ spare moves \S+#quest-23-d4294967295$/,
  );
});
