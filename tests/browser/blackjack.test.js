import assert from "node:assert/strict";
import test from "node:test";
import { cardNames, expectText, look, playOut, press, testEveryWay, workshop } from "./table.js";

// The cards go to the seat and the dealer in turn.
const deal = (t, rules) =>
  workshop(t, `{game: blackjack, seats: 1, agents: [basic], rules: {${rules}}}`).open();

test("the person bets, splits and doubles, and sees how each hand ended", async (t) => {
  const page = await deal(t, "chips: 100, max_bet: 20, surrender: on, deck: [8S, TH, 8D, 8C, 3H, TD, 9S]");
  await page.getByRole("slider").fill("10");
  await look(page, "blackjack-bet");
  await press(page, "Space");
  await expectText(page, ".status", "You have 16");
  assert.deepEqual(await cardNames(page, ".stage > .spot"), ["10 of hearts"]);
  await press(page, "P");
  await expectText(page, ".spot.current", "11");
  await look(page, "blackjack-split");
  await press(page, "D");
  await press(page, "S");
  await expectText(page, ".status", "You win 10 chips21 beats the dealer's 18. The dealer's 18 beats 17.");
  await page.reload();
  await expectText(page, ".purse", "Round 1 of 100 · 110 chips");
  await look(page, "blackjack-settled");
  await page.getByRole("slider").fill("7");
  await press(page, "Space");
  await expectText(page, ".purse", "Round 2");
  await expectText(page, ".spot .chips", /^7$/);
});

test("insurance is offered against an ace, and pays against a blackjack", async (t) => {
  const page = await deal(t, "bet: 2, deck: [9S, AH, 9D, KC]");
  await expectText(page, ".status", "Do you want insurance?");
  await press(page, "I");
  await expectText(page, ".status", "You break evenThe dealer has a blackjack. The insurance pays.");
});

test("the table of `play blackjack` is played to its end", async (t) => {
  const page = await workshop(t, "").open(["play", "blackjack", "--seed", "1", "--set", "rules.rounds=30"]);
  await playOut(page, ["[aria-keyshortcuts=X]", "[aria-keyshortcuts=S]", "[aria-keyshortcuts=Space]"]);
  await expectText(page, ".status", "Final score");
  await expectText(page, ".purse", "Round 30 of 30");
  await look(page, "blackjack-end");
});

testEveryWay(
  "an open stake is not yet lost, the rival is named, and no hole card is dealt where the rules say so",
  async (t) => {
    const page = await workshop(
      t,
      "{game: blackjack, seats: 2, agents: [mimic], rules: {hole_card: off, deck: [9S, TH, 7D]}}",
    ).open();
    await expectText(page, ".status", "You have 16");
    await expectText(page, ".purse", /Net 0 chips$/);
    await expectText(page, ".rivals", "mimic");
    await expectText(page, ".motto", "no hole card");
    assert.equal(await page.locator(".card.back").count(), 0);
    await expectText(page, ".rules", "Hole card: off when it is on, the dealer takes");
    await look(page, "blackjack-no-hole-card");
    await press(page, "S");
    await expectText(page, ".status", /You (win|lose) /);
  },
);

testEveryWay("ruin is no cause for celebration", async (t) => {
  const page = await deal(t, "chips: 2, bet: 2, deck: [9S, TH, 7D, KC]");
  await press(page, "S");
  await expectText(page, ".status", /Final score: −2 chips.*Too few chips/);
  assert.equal(await page.locator(".status.good").count(), 0);
});
