import assert from "node:assert/strict";
import test from "node:test";
import { cardNames, expectText, look, playOut, press, workshop } from "./table.js";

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

test("a side pot is no cause for celebration", async (t) => {
  const page = await workshop(
    t,
    `{game: holdem, seats: 3, reaction: 1ms, agents: [caller],
      rules: {hands: 2, stacks: [100, 90, 100], deck: [KS, AS, 2D, KD, AD, 3C, 8C, 7H, 9D, JC, 4H]}}`,
  ).open();
  await page.getByRole("spinbutton").fill("30");
  await press(page, "M");
  assert.equal(await page.getByRole("spinbutton").inputValue(), "100");
  await press(page, "R");
  await expectText(page, ".status", /^caller 1 wins 270 chips. You win 20 chips.*There was a side pot/);
  assert.equal(await page.locator(".status.good").count(), 0);
});
