import assert from "node:assert/strict";
import test from "node:test";
import { expectText, look, workshop } from "./table.js";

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
  assert.equal(await page.getByText("Held").count(), 5);
  await page.keyboard.press("h");
  // Of 47 cards, one makes the royal flush, 7 a flush, 3 a straight and 12 a pair. The flush in hand pays 6.
  const best = (5 * (800 + 7 * 6 + 3 * 4 + 12)) / 47;
  await expectText(
    page,
    ".note",
    `worth ${best.toFixed(2)} chips. Your choice gives up ${(best - 30).toFixed(2)}.`,
  );
  assert.equal(await page.locator(".five .best").count(), 4);
  await look(page, "video-poker", ".machine");
  await page.keyboard.press("5");
  await expectText(page, ".note", "gives up nothing");
  await page.keyboard.press("Space");
  await expectText(page, ".paytable .lit", /Royal flush4,000/);
  await expectText(page, ".meters", /Chips4,095/);
  await expectText(page, ".five s", "9♠");
  await look(page, "video-poker-win");
  await page.getByRole("button", { name: "Deal" }).click();
  await page.getByRole("button", { name: "Draw" }).click();
  await expectText(page, ".note", /last of 2 hands.*optimal/);
});

test("the chips run out, and a new game brings new ones", async (t) => {
  const page = await workshop(t, "").open(["play", "video_poker", "--seed", "1"]);
  await page.waitForFunction(() => {
    const main = document.querySelector(".machine .main");
    return main.textContent.startsWith("New game") || main.click();
  });
  await expectText(page, ".note", "Out of chips");
  await look(page, "video-poker-end");
  await page.keyboard.press("Space");
  await expectText(page, ".meters", /Chips100/);
});

test("games of one hand follow each other, and their chips add up", async (t) => {
  const page = await workshop(
    t,
    "{game: video_poker, agents: [optimal], rules: {deck: [2S, 3S, 4S, 5S, 7D, 9H, 9D, 9C, KS, KD]}}",
  ).open();
  for (const net of [8, 16]) {
    await page.getByRole("button", { name: "Deal" }).click();
    await page.getByRole("button", { name: "Draw" }).click();
    await expectText(page, ".meters", new RegExp(`Net${net}$`));
  }
});
