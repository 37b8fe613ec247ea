import assert from "node:assert/strict";
import { test } from "node:test";
import { gamesOn } from "../../page/games/daily.ts";
import { PHONE } from "../players/web.ts";
import { challengeHash, gameHash, senderNamed } from "../support/links.ts";
import { Opponent } from "../support/places.ts";
import { diskWith } from "../support/records.ts";
import { deal, playSideGame } from "../support/side-games.ts";
import { TWO_MOVES } from "../support/situations.ts";
import { at, swap } from "./daily.ts";
import { SHORT_PHONES, SIZES } from "./sizes.ts";
import { faultyTexts } from "./texts.ts";
import { FILE, visits } from "./visitor.ts";

const visit = await visits();
const { entry } = playSideGame(deal.Blitz(777), 1);
const CHALLENGE = challengeHash(entry, entry.moves);

const overlap = (a, b) =>
  Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x) > 0.1 &&
  Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y) > 0.1;

/** Returns the screen's side, once all else is seen to be in order. */
async function checkLayout({ page }, ratio, ...others) {
  const { width, height } = page.viewportSize();
  const screen = await page.locator("canvas").boundingBox();
  const buttons = await Promise.all(
    (await page.getByRole("button").and(page.locator(":not(#mirror *)")).all()).map((button) =>
      button.boundingBox(),
    ),
  );
  const boxes = [
    screen,
    ...buttons,
    ...(await Promise.all(others.map((other) => other.boundingBox()))),
  ];
  boxes.forEach((box, index) => {
    assert.ok(
      box.x > -0.1 &&
        box.y > -0.1 &&
        box.x + box.width < width + 0.1 &&
        box.y + box.height < height + 0.1,
      JSON.stringify(box),
    );
    assert.ok(
      boxes.slice(0, index).every((other) => !overlap(box, other)),
      JSON.stringify(box),
    );
  });
  if (Math.max(width, height) >= 454)
    assert.ok(
      buttons.every((box) => Math.min(box.width, box.height) > 43.9),
      JSON.stringify(buttons),
    );
  const pixels = (screen.width * ratio) / 160;
  assert.ok(
    Math.abs(pixels - Math.round(pixels)) < 0.001 && Math.abs(screen.width - screen.height) < 0.01,
  );
  assert.deepEqual(
    await page.evaluate(
      "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]",
    ),
    [width, height],
  );
  assert.deepEqual(await faultyTexts({ page }), []);
  return screen.width;
}

for (const [device, side] of SIZES) {
  const { viewport, deviceScaleFactor: ratio } = device;
  test(`at ${viewport.width}×${viewport.height} and ${ratio}×, nothing covers the screen: also under a sheet, and turned`, async (context) => {
    const visitor = await visit(context, { device });
    await visitor.finds(visitor.button("Play Stage"));
    assert.ok(Math.abs((await checkLayout(visitor, ratio)) - side) < 0.1);
    await visitor.click("SHARE");
    await checkLayout(visitor, ratio);
    await visitor.press("Escape");
    const turn = async () => {
      const { width, height } = visitor.page.viewportSize();
      await visitor.page.setViewportSize({ width: height, height: width });
      assert.ok(Math.abs((await checkLayout(await visitor.painted(), ratio)) - side) < 0.1);
    };
    await turn();
    if (!device.hasTouch) return;
    await visitor.click("MORE", "Calculator keys");
    await turn();
    await turn();
  });
}

test("in every window, the keys of a Duel's second player are named only where they cover nothing", async (context) => {
  const disk = diskWith("Duel", { cells: TWO_MOVES, option: Opponent.SecondPad });
  let named = 0;
  for (const [device] of [...SIZES, ...SHORT_PHONES]) {
    const visitor = await visit(context, { device, disk });
    await visitor.press("ArrowDown");
    await visitor.finds(visitor.button("MORE"));
    const legend = await visitor.page.locator("#legend:visible").all();
    named += legend.length;
    await checkLayout(await visitor.painted(), device.deviceScaleFactor, ...legend);
    await visitor.page.close();
  }
  assert.equal(named, 14);
});

