// What holds at every table.
import assert from "node:assert/strict";
import test from "node:test";
import {
  PHONE,
  cardNames,
  expectText,
  handCard,
  holdReplies,
  look,
  playOut,
  press,
  testEveryWay,
  work,
  workshop,
} from "./table.js";

// After each skip it is the person's turn again, and another skip lies where the last one was.
const SKIPS = `{game: uno, reaction: 1h, agents: [random],
  rules: {hand_size: 5, deck: [R-skip, G1, R-skip, G2, G-skip, G3, G-skip, G4, B-skip, G5, R7]}}`;
const handSize = (page) => page.locator(".hand button").count();

test("a double click plays one card", async (t) => {
  const page = await workshop(t, SKIPS).open();
  const { x, y, width, height } = await page.locator(".hand button").nth(1).boundingBox();
  await page.mouse.dblclick(x + width - 8, y + height / 2, { delay: 80 });
  await page.waitForTimeout(700);
  assert.equal(await handSize(page), 4);
  await page.mouse.click(x + width - 8, y + height / 2);
  await expectText(page, ".own", "3 cards");
});

test("two taps a finger's width apart play one card", async (t) => {
  const page = await workshop(t, SKIPS).open(undefined, { hasTouch: true, viewport: PHONE });
  const { x, y, width, height } = await page.locator(".hand button").nth(1).boundingBox();
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await page.waitForTimeout(150);
  await page.touchscreen.tap(x + width / 2 - 20, y + height / 2);
  await page.waitForTimeout(700);
  assert.equal(await handSize(page), 4);
});

test("two presses of Enter play one card", async (t) => {
  const page = await workshop(t, SKIPS).open();
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
  await page.waitForTimeout(150);
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
  await page.waitForTimeout(700);
  assert.equal(await handSize(page), 4);
});

testEveryWay("a reply that hangs gets a sign, which goes when it comes", async (t) => {
  const page = await workshop(t, SKIPS).open();
  const release = await holdReplies(page);
  await work(handCard(page, "red skip").first());
  await expectText(page, "#trouble", "Waiting for croupier");
  release();
  await expectText(page, ".own", "4 cards");
  await page.locator("#trouble").waitFor({ state: "hidden" });
});

test("a key that is pressed twice or held down makes one move", async (t) => {
  const page = await workshop(t, "").open(["play", "video_poker"]);
  await page.keyboard.press("Space", { delay: 80 });
  await page.keyboard.down("Space");
  await page.waitForTimeout(700);
  await page.keyboard.down("Space");
  await page.waitForTimeout(200);
  await expectText(page, ".controls", "Draw");
  assert.equal(await page.locator(".story li").count(), 1);
});

test("a request that fails is sent again, and a move whose answer was lost is made once", async (t) => {
  const page = await workshop(t, SKIPS).open();
  let lost = false;
  await page.route("**/table", async (route) => {
    if (lost || route.request().postDataJSON().type !== "move") return route.continue();
    lost = true;
    await route.fetch();
    return route.abort();
  });
  await handCard(page, "red skip").first().click();
  await expectText(page, ".own", "4 cards");

  await page.unroute("**/table");
  await page.route("**/table", (route) => route.abort());
  await expectText(page, "#trouble", "keeps trying");
  await handCard(page, "green skip").first().click();
  await page.unroute("**/table");
  await expectText(page, ".own", "3 cards");
  await page.locator("#trouble").waitFor({ state: "hidden" });
  assert.equal(await handSize(page), 3);
});

test("only the whole printed address opens the table", async (t) => {
  const page = await workshop(t, SKIPS).open();
  const stranger = await page.context().browser().newPage();
  t.after(() => stranger.close());
  const reply = await stranger.goto(new URL(page.url()).origin);
  assert.equal(reply.status(), 403);
  await expectText(stranger, "body", "open the whole address");
  await page.reload();
  await handCard(page, "red skip").first().click();
  await expectText(page, ".own", "4 cards");
});

test("the result covers no card", async (t) => {
  const page = await workshop(
    t,
    "{game: uno, agents: [random], rules: {hand_size: 1, deck: [R5, G1, R7]}}",
  ).open();
  await handCard(page, "red 5").click();
  await expectText(page, ".status", "You win!You go out (1 point).");
  assert.deepEqual(await cardNames(page, ".discards"), ["red 5"]);
  await page.locator(".discards .card").click({ trial: true });
  assert.equal(await page.locator("main .result").count(), 0);
  assert.deepEqual(await page.locator(".result b").allTextContents(), ["1 point", "0 points"]);
  await page.getByRole("button", { name: "Play again" }).click();
  await expectText(page, ".record", "Won 1 of 1");
});

testEveryWay("a game that reaches its cap ends in the terminal's words", async (t) => {
  const page = await workshop(
    t,
    "{game: war, agents: [pickup], rules: {max_turns: 1, flip_time: 1ms}}",
  ).open();
  await playOut(page, [".controls .main"]);
  await expectText(page, ".status", "You and pickup share the winThe game reached its cap.");
  await expectText(page, ".record", /^Won 0 of 1, tied 1$/);
  assert.equal(await page.locator(".status.good").count(), 0);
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
  await handCard(page, "red 5").click();
  await page.waitForTimeout(2000);
  assert.doesNotMatch(await page.locator(".story").textContent(), /greedy plays/);
  await hide(false);
  await expectText(page, ".story", "greedy plays");
});

test("names stay text", async (t) => {
  const name = `<img src=x onerror=alert(1)> & "李" ${"long ".repeat(20)}`.trim();
  for (const game of ["uno", "holdem", "spades"]) {
    const page = await workshop(
      t,
      `{name: '${name}', game: ${game}, agents: [{name: '${name}', type: random}]}`,
    ).open();
    assert.equal(await page.locator("h1").textContent(), name);
    assert.ok((await page.locator(".plate .name").allTextContents()).some((text) => text.startsWith(name)));
    assert.equal(await page.locator("img").count(), 0);
    await look(page, `${game}-names`);
  }
});

test("at a full table on a phone, long names can be told apart and no type is tiny", async (t) => {
  for (const [game, seats] of [
    ["uno", 10],
    ["holdem", 9],
    ["heart_attack", 8],
  ]) {
    const page = await workshop(
      t,
      `{game: ${game}, seats: ${seats}, reaction: 1h, agents: [{name: Random player, type: random}]}`,
    ).open();
    await look(page, `${game}-crowd`);
    await page.setViewportSize(PHONE);
    const names = await page.locator("main .plate .name").evaluateAll((all) =>
      all.map((name) => {
        const end = new Range();
        end.selectNode(name.lastChild);
        const seen =
          end.getBoundingClientRect().right <= name.closest(".plate").getBoundingClientRect().right;
        return { end: seen && name.lastChild.data, size: parseFloat(getComputedStyle(name).fontSize) };
      }),
    );
    assert.equal(new Set(names.map(({ end }) => end).filter(Boolean)).size, seats);
    assert.ok(
      names.every(({ size }) => size >= 11.5),
      JSON.stringify(names),
    );
  }
});

test("Firefox plays a game to its end, by mouse and by key", async (t) => {
  const page = await workshop(t, "{game: spades, seed: 1, reaction: 1ms, agents: [steady]}").open(undefined, {
    browser: "firefox",
  });
  await press(page, "3");
  await page.locator(".hand :enabled").first().click();
  await expectText(page, ".story", /You play.*You bid 3/);
  await look(page, "firefox");
  await playOut(page, [".hand button"]);
  await expectText(page, ".record", /^Won [01] of 1/);
});
