import assert from "node:assert/strict";
import test from "node:test";
import { expectText, holdReplies, look, playOut, press, testEveryWay, workshop } from "./table.js";

const ON_THE_TABLE = [300, 400];

function slapNow(page) {
  if (page.way === "mouse") return page.mouse.click(...ON_THE_TABLE);
  return page.way === "touch" ? page.touchscreen.tap(...ON_THE_TABLE) : page.keyboard.press("Space");
}

/** Starts the game. The person then slaps that long after a card that `slaps` is shown. */
async function slapAfter(page, delay, slaps) {
  await page.exposeFunction("slap", () => slapNow(page));
  await page.evaluate(
    ([wait, pattern]) => {
      let seen = null;
      new MutationObserver(() => {
        const top = document.querySelector(".top .card");
        if (top !== seen && top.getAttribute("aria-label")?.match(pattern)) setTimeout(window.slap, wait);
        seen = top;
      }).observe(document.querySelector("main"), { childList: true, subtree: true });
    },
    [delay, slaps],
  );
  await press(page, "Space");
}

test("a game ends with the person's times, and an agent that croupier accepts", async (t) => {
  const shop = workshop(
    t,
    `{game: heart_attack, seed: 1, seats: 3, reaction: 5s, agents: [reflex],
      rules: {match: jack, time_limit: 4s, flip_rate: 4, deck: [JS, 5H, JD, JH, JC]}}`,
  );
  const page = await shop.open(undefined, { permissions: ["clipboard-read", "clipboard-write"] });
  await slapAfter(page, 150, "jack|5 of hearts");
  await playOut(page, []);
  await expectText(page, ".status", "You win!");
  const story = await page.locator(".summary").textContent();
  const [, slapped, matches, mean] = story.match(
    /slapped (\d+) of (\d+) matches, in (\d+) ms.*[12] false slap/,
  );
  assert.ok(Number(slapped) >= 3 && slapped === matches && Number(mean) >= 150, story);
  await look(page, "heart-attack-end");

  const entry = await page.locator(".entry").textContent();
  await page.getByRole("button", { name: "Copy" }).click();
  await expectText(page, ".copy", "Copied");
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), `${entry}\n`);
  await page.reload();
  assert.equal(await page.locator(".entry").textContent(), entry);
  shop.write("me.yaml", `game: heart_attack\ngames: 100\nagents:\n  - reflex\n${entry}\n`);
  assert.match(shop.run("run", "me.yaml", "--no-report"), /Me/);
});

for (const [delay, winner] of [
  [0, "You take 1 card"],
  [2000, "reflex takes 1 card"],
]) {
  test(`when messages take longer than the rival does, a slap after ${delay} ms means: ${winner}`, async (t) => {
    const page = await workshop(
      t,
      "{game: heart_attack, reaction: 1s, agents: [reflex], rules: {match: jack, flip_rate: 1000, deck: [JS]}}",
    ).open();
    await page.route("**/table", async (route) => {
      await new Promise((resolve) => setTimeout(resolve, 1200));
      await route.continue();
    });
    await slapAfter(page, delay, "jack");
    await expectText(page, ".status", /takes? 1 card/);
    assert.equal(await page.locator(".status b").textContent(), winner);
  });
}

test("the table of `play heart_attack` starts, and stands still when paused", async (t) => {
  const page = await workshop(t, "").open(["play", "heart_attack", "--seed", "1", "--set", "seats=8"]);
  await page.getByRole("button", { name: "Start" }).click();
  await page.locator(".below .card").nth(2).waitFor();
  await page.keyboard.press("p");
  await look(page, "heart-attack");
  const story = await page.locator(".story").textContent();
  await page.waitForTimeout(2000);
  assert.equal(await page.locator(".story").textContent(), story);
});

test("a tap slaps, and a false slap costs cards", async (t) => {
  const page = await workshop(
    t,
    "{game: heart_attack, agents: [reflex], rules: {match: jack, deck: [2, 3, 4, 5, 6, 7, 8, 9, 2, 3, 4, 5]}}",
  ).open(undefined, { hasTouch: true });
  await page.locator(".top").tap();
  await page.locator(".top [role=img]").waitFor();
  await page.locator(".pile").tap();
  await expectText(page, ".story", /You pay 2 cardsYou slap in error/);
  await expectText(page, ".timing", /\d+ ms/);
});

