import assert from "node:assert/strict";
import test from "node:test";
import {
  cardNames,
  expectText,
  handCard,
  look,
  playOut,
  press,
  testEveryWay,
  workUntil,
  workshop,
} from "./table.js";

test("the partner sits opposite, and a trick lies there until the next lead", async (t) => {
  const page = await workshop(
    t,
    "{game: spades, reaction: 1ms, agents: [steady], rules: {deck: [AH, 2H, 3H, 4H]}}",
  ).open();
  await expectText(page, ".seat.north", /steady 2Your\spartner/);
  await look(page, "spades-bid");
  await page.getByRole("button", { name: "4", exact: true }).click();
  await expectText(page, ".status", "Your lead");
  assert.ok((await cardNames(page, ".hand :enabled")).every((name) => !name.endsWith("spades")));
  await handCard(page, "ace of hearts").click();
  await expectText(page, ".status", /Your leadYou take the trick with A♥/);
  await expectText(page, ".seat.south", "bid 4, took 1");
  assert.deepEqual(await cardNames(page, ".trick .south"), ["ace of hearts"]);
  assert.equal((await cardNames(page, ".trick")).length, 4);
  await look(page, "spades");
});

test("a hand's score is explained before the next deal, and the game ends with a team's win", async (t) => {
  const page = await workshop(t, "").open([
    "play",
    "spades",
    "--seed",
    "1",
    "--set",
    "reaction=1ms",
    "--set",
    "rules.hands=2",
  ]);
  await press(page, "K");
  await page.waitForFunction(
    () => document.querySelector(".hand :enabled")?.click() ?? document.querySelector(".announcer button"),
    undefined,
    { timeout: 120_000 },
  );
  await expectText(page, ".status", /This hand: −\d+ to .*Your team: contract −1\d0/);
  await look(page, "spades-score");
  await press(page, "Space");
  await playOut(page, [".bids button", ".hand button"]);
  await expectText(page, ".status b", /^Steady [13] and Steady [13] win the game$/);
  await look(page, "spades-end");
});

testEveryWay(
  "a game to a target shows the hand's number and the target, and itemizes the score",
  async (t) => {
    const page = await workshop(t, "").open([
      "play",
      "spades",
      "--set",
      "rules.target_score=200",
      "--set",
      "reaction=1ms",
    ]);
    await expectText(page, ".progress", "Hand 1Target 200");
    await look(page, "spades-target");
    await workUntil(page, ["[aria-keyshortcuts='3']", ".hand button"], ".announcer button");
    await expectText(page, ".status", /Your team: contract/);
  },
);
