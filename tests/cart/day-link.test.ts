// Challenge links of version 2, with games that were played on the cart.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gamesOn } from "../../page/games/daily.ts";
import { dealOf } from "../../page/games/deals.ts";
import { linesOfDay } from "../../page/games/lines.ts";
import { writeLink } from "../../page/games/link-2.ts";
import { linksIn, parseLink } from "../../page/games/links.ts";
import { hintsIn, toDigits } from "../../page/games/move-numbers.ts";
import { movesToText } from "../../page/games/moves-text.ts";
import { playBack } from "../../page/games/playback.ts";
import { checkOf } from "../../page/games/sent.ts";
import { inRoot } from "../../tools/lib/paths.ts";
import { Random } from "../../tools/lib/random.ts";
import { dayHash, gameHash, NAMES, playDay, senderNamed } from "../support/links.ts";
import { look } from "../support/observed.ts";
import { solutionOn } from "../support/puzzles.ts";
import { playSideGame } from "../support/side-games.ts";
import { atHome } from "../support/situations.ts";

const DAY = "2027-01-21";
const ADDRESS = "https://games.example.org/some/longer/folder/swapper/index.html";
const GAMES = playDay(DAY, 1);
const ANN = senderNamed("Ann");
const HASH = dayHash(ANN, GAMES);
const rules = look(atHome());
const sentOf = (sender, games) => ({
  sender,
  day: DAY,
  isWholeDay: true,
  games: games.map((game) => ({ ...dealOf(game), moves: game.moves })),
});
const WHOLE = { isSide: true, sent: sentOf(ANN, GAMES) };

