import assert from "node:assert/strict";
import test from "node:test";
import { expectText, look, press, slideToEnd, testEveryWay, work, workshop } from "./table.js";

async function watch(t, game, ...flags) {
  const shop = workshop(t, "");
  shop.run("run", game, "--games", "4", "--no-report", "--out", "o", ...flags);
  const events = shop.run("replay", "o", "v1m1g1", "--json").trim().split("\n").map(JSON.parse);
  const page = await shop.open(["replay", "o", "v1m1g1", "--web"]);
  await page.getByRole("button", { name: "Pause" }).click();
  const slide = (share) =>
    page.getByLabel("Position").evaluate((slider, to) => {
      slider.value = Math.round(slider.max * to);
      slider.dispatchEvent(new Event("input"));
    }, share);
  await slide(0);
  await expectText(page, "output", /^(0.0|Step 0) of/);
  return { page, shop, slide, end: events.at(-1) };
}

async function secondTab(t, page) {
  const tab = await page
    .context()
    .browser()
    .newPage({ hasTouch: t.way === "touch" });
  t.after(() => tab.close());
  return Object.assign(tab, { way: t.way });
}

for (const [game, openCards, count] of [
  ["uno", ":is(.fan, .hand) [role=img]", 14],
  ["war", ".strip span", 52],
  ["heart_attack", ".strip span", 52],
  ["video_poker", ".strip span", 25],
  ["holdem", ".seat [role=img]", 4],
  ["spades", ":is(.strip span, .hand [role=img])", 52],
  ["blackjack", ".spot [role=img]", 3],
]) {
  test(`${game} is shown with all cards open, and ends as the stored game does`, async (t) => {
    const { page, slide, end } = await watch(t, game);
    await page.waitForFunction(([all, n]) => document.querySelectorAll(all).length === n, [openCards, count]);
    await slide(0.3);
    await page.waitForTimeout(200);
    await look(page, `watch-${game}`);
    await slide(1);
    await expectText(page, ".status.over", /win|Final score/);
    const scores = await page.locator(".result .scores b").allTextContents();
    assert.deepEqual(
      scores.map((text) => parseFloat(text.replace("−", "-").replaceAll(",", ""))),
      end.seats.map((seat) => seat.score),
    );
  });
}

test("the arrow keys step even from the slider, a reload keeps the place, and play runs to the end at the chosen speed", async (t) => {
  const { page } = await watch(t, "uno");
  await page.getByLabel("Position").focus();
  await page.keyboard.press("ArrowRight");
  await page.reload();
  await page.getByLabel("Position").focus();
  await expectText(page, "output", /^2.0 of/);
  await page.keyboard.press("ArrowLeft");
  await expectText(page, "output", /^0.0 of/);
  await page.getByLabel("Speed").selectOption("64");
  await press(page, "Space");
  await page.locator(".result").waitFor();
  await page.getByRole("button", { name: "Play" }).waitFor();
});

test("a game in which no time passes opens at its start, and goes on step by step", async (t) => {
  const shop = workshop(t, "{game: spades, reaction: 0s, games: 2, agents: [steady, random]}");
  shop.run("run", "t.yaml", "--no-report");
  const page = await shop.open(["replay", "results/t", "v1m1g1", "--web"]);
  await expectText(page, "output", /^Step [0-3] of 56$/);
  await expectText(page, "output", /^Step 4 of 56$/);
  assert.equal(await page.locator(".result").count(), 0);
});

testEveryWay("a blackjack seat that finished long before the other keeps its last result", async (t) => {
  const shop = workshop(
    t,
    `{game: blackjack, games: 2, seating: fixed, rules: {rounds: 300},
      agents: [{type: basic, reaction: 1ms}, {type: mimic, reaction: 1s}]}`,
  );
  shop.run("run", "t.yaml", "--no-report");
  const events = shop.run("replay", "results/t", "v1m1g1", "--json").trim().split("\n").map(JSON.parse);
  const last = events.findLast(({ seat, event }) => seat === 1 && event === "nets");
  const page = await shop.open(["replay", "results/t", "v1m1g1", "--web"]);
  await slideToEnd(page.getByLabel("Position"));
  await page.locator(".result").waitFor();
  const words = ["basic loses", "basic breaks even", "basic wins"][Math.sign(last.chips) + 1];
  assert.notEqual(last.chips, 0, "This deal cannot tell a lost result from a real one.");
  await expectText(page, ".status", `Last hand: ${words}`);
});

testEveryWay("a watched game that reached its cap ends in the terminal's words", async (t) => {
  const shop = workshop(
    t,
    "{game: war, games: 2, agents: {A: pickup, B: pickup}, seating: fixed, rules: {max_turns: 3, flip_time: 1min}}",
  );
  shop.run("run", "t.yaml", "--no-report");
  assert.match(shop.run("replay", "results/t", "v1m1g1"), /A: shares the win.*B: shares the win/s);
  const page = await shop.open(["replay", "results/t", "v1m1g1", "--web"]);
  await press(page, "Space");
  await expectText(page, "button", "Play");
  await slideToEnd(page.getByLabel("Position"));
  await expectText(page, ".status", "A and B share the winThe game reached its cap.");
});

testEveryWay("a paused tab shows nothing of another replay on its port, and says what to open", async (t) => {
  const { page, shop } = await watch(t, "uno");
  const tab = await secondTab(t, page);
  await tab.goto(page.url());
  await press(tab, "Space");
  const story = await tab.locator(".story").textContent();
  await page.stopProgram();
  await shop.open(["replay", "o", "v1m1g3", "--web", "--port", new URL(page.url()).port]);
  await slideToEnd(tab.getByLabel("Position"));
  await expectText(tab, "#trouble", "open the whole address");
  assert.equal(await tab.locator(".story").textContent(), story);
});

testEveryWay("a leaderboard of several variants opens on the first one's standings", async (t) => {
  const { page, shop } = await watch(t, "uno", "--set", "sweep={rules.hand_size: [3, 7]}");
  shop.run("report", "o", "--public", "site");
  const tab = await secondTab(t, page);
  await tab.goto(`file://${shop.cwd}/site/index.html`);
  const folds = await tab.locator("details").all();
  const shown = await Promise.all(folds.map((fold) => fold.locator("table").first().isVisible()));
  assert.deepEqual(shown, [true, false]);
  await work(folds[1].locator("summary").first());
  await folds[1].locator("table").first().waitFor();
});