/** A game that is over with the first slap or the first flip after it. */
const ONE_JACK = (reaction) =>
  `{game: heart_attack, reaction: ${reaction}, agents: [reflex], rules: {match: jack, flip_rate: 1000, max_flips: 1, deck: [JS]}}`;

test("the slaps of a sitting are pooled, and the first gives an agent", async (t) => {
  const shop = workshop(t, ONE_JACK("1h"));
  const page = await shop.open();
  await slapAfter(page, 0, "jack");
  await expectText(page, ".reactions", /slapped 1 of 1 match,.*only 1 slap\./s);
  shop.write(
    "me.yaml",
    `game: heart_attack\ngames: 10\nagents:\n  - reflex\n${await page.locator(".entry").textContent()}\n`,
  );
  assert.match(shop.run("run", "me.yaml", "--no-report"), /Me/);
  await press(page, "N");
  await press(page, "Space");
  await expectText(page, ".summary", "slapped 2 of 2 matches");
});

test("a slap long after a rival's is no reaction, and at the end no button waits for a stray tap", async (t) => {
  const page = await workshop(t, ONE_JACK("100ms")).open();
  // The game is held up for as long as the rival's slap is on show.
  const release = await holdReplies(page, ".pile.taken");
  await press(page, "Space");
  await expectText(page, ".status", "reflex takes 1 card");
  await press(page, "Space");
  release();
  await expectText(page, ".summary", "You slapped 0 of 1 match, and made 0 false slaps.");
  assert.equal(await page.locator("main button:enabled:visible").count(), 0);
});

testEveryWay(
  "the fitted agent errs as often as the person, although it notices only some cards",
  async (t) => {
    const page = await workshop(
      t,
      `{game: heart_attack, reaction: 1h, agents: [{type: reflex, params: {attentiveness: 0}}],
      rules: {match: jack, flip_rate: 1.5, max_flips: 6, deck: [JD, JS, 2S, 3S, 4S, 5S]}}`,
    ).open();
    await slapAfter(page, 0, "5 of spades|jack of spades");
    await page.locator(".result").waitFor();
    assert.match(await page.locator(".summary").textContent(), /1 of 2 matches.*1 false slap/);
    await expectText(page, ".entry", "attentiveness: 50%, false_rate: 50%");
  },
);

testEveryWay("a slap just after a rival's false one costs nothing, and does not count", async (t) => {
  const page = await workshop(
    t,
    `{game: heart_attack, reaction: 100ms, agents: [{type: reflex, params: {false_rate: 1}}],
      rules: {match: jack, flip_rate: 1000, max_flips: 1, deck: [2S]}}`,
  ).open();
  // The game is held up for as long as the rival's slap is on show.
  const release = await holdReplies(page, ".status.alarm");
  await press(page, "Space");
  await page.waitForFunction(() => document.querySelector(".status.alarm"));
  await slapNow(page);
  assert.equal(await page.locator(".result").count(), 0);
  release();
  await expectText(page, ".summary", "made 0 false slaps");
  assert.doesNotMatch(await page.locator(".story").textContent(), /You (slap|pay)/);
});

testEveryWay("the person is told when they are out", async (t) => {
  const page = await workshop(
    t,
    `{game: heart_attack, seats: 3, reaction: 1h, agents: [reflex],
      rules: {match: jack, penalty: 52, deck: [2, 3, 4, 5, 6, 7, 8, 9, 2, 3, 4, 5]}}`,
  ).open();
  await slapAfter(page, 0, "^2 of");
  await expectText(page, ".status", "You are out");
});

test("the clock moves between events", async (t) => {
  const page = await workshop(
    t,
    "{game: heart_attack, seed: 1, agents: [reflex], rules: {flip_rate: 0.01}}",
  ).open();
  await press(page, "Space");
  await expectText(page, "time", /^2/);
  assert.equal(await page.locator(".story li").count(), 0);
});

test("a dialog or a reload neither spoils the fit nor gains time", async (t) => {
  const page = await workshop(t, ONE_JACK("1h")).open();
  await press(page, "Space");
  await page.getByRole("img", { name: "jack of spades" }).waitFor();
  await press(page, "N");
  await expectText(page, ".controls", "Go on");
  await page.reload();
  await press(page, "Space");
  await press(page, "Space");
  await expectText(page, ".summary", "0 of 0 matches");
  const [, reaction] = (await page.locator(".story").textContent()).match(
    /You reach for the pile \((\d+) ms/,
  );
  assert.ok(Number(reaction) > 500, reaction);
});