test("a day's link holds every move and hint, and a name of any script", () => {
  assert.ok(GAMES.filter(({ moves }) => hintsIn(moves) > 0).length > 1);
  for (const name of NAMES) {
    const hash = dayHash(senderNamed(name), GAMES);
    assert.match(hash, /^#day-270121-v2(-[\dA-Za-z]{1,200})+$/);
    assert.deepEqual(parseLink(hash).sent, sentOf(senderNamed(name), GAMES));
  }
  const remarks = { isPractice: true, isLate: true, answers: "9Zz" };
  assert.deepEqual(parseLink(gameHash(ANN, { ...GAMES[1], ...remarks })).sent.games, [
    { ...WHOLE.sent.games[1], ...remarks },
  ]);
});

test("a day's link, with its address and the longest name, is under 600 characters", (context) => {
  for (const [at, day] of ["2027-01-04", "2027-02-12", "2027-03-20", "2027-04-25"].entries()) {
    const [puzzle, ...others] = gamesOn(day).map(({ deal }) => deal);
    // Each of its moves is made, undone and made again.
    const solving = solutionOn(day).flatMap(([from, to]) => [
      { act: "Swap", from, to },
      { act: "Undo" },
      { act: "Swap", from, to },
    ]);
    const games = [
      { ...puzzle, day, moves: movesToText(solving) },
      ...others.map((deal) => playSideGame(deal, at + 1).entry),
    ];
    const link = ADDRESS + dayHash(senderNamed("Anna-Lena Müller"), games);
    context.diagnostic(`${day}: ${link.length}`);
    assert.ok(link.length < 600, `${day}: ${link.length}`);
  }
});

test("a day's lines have its date, stars, figures and streak, and one link, and nothing of a name", () => {
  const lines = linesOfDay(DAY, GAMES, ADDRESS, senderNamed("@all #blitz-7"), 12);
  assert.deepEqual(lines.split("\n").slice(0, -1), [
    "Swapper, Thu 21 Jan: 5 of 12 ★",
    "★★☆ Puzzle: solved in 5 moves, 8 tried, 1 hint",
    "☆☆☆ Stage: not won, 330 points, 2 hints",
    "★☆☆ Ladder: ●●◐●○○● 48 of 70, 1 hint",
    "★★☆ Blitz: 1,940 points, 12 hints",
    "12-day streak",
  ]);
  assert.deepEqual(
    linksIn(lines).map(({ sent }) => sent.sender.name),
    ["@all #blitz-7"],
  );
});

test("a game that is too long for a link, or has no moves, is in the lines alone", () => {
  const games = [
    { ...GAMES[0], moves: "00".repeat(1900) },
    { ...GAMES[1], moves: undefined },
    ...GAMES.slice(2),
  ];
  const lines = linesOfDay(DAY, games, "", ANN);
  assert.match(lines, /Puzzle.*Stage/s);
  assert.deepEqual(linksIn(lines)[0].sent, sentOf(ANN, GAMES.slice(2)));
});

test("it opens as chats and mail pass it on", () => {
  const url = ADDRESS + HASH;
  const wrapped = (width, gap) => url.match(new RegExp(`.{1,${width}}`, "g")).join(gap);
  const checked = (link) =>
    `https://safe.example/?url=${encodeURIComponent(link)}&data=05%7C02&reserved=0`;
  for (const text of [
    ...[
      ".",
      ")",
      "?utm_source=x&fbclid=IwAR0",
      "%22",
      "abc",
      " beat that 💪",
      "\nSent from my phone",
    ].map((end) => url + end),
    ...Array.from({ length: 20 }, (_, more) => wrapped(60 + more, "\r\n> > ")),
    wrapped(75, "=\r\n"),
    wrapped(30, "\u200b"),
    wrapped(80, " "),
    url.replaceAll("-", "\u2011"),
    url.replace("#d", "#D"),
    `[21/01/2027, 09:14] Ann: we're #1 in the #top-10!\n${url}`,
    `[Play](${url})`,
    `<${url}|Swapper>`,
    `${url} <${url}>`,
    `<a href="${url}">${url}</a>`,
    checked(url),
    checked(checked(url)),
    HASH.slice(1),
  ])
    assert.deepEqual(linksIn(text), [WHOLE], text);
});

test("cut anywhere it says so, also where a chat goes on after it", () => {
  for (let length = "#day-2".length; length < HASH.length; length++)
    for (const rest of ["", `… and then ${"some words ".repeat(60)}`])
      assert.match(parseLink(HASH.slice(0, length) + rest).fault, /cut short/, `${length}${rest}`);
});

test("a newer link says so, and so does one that no page would write", () => {
  assert.match(parseLink(HASH.replace("-v2-", "-v3-")).fault, /newer version/);
  const [puzzle, stage] = GAMES;
  for (const sent of [
    sentOf(senderNamed("a".repeat(17)), GAMES),
    sentOf(ANN, [puzzle, puzzle]),
    sentOf(ANN, [{ ...stage, level: 41 }]),
    sentOf(ANN, [{ ...puzzle, deal: 270122 }]),
    sentOf(ANN, [{ ...stage, tag: 16, level: 0, deal: 7 }]),
    { ...sentOf(ANN, []), games: [{ ...stage, isPractice: true }] },
    sentOf(ANN, []),
  ])
    assert.match(parseLink(writeLink(sent)).fault, /damaged/, JSON.stringify(sent));
  assert.equal(parseLink(dayHash(senderNamed("\u202eAnn\n"), GAMES)).sent.sender.name, "Ann");
});

test("no random change makes the parser throw, or gives it another day; nor does any that has a right check", () => {
  const random = new Random(31);
  const pick = (text) => random.pick([...text]);
  const change = (text, letters) => {
    const [at, length] = [random.below(text.length), random.pick([0, 1, 1, 2, 9, 300])];
    const filling = Array.from({ length: random.pick([0, 1, 1, 2, length]) }, () => pick(letters));
    return text.slice(0, at) + filling.join("") + text.slice(at + length);
  };
  const fates = new Set();
  for (let run = 0; run < 1000; run++) {
    const text = `#${change(HASH.slice(1), "0Az9-%#… \n\u202e🦊")}`;
    const { sent, fault } = parseLink(text);
    assert.ok(fault || sent, text);
    if (sent) assert.deepEqual(sent, WHOLE.sent, text);
    assert.ok(Array.isArray(linksIn(text)));

    const body = change(
      HASH.slice("#day-270121-v2-".length).replaceAll("-", "").slice(2, -3),
      "019AKNOwxz",
    );
    const forged = parseLink(
      `#day-270121-v2-${toDigits(body.length)}${body}${checkOf(`day-270121${body}`)}`,
    );
    const playbacks = forged.sent?.games.map((game) => playBack(rules, game, game.moves));
    fates.add(
      forged.fault
        ? "damaged"
        : playbacks.some((each) => typeof each === "string")
          ? "impossible"
          : "legal",
    );
  }
  assert.equal(fates.size, 3);
});

test("a paste gives each of its links once, plain ones too, and one past a limit is refused", () => {
  const chat = `Ann: ${ADDRESS}${HASH}\nBo: try ${ADDRESS}#normal-42, or #Ladder-7!\n> ${HASH}\n${HASH.slice(0, 50)}\n#blitz-1000000 #monday-2`;
  assert.deepEqual(
    linksIn(chat).map(({ sent, deal, fault }) => fault?.slice(0, 21) ?? sent?.day ?? deal.deal),
    [DAY, 42, 7, "It has been cut short", "In “blitz-1000000”, t"],
  );
  const links = (count) =>
    Array.from({ length: count }, (_, at) => `#blitz-${at + 1}`).join(" or ");
  assert.equal(linksIn(links(300)).length, 300);
  assert.match(linksIn(links(301)), /301 links, and a paste takes at most 300/);
  assert.deepEqual(linksIn(HASH.padStart(1_000_000, "#a ")), [WHOLE]);
  assert.match(linksIn(HASH.padStart(1_000_001)), /at most 1,000,000 characters/);
});

test("real links of version 2 come to the results that they were shared with", () => {
  const text = readFileSync(inRoot("tests/fixtures/challenges-2.txt"), "utf8");
  const results = linksIn(text).map(({ sent: { sender, day, games } }) => [
    sender.name,
    day,
    ...games.map((game) => {
      const { score, outcome, turns } = playBack(rules, game, game.moves).game;
      return [outcome, score, turns, game.isPractice, game.isLate].join();
    }),
  ]);
  assert.deepEqual(results, [
    ["李小龙", "2027-01-31", "3,0,8,,", "2,1145,11,,", "0,60,7,,", "0,70,3,,"],
    ["Ann", "2027-02-01", "0,70,7,true,"],
    ["Cyril", "2027-02-01", "0,70,7,,true"],
  ]);
});