test("the calculator keeps out of a notch", async (context) => {
  const visitor = await visit(context, {
    device: { ...PHONE, viewport: { width: 667, height: 375 } },
  });
  const session = await visitor.page.context().newCDPSession(visitor.page);
  await session.send("Emulation.setSafeAreaInsetsOverride", { insets: { left: 50, bottom: 21 } });
  const box = await (await visitor.painted()).page.getByRole("main").boundingBox();
  assert.ok(box.x >= 50 && box.y + box.height <= 375 - 21, JSON.stringify(box));
});

for (const [device] of SIZES) {
  const { viewport, deviceScaleFactor: ratio } = device;
  test(`at ${viewport.width}×${viewport.height} and ${ratio}×, a rival's figures and a game that is watched or reviewed cover nothing`, async (context) => {
    const visitor = await visit(context, { device, hash: CHALLENGE });
    const { page } = visitor;
    await visitor.click("Play");
    await swap(visitor, "Blitz", 1);
    await checkLayout(visitor, ratio, page.locator("#rival"));
    assert.ok(await page.locator("#rival").evaluate((box) => box.scrollWidth <= box.clientWidth));
    await visitor.press("Escape");
    await visitor.click("Give up…", "Give up", "Watch theirs");
    await checkLayout(await visitor.painted(), ratio, page.getByRole("slider"));
    await visitor.click("Done", "Review theirs");
    await visitor.reads(/^(Miss 1|The miss)/);
    await checkLayout(await visitor.painted(), ratio, page.getByRole("slider"));
    await visitor.click("Done", "Close");
    await (await visitor.frames(40)).click("TODAY");
    await visitor.finds(visitor.button("Play Blitz"));
    assert.ok(await page.locator(".display").evaluate((box) => box.scrollWidth <= box.clientWidth));
  });
}

// Its two goals each have a rule to teach.
const DAY = "2027-01-21";
const STAGE = playSideGame(gamesOn(DAY)[1].deal, 1).entry;

for (const [device] of [...SIZES, ...SHORT_PHONES]) {
  const { viewport, deviceScaleFactor: ratio } = device;
  test(`at ${viewport.width}×${viewport.height} and ${ratio}×, one press starts the day, and its rules, the next star, a rival and the status line each have a place`, async (context) => {
    const visitor = await visit(context, { device, before: at(`${DAY}T09:00`) });
    const { page } = visitor;
    const check = async (...texts) => {
      for (const text of texts) await visitor.finds(page.locator("#playing").getByText(text));
      await checkLayout(
        await visitor.painted(),
        ratio,
        page.locator("#playing > *"),
        page.locator("#state"),
      );
    };
    await visitor.click("Play Puzzle");
    await visitor.sees("DAILY PUZZLE");
    await check("to line up three alike");
    await visitor.press("Escape");
    await visitor.click("Play Stage");
    await check("stuck key", "shaded cell");
    await swap(visitor, "Quest", 1);
    await check("spare moves, no hint");
    if (await visitor.button("KEYS").isVisible()) await visitor.click("KEYS");
    await check("spare moves, no hint");
    await (
      await visitor.open(FILE + gameHash(senderNamed("W".repeat(16)), { ...STAGE, day: DAY }))
    ).click("Continue");
    await check("spare moves, no hint", "To beat");
    await page.evaluate("Storage.prototype.setItem = () => { throw new Error() }, 0");
    await swap(visitor, "Quest", 1);
    await visitor.finds(visitor.sheet.getByRole("status").getByText("not saved"));
    await visitor.click("Play on");
    await visitor.finds(page.locator("#state").getByText("not saved"));
    await check("To beat");
  });
}
