import assert from "node:assert/strict";
import test from "node:test";
import { expectText, look, playOut, press, testEveryWay, workshop } from "./table.js";

test("hold, hint, draw, and the winning row", async (t) => {
  const page = await workshop(
    t,
    `{game: video_poker, agents: [optimal], rules: {chips: 100, bet: 5, hands: 2, deck: [AS, KS, QS, JS, 9S, TS]}}`,
  ).open();
  await page.getByRole("button", { name: "Deal" }).dblclick();
  await expectText(page, ".meters", /Chips95/);
  await page.reload();
  for (const name of ["ace", "king", "queen", "jack", "9"])
    await page.getByLabel(`${name} of spades`).click();
  await page.reload();
  await page.getByText("Held").nth(4).waitFor();
  await page.keyboard.press("h");
  // Of 47 cards, one makes the royal flush, 7 a flush, 3 a straight and 12 a pair. The flush in hand pays 6.
  const best = (5 * (800 + 7 * 6 + 3 * 4 + 12)) / 47;
  await expectText(
    page,
    ".status",
    `worth ${best.toFixed(2)} chips. Your choice gives up ${(best - 30).toFixed(2)}.`,
  );
  assert.equal(await page.locator(".five .best").count(), 4);
  await look(page, "video-poker");
  await press(page, "5");
  await expectText(page, ".status", "gives up nothing");
  await press(page, "Space");
  await expectText(page, ".paytable .lit", /Royal flush4,000/);
  await expectText(page, ".meters", /Chips4,095/);
  await expectText(page, ".five s", "9♠");
  await look(page, "video-poker-win");
  await press(page, "Space");
  await press(page, "Space");
  await expectText(page, ".status", /last of 2 hands/);
  await expectText(page, ".result", "optimal");
});

test("the chips run out, and a new game brings new ones", async (t) => {
  const page = await workshop(t, "").open(["play", "video_poker", "--seed", "1"]);
  await playOut(page, [".controls .main"]);
  await expectText(page, ".status", "You are out of chips");
  await look(page, "video-poker-end");
  await press(page, "N");
  await expectText(page, ".meters", /Chips100/);
});

test("games of one hand follow each other, and their chips add up", async (t) => {
  const page = await workshop(
    t,
    "{game: video_poker, agents: [optimal], rules: {deck: [2S, 3S, 4S, 5S, 7D, 9H, 9D, 9C, KS, KD]}}",
  ).open();
  for (const net of [8, 16]) {
    await press(page, "Space");
    await press(page, "Space");
    await expectText(page, ".meters", new RegExp(`Net${net}$`));
  }
});

const LOSING = "deck: [2S, 3D, 4S, 5S, 7D, 9H, 2D, 4C, 6S, KD]";

test("the person sets the bet between hands, by button and by key", async (t) => {
  const page = await workshop(
    t,
    `{game: video_poker, agents: [optimal], rules: {chips: 20, hands: 9, max_bet: 5, ${LOSING}}}`,
  ).open();
  await expectText(page, ".meters", /^Bet5/);
  await page.getByRole("button", { name: "Bet one" }).dblclick();
  await page.keyboard.press("b");
  await page.reload();
  await expectText(page, ".meters", /^Bet3/);
  await expectText(page, ".paytable .chosen", "2,400");
  await look(page, "video-poker-bet");
  await press(page, "Space");
  await expectText(page, ".meters", /^Bet3.*Chips17$/);
  assert.ok(await page.getByRole("button", { name: "Bet one" }).isDisabled());
  await press(page, "Space");
  await press(page, "M");
  await press(page, "Space");
  await expectText(page, ".meters", /^Bet5.*Chips12$/);
});

testEveryWay("the meter shows the last chips as the bet", async (t) => {
  const page = await workshop(
    t,
    `{game: video_poker, agents: [optimal], rules: {chips: 7, hands: 2, max_bet: 5, ${LOSING}}}`,
  ).open();
  await press(page, "Space");
  await press(page, "Space");
  await expectText(page, ".meters", /^Bet2.*Chips2$/);
  await playOut(page, [".controls .main"]);
  await expectText(page, ".meters", /^Bet2/);
});

test("chips that do not cover the bet are not called none", async (t) => {
  const page = await workshop(
    t,
    `{game: video_poker, agents: [optimal], rules: {chips: 35, bet: 25, hands: 9, ${LOSING}}}`,
  ).open();
  await playOut(page, [".controls .main"]);
  await expectText(page, ".status", "You cannot cover the bet of 25 with 10 chips.");
});
