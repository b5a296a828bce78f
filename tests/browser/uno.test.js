import assert from "node:assert/strict";
import test from "node:test";
import {
  PHONE,
  cardNames,
  expectText,
  handCard,
  look,
  playOut,
  press,
  testEveryWay,
  work,
  workshop,
} from "./table.js";

test("a game with every house rule is played to its end, and another begins", async (t) => {
  const page = await workshop(
    t,
    `{game: uno, seed: 1, seats: 4, reaction: 30ms, agents: [greedy, expert, random], rules: {draw_time: 5ms,
      stacking: on, jump_in: on, uno_call: on, seven_zero: on, voluntary_draw: on, wild_four: challenge}}`,
  ).open();
  await expectText(page, ".rules", /Jump in.*UNO call/);
  await playOut(page, [".controls button", ".hand button", ".center button", "button.seat"]);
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
  await look(page, "uno");
});

test("playable cards are marked, a wild asks for a color, and a reload rejoins", async (t) => {
  const page = await workshop(
    t,
    `{game: uno, reaction: 1h, agents: [random],
      rules: {hand_size: 4, deck: [R5, G1, B7, G2, Y2, G3, wild, G4, R7]}}`,
  ).open();
  assert.deepEqual(await cardNames(page, ".hand :enabled"), ["red 5", "blue 7", "wild"]);
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("Enter");
  await expectText(page, ".status", "Name a color");
  await page.reload();
  await expectText(page, ".status", "Name a color");
  await look(page, "uno-color");
  for (const key of ["ArrowRight", "ArrowRight"]) await page.keyboard.press(key);
  await expectText(page, ".controls :focus", "Yellow");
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
  await handCard(page, "red 5").tap();
  await page.getByRole("button", { name: "UNO!" }).tap();
  await expectText(page, ".story", "You call UNO");

  const jumping = await workshop(
    t,
    `{game: uno, seats: 3, rules: {hand_size: 2, jump_in: on, deck: [R5, R1, G2, R1, G3, G4, R7]},
      agents: [{type: greedy, reaction: 50ms}, {type: random, reaction: 1h}]}`,
  ).open();
  await handCard(jumping, "red 5").click();
  await expectText(jumping, ".status", "jump in!");
  await handCard(jumping, "red 1").click();
  await expectText(jumping, ".status", "You win!");
});

test("UNO! pressed ahead of the card beats a quick catch, which otherwise stays on show", async (t) => {
  const table = `{game: uno, reaction: 5ms, agents: [greedy],
    rules: {hand_size: 2, uno_call: on, draw_time: 1h, deck: [wild, G1, B1, G2, R7]}}`;
  for (const [keys, news] of [
    [["u"], "You called UNO"],
    [[], "greedy caught you not calling UNO"],
  ]) {
    const page = await workshop(t, table).open();
    for (const key of keys) await page.keyboard.press(key);
    await handCard(page, "wild").click();
    await expectText(page, ".status", news);
  }
});

test("the hand is in view at a full table, and a hand's end is shown before the next deal", async (t) => {
  const page = await workshop(
    t,
    "{game: uno, seats: 10, reaction: 1h, agents: [greedy], rules: {hand_size: 1, target_score: 999, deck: [R5, G1, G2, G3, G4, G5, G6, G7, G8, G9, R7]}}",
  ).open();
  await look(page, "uno-full");
  await handCard(page, "red 5").click();
  await expectText(page, ".status", "You go out (45 points)");
});

/** A table at which the person holds the first of every two cards, or of every three. The next card is turned up. */
const deal = (t, rules, agents = "reaction: 20ms, agents: [greedy]") =>
  workshop(t, `{game: uno, ${agents}, rules: {draw_time: 20ms, ${rules}}}`).open(undefined, {
    viewport: PHONE,
  });

test("only a seat that has called wears the badge", async (t) => {
  const page = await deal(
    t,
    "hand_size: 2, uno_call: on, deck: [R5, R1, B1, G2, R7]",
    "reaction: 1h, agents: [greedy]",
  );
  await handCard(page, "red 5").click();
  await expectText(page, ".status", "Call UNO!");
  assert.equal(await page.locator(".plate .shout").count(), 0);
  await press(page, "U");
  await expectText(page, ".own .shout", "UNO!");

  const silent = await deal(t, "hand_size: 2, deck: [R5, R1, B2, G2, R7]");
  await handCard(silent, "red 5").click();
  await expectText(silent, ".status", "Nothing fits");
  assert.equal(await silent.locator(".plate .shout").count(), 0);
});

test("after a wild, the UNO! button is where it was", async (t) => {
  const page = await deal(
    t,
    "hand_size: 2, uno_call: on, deck: [wild, R1, B1, G2, R7]",
    "reaction: 1h, agents: [greedy]",
  );
  const { x, y } = await page.getByRole("button", { name: "UNO!" }).boundingBox();
  await handCard(page, "wild").click();
  await expectText(page, ".status", "Name a color");
  await page.mouse.click(x + 10, y + 10);
  await expectText(page, ".status", "Name a colorYou called UNO.");
});

