import assert from "node:assert/strict";
import test from "node:test";
import { expectText, look, playOut, workshop } from "./table.js";

const card = (page, name) =>
  page.locator(".hand button", { has: page.getByRole("img", { name, exact: true }) });
const labels = (cards) => cards.evaluateAll((all) => all.map((one) => one.getAttribute("aria-label")));

test("a game with every house rule is played to its end, and another begins", async (t) => {
  const page = await workshop(
    t,
    `{game: uno, seed: 1, seats: 4, reaction: 30ms, agents: [greedy, expert, random], rules: {draw_time: 5ms,
      stacking: on, jump_in: on, uno_call: on, seven_zero: on, voluntary_draw: on, wild_four: challenge}}`,
  ).open();
  await expectText(page, ".rules", /Jump in.*UNO call/);
  await playOut(page, [".actions button", ".hand button", ".center button"]);
  await expectText(page, ".story li:first-child", /(goes|go) out/);
  await look(page, "uno-end");
  await page.keyboard.press("n");
  await page.locator(".result").waitFor({ state: "detached" });
  await expectText(page, ".record", /^Won [01] of 1$/);
});

test("the table of `play uno` shows a hand of seven and three rivals", async (t) => {
  const page = await workshop(t, "").open(["play", "uno", "--seed", "1"]);
  await expectText(page, ".status", "Your turn");
  assert.equal(await page.locator(".hand button").count(), 7);
  assert.deepEqual(await page.locator(".seats .name").allTextContents(), ["Greedy", "Expert", "Random"]);
  await look(page, "uno", ".own");
});

test("playable cards are marked, a wild asks for a color, and a reload rejoins", async (t) => {
  const page = await workshop(
    t,
    `{game: uno, reaction: 1h, agents: [random],
      rules: {hand_size: 4, deck: [R5, G1, B7, G2, Y2, G3, wild, G4, R7]}}`,
  ).open();
  assert.deepEqual(await labels(page.locator(".hand :enabled .card")), ["red 5", "blue 7", "wild"]);
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("Enter");
  await expectText(page, ".status", "Name a color");
  await page.reload();
  await expectText(page, ".status", "Name a color");
  await look(page, "uno-color", ".own");
  for (const key of ["ArrowRight", "ArrowRight"]) await page.keyboard.press(key);
  await expectText(page, ".actions :focus", "Yellow");
  await page.keyboard.press("y");
  await expectText(page, ".discards figcaption", "yellow");
  assert.equal(await page.locator(".hand :enabled").count(), 0);
});

test("the person calls UNO, and jumps in to win", async (t) => {
  const page = await workshop(
    t,
    `{game: uno, reaction: 1h, seats: 3, agents: [random],
      rules: {hand_size: 2, uno_call: on, jump_in: on, deck: [R5, G1, G2, B1, G3, G4, R7]}}`,
  ).open(undefined, { hasTouch: true });
  await card(page, "red 5").tap();
  await page.getByRole("button", { name: "UNO!" }).tap();
  await expectText(page, ".story", "You call UNO");

  const jumping = await workshop(
    t,
    `{game: uno, seats: 3, rules: {hand_size: 2, jump_in: on, deck: [R5, R1, G2, R1, G3, G4, R7]},
      agents: [{type: greedy, reaction: 50ms}, {type: random, reaction: 1h}]}`,
  ).open();
  await card(jumping, "red 5").click();
  await expectText(jumping, ".status", "jump in!");
  await card(jumping, "red 1").click();
  await expectText(jumping, ".result", "You win!");
});

test("UNO! pressed ahead of the card beats a quick catch, which otherwise stays on show", async (t) => {
  const table = `{game: uno, reaction: 5ms, agents: [greedy],
    rules: {hand_size: 2, uno_call: on, draw_time: 1h, deck: [wild, G1, B1, G2, R7]}}`;
  for (const [keys, news] of [
    [["u"], "You call UNO"],
    [[], "greedy catches you"],
  ]) {
    const page = await workshop(t, table).open();
    for (const key of keys) await page.keyboard.press(key);
    await card(page, "wild").click();
    await expectText(page, ".status", news);
  }
});

test("the hand is in view at a full table, and a hand's end is shown before the next deal", async (t) => {
  const page = await workshop(
    t,
    "{game: uno, seats: 10, reaction: 1h, agents: [greedy], rules: {hand_size: 1, target_score: 999, deck: [R5, G1, G2, G3, G4, G5, G6, G7, G8, G9, R7]}}",
  ).open();
  await look(page, "uno-full", ".hand");
  await card(page, "red 5").click();
  await expectText(page, ".status", /You go out \(45 points\).*next hand/);
});

test("time stands still while the tab is hidden", async (t) => {
  const page = await workshop(
    t,
    "{game: uno, reaction: 500ms, agents: [greedy], rules: {hand_size: 2, deck: [R5, R1, B1, B2, R7]}}",
  ).open();
  const hide = (hidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  await hide(true);
  await card(page, "red 5").click();
  await page.waitForTimeout(2000);
  assert.doesNotMatch(await page.locator(".story").textContent(), /greedy plays/);
  await hide(false);
  await expectText(page, ".story", "greedy plays");
});

test("names stay text", async (t) => {
  const name = `<img src=x onerror=alert(1)> & "李" ${"long ".repeat(20)}`.trim();
  const page = await workshop(
    t,
    `{name: '${name}', game: uno, agents: [{name: '${name}', type: random}]}`,
  ).open();
  assert.equal(await page.locator("h1").textContent(), name);
  assert.equal(await page.locator(".seats .name").textContent(), name);
  assert.equal(await page.locator("img").count(), 0);
  await look(page, "uno-names");
});
