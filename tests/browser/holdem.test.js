import assert from "node:assert/strict";
import test from "node:test";
import {
  cardNames,
  expectText,
  look,
  playOut,
  press,
  tabTo,
  testEveryWay,
  work,
  workUntil,
  workshop,
} from "./table.js";

test("the person sets a raise with the slider, and a showdown stays until they go on", async (t) => {
  const page = await workshop(
    t,
    `{game: holdem, reaction: 1ms, agents: [{name: Caller, type: caller}],
      rules: {hands: 2, deck: [AS, KS, AD, KD, 2C, 7H, 9D, JC, 4H]}}`,
  ).open();
  await expectText(page, ".status", "Your turn");
  await page.getByRole("slider").fill("29");
  await press(page, "ArrowUp");
  await page.reload();
  await expectText(page, ".controls", "Raise to 30");
  await look(page, "holdem");
  await press(page, "R");
  await expectText(page, ".status", "The flop is 2♣︎ 7♥︎ 9♦︎");
  await expectText(page, ".board", "Pot 60");

  await press(page, "H");
  await expectText(page, ".controls", "Bet 30");
  await page.getByRole("spinbutton").fill("9999");
  await expectText(page, ".controls", "All in 170");
  await press(page, "R");
  await expectText(page, ".status", "You win 400 chipsYou have a pair.");
  await page.waitForTimeout(300);
  assert.deepEqual(await cardNames(page, ".seats"), ["king of spades", "king of diamonds"]);
  await look(page, "holdem-showdown");
  await press(page, "Space");
  await expectText(page, ".board", /Hand 2 of 2.*Net \+200/);
});

test("the table of `play holdem` is played to its end", async (t) => {
  const page = await workshop(t, "").open([
    "play",
    "holdem",
    "--seed",
    "1",
    "--set",
    "reaction=1ms",
    "--set",
    "rules.hands=6",
  ]);
  await expectText(page, ".status", "Your turn");
  await look(page, "holdem-play");
  await playOut(page, [".announcer button", "[aria-keyshortcuts=C]"]);
  await expectText(page, ".board", "Hand 6 of 6");
  await expectText(page, ".record", /^In all: [+−]?\d+ chips?$/);
  await look(page, "holdem-end");
});

test("a full table fits, also at a showdown", async (t) => {
  const page = await workshop(t, "{game: holdem, seats: 9, reaction: 1ms, agents: [caller]}").open();
  await expectText(page, ".status", "Your turn");
  await look(page, "holdem-full");
  await playOut(page, ["[aria-keyshortcuts=C]"]);
  assert.equal((await cardNames(page, ".seats")).length, 16);
  await look(page, "holdem-full-end");
});

test("with a limit, a raise has one size and there is no slider", async (t) => {
  const page = await workshop(
    t,
    "{game: holdem, reaction: 1ms, agents: [caller], rules: {betting: limit}}",
  ).open();
  await expectText(page, ".controls", "Raise to 4");
  assert.equal(await page.getByRole("slider").count(), 0);
});

testEveryWay("each pot is named with its size and its winners", async (t) => {
  const page = await workshop(
    t,
    `{game: holdem, seats: 3, reaction: 1ms, agents: [caller],
        rules: {hands: 2, stacks: [200, 40, 100], deck: [KS, AS, QS, KH, AH, QH, 2C, 7D, 9H, 3S, JC]}}`,
  ).open();
  await work(page.getByRole("button", { name: "Max" }));
  await work(page.getByRole("button", { name: "All in 200" }));
  await expectText(page, ".status", /^caller 1 wins the main pot \(120\)You win the side pot \(120\)/);
  assert.equal(await page.locator(".status.good").count(), 0);
  await look(page, "holdem-side-pot");
});

testEveryWay("three winners can all be read", async (t) => {
  const page = await workshop(
    t,
    `{game: holdem, seats: 3, reaction: 1ms, agents: [{name: A player with a long name, type: caller}],
      rules: {deck: [2C, 2D, 2H, 3C, 3D, 3H, AS, KS, QS, JS, TS]}}`,
  ).open();
  await playOut(page, ["[aria-keyshortcuts=C]"]);
  await expectText(page, ".status", /name 1 and A player with a long name 2 share the win/);
  await look(page, "holdem-three-winners");
});

testEveryWay(
  "what is typed replaces the bet, Enter bets it, and a call for the whole stack says so",
  async (t) => {
    const page = await workshop(
      t,
      "{game: holdem, reaction: 1ms, agents: [raiser], rules: {stacks: [22, 200]}}",
    ).open();
    await (page.way === "keyboard" ? tabTo : work)(page.getByRole("spinbutton"));
    await page.keyboard.type("20");
    await page.keyboard.press("Enter");
    await expectText(page, ".story", "You raise to 20");
    await expectText(page, ".status", "2 chips to call, which puts you all in");
    await expectText(page, ".controls", "Call all in 2");
    await look(page, "holdem-call-all-in");
  },
);

testEveryWay("the game's winner and the last hand's are told apart", async (t) => {
  const page = await workshop(
    t,
    `{game: holdem, reaction: 1ms, agents: [caller], rules: {hands: 2, deck: [AS, KS, AD, KD, 2C, 7H, 9D, JC, 4H]}}`,
  ).open();
  await press(page, "M");
  await press(page, "R");
  await press(page, "Space");
  await press(page, "R");
  await page.locator("[aria-keyshortcuts=F]").waitFor();
  await playOut(page, ["[aria-keyshortcuts=C]"]);
  await expectText(page, ".status", /^You win the game!Last hand: /);
  await look(page, "holdem-last-hand");
});

testEveryWay(
  "a freezeout shows its level, its antes and who is out, and pot limit bounds the raise",
  async (t) => {
    const page = await workshop(
      t,
      `{game: holdem, seats: 3, reaction: 1ms, agents: [caller],
      rules: {freezeout: on, blinds_double: 1, ante: 1, betting: pot_limit, stacks: [200, 2, 100],
              deck: [AS, 7C, KS, AH, 2D, KH, 3C, 8D, 9H, 4S, JC]}}`,
    ).open();
    await expectText(page, ".stakes", "Level 1 (until hand 1) · Blinds 1/2 · Ante 1 · Pot limit");
    assert.ok(Number(await page.getByRole("slider").getAttribute("max")) < 20);
    await workUntil(page, ["[aria-keyshortcuts=C]"], ".announcer button");
    await expectText(page, ".status", "caller 1 is out");
    await press(page, "Space");
    await expectText(page, ".stakes", /Level 2.*Blinds 2\/4/);
    await expectText(page, ".seat.out", "caller 1");
    await look(page, "holdem-freezeout");
  },
);

test("once the person is out of a freezeout, the last hand is still told by itself", async (t) => {
  const page = await workshop(
    t,
    `{game: holdem, seats: 3, reaction: 1ms, agents: [caller],
      rules: {freezeout: on, blinds_double: 2, stacks: [2, 50, 50], deck: [7C, AS, KS, 2D, AH, KH, 3C, 8D, 9H, 4S, JC]}}`,
  ).open();
  await playOut(page, [".announcer button", "[aria-keyshortcuts=C]"]);
  const [, winner] = (await page.locator(".status b").textContent()).match(/^(caller \d) wins the game$/);
  const [, chips] = (await page.locator(".story").textContent()).match(/wins (\d+) chips/);
  await expectText(page, ".status", `Last hand: ${winner} wins ${chips} chips`);
  assert.match(await page.locator(".result li").first().textContent(), /^3\.You/);
  assert.match(await page.locator(".result .won").textContent(), /^1\./);
  await look(page, "holdem-places");
});