test("a call made in advance outlasts the catch of another seat, and a reload", async (t) => {
  const shop = workshop(
    t,
    `{game: uno, reaction: 20ms, agents: [{name: Shy, type: external, params: {command: [python3, -u, shy.py]}}],
      rules: {draw_time: 20ms, hand_size: 3, uno_call: on, deck: [R5, R-skip, R2, R3, B1, G9, R7]}}`,
  );
  // The last legal action is the highest card, or else it is to pass, so this bot never calls.
  shop.write(
    "shy.py",
    `import json, sys
for message in map(json.loads, sys.stdin):
    if message["type"] == "act":
        print(json.dumps({"action": message["legal"][-1]}))`,
  );
  const page = await shop.open();
  await handCard(page, "red 5").click();
  await expectText(page, ".status", /Your turn.*Shy skipped you/);
  await press(page, "U");
  await press(page, "C");
  await expectText(page, ".status", /^Your turn.*You caught Shy not calling UNO/);
  await page.reload();
  await expectText(page, ".controls", "UNO! ✓");
  await handCard(page, "red 2").click();
  await expectText(page, ".story", "You call UNO");
});

for (const [what, rules, keys, news] of [
  ["a skip", "deck: [R5, R-skip, B1, R1, B2, G2, R7]", [], "greedy skipped you."],
  [
    "a reverse at two seats",
    "play_drawn: off, deck: [R5, R-reverse, B1, G1, B2, G2, R7]",
    [],
    "greedy skipped you.",
  ],
  [
    "a +2",
    "deck: [R5, R+2, B1, R1, B2, G2, R7]",
    [],
    "greedy played a red +2 on you. You drew 2 cards as a penalty.",
  ],
  [
    "a 0",
    "seven_zero: on, deck: [R5, R0, B1, G1, B2, G2, R7]",
    [],
    "greedy played a 0, so every hand was passed on.",
  ],
  [
    "a 7",
    "seven_zero: on, deck: [R5, R7, B1, G1, B2, G2, R8]",
    [],
    "greedy played a 7 and swapped hands with you.",
  ],
  [
    "a lost challenge",
    "wild_four: challenge, deck: [R5, wild+4, B1, G1, B2, G2, R7]",
    ["X"],
    "You challenged greedy, and the +4 was fair. You drew 6 cards as a penalty.",
  ],
]) {
  test(`after ${what}, the table says what happened to the person until they play again`, async (t) => {
    const page = await deal(t, `hand_size: 3, ${rules}`);
    await handCard(page, "red 5").click();
    for (const key of keys) await press(page, key);
    await expectText(page, ".status small", news);
    await expectText(page, ".status b", /Your turn|Nothing fits/);
    assert.ok((await page.locator(".status small").textContent()).startsWith(news));
    await look(page, `uno-notice-${what.replaceAll(/\W/g, "")}`);
  });
}

testEveryWay("all of a challenge against a long name can be read", async (t) => {
  const name = "A player with a very long name";
  const page = await deal(
    t,
    "hand_size: 3, wild_four: challenge, deck: [R5, wild+4, B1, G1, B2, G2, R7]",
    `reaction: 20ms, agents: [{name: ${name}, type: greedy}]`,
  );
  await work(handCard(page, "red 5"));
  await expectText(page, ".controls", "Challenge");
  await look(page, "uno-challenge");
  await press(page, "X");
  await expectText(page, ".status", `You challenged ${name}, and the +4 was fair. You drew 6 cards`);
  await look(page, "uno-challenged");
});

test("the table says who must draw, and never that a seat which draws is to play", async (t) => {
  const slow = (deck) =>
    workshop(
      t,
      `{game: uno, reaction: 20ms, agents: [greedy], rules: {draw_time: 1h, hand_size: 3, deck: [${deck}]}}`,
    ).open();
  const owing = await slow("R5, wild+4, B1, G1, B2, G2, R7");
  await handCard(owing, "red 5").click();
  await expectText(owing, ".status", "You must draw 4 cardsgreedy played a wild+4 on you.");
  const owed = await slow("R+2, G3, B1, G1, B2, G2, R7");
  await handCard(owed, "red +2").click();
  await expectText(owed, ".status b", /^greedy faces \+2$/);
  const drawing = await slow("R5, G3, B1, G1, B2, G2, R7");
  await handCard(drawing, "red 5").click();
  await expectText(drawing, ".status b", /^greedy's turn$/);
});

test("two seats that draw one after the other each have their own count", async (t) => {
  const page = await workshop(
    t,
    `{game: uno, agents: [{type: greedy, reaction: 3s}], rules: {uno_call: on, draw_time: 1s, hand_size: 3,
      deck: [R1, R-skip, B7, R+2, B8, G3, R5, Y1, Y2, Y3, Y4, Y5, Y6]}}`,
  ).open();
  await handCard(page, "red 1").click();
  await page.getByRole("button", { name: "Catch!" }).click();
  await expectText(page, ".own", "4 cards");
  assert.doesNotMatch(await page.locator(".status").textContent(), /You drew [3-9]/);
});

test("a drawn card that is played at once is named, and ends the older notices", async (t) => {
  const page = await deal(t, "hand_size: 3, deck: [R5, R-skip, B1, R3, B2, G8, R7, R0, G9]");
  await handCard(page, "red 5").click();
  await expectText(page, ".status", /Nothing fits.*skipped you/);
  await press(page, "D");
  await expectText(page, ".status small", /^You drew a red 0, and played it\./);
});
