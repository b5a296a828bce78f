import assert from "node:assert/strict";
import test from "node:test";
import { fileURLToPath } from "node:url";
import { cardNames, expectText, look, playOut, press, workshop } from "./table.js";

const KUHN = `plugins: ['${process.env.KUHN_PLUGIN}'], game: kuhn, seating: fixed, reaction: 1ms, games: 2`;
const HEARTS = fileURLToPath(new URL("../../tutorials/python_games/hearts.py", import.meta.url));
const inPython = (t, tournament) => workshop(t, tournament, process.env.PYTHON_CROUPIER);

const AUCTION = `
from croupier import Answer, GameInfo, Score, game

class Move(Answer):
    actions, with_amount = ("Dragon", "bid"), ["bid"]

@game
class Auction:
    name, seats, Event = "auction", 1, Move
    describe = staticmethod(lambda: GameInfo(Score("coins", 0, 50), ranked_by_score=True))

    def start(self, table):
        self.hand, self.paid = ["Dragon"], 0
        table.ask(Move, 1, ["Dragon"])

    def on_move(self, move, table):
        if move.action == "Dragon":
            self.hand = []
            return table.ask(Move, 1, ["bid"], amounts=(5, 50))
        self.paid = move.amount
        table.announce("bids", 1, amount=move.amount)
        table.finish(1)

    def view(self, seat):
        return {"hand": self.hand}

    def score(self, seat):
        return self.paid
`;

test("in Kuhn poker each action keeps its key, a showdown shows the cards, and the score runs on", async (t) => {
  const shop = workshop(t, `{${KUHN}, seed: 1, agents: [random]}`);
  const page = await shop.open();
  await look(page, "kuhn");
  let [total, showdowns, calls] = [0, 0, 0];
  while (showdowns === 0 || calls === 0) {
    await playOut(page, ["[aria-keyshortcuts='1']", "[aria-keyshortcuts='4']"]);
    const story = await page.locator(".story").textContent();
    assert.doesNotMatch(story, /You (fold|bet)/);
    calls += story.includes("You call");
    showdowns += (await cardNames(page, ".seats")).length === 2;
    const score = await page.locator(".result b").first().textContent();
    assert.match(score, /^−?(1 chip|2 chips)$/);
    total += parseInt(score.replace("−", "-"));
    await expectText(
      page,
      ".record",
      new RegExp(`^In all: ${total > 0 ? "\\+" : total < 0 ? "−" : ""}${Math.abs(total)} chip`),
    );
    await look(page, "kuhn-end");
    await press(page, "N");
    await page.locator(".result").waitFor({ state: "detached" });
  }
  assert.deepEqual(await page.locator(".actions .label").allTextContents(), ["Check", "Bet", "Fold", "Call"]);

  shop.write("t.yaml", `{${KUHN}, agents: [random, equilibrium]}`);
  shop.run("run", "t.yaml", "--no-report");
  const watched = await shop.open(["replay", "results/t", "v1m1g1", "--web"]);
  assert.equal(await watched.locator(".view .strip span, .hand .card").count(), 2);
  await look(watched, "watch-kuhn");
});

test("a game in Python has a hand of cards to click", async (t) => {
  const page = await inPython(
    t,
    `{plugins: ['${HEARTS}'], game: hearts, reaction: 1ms, agents: [cautious]}`,
  ).open();
  for (const left of [13, 12, 11]) {
    await page.waitForFunction((count) => document.querySelectorAll(".hand :enabled").length === count, left);
    await page.waitForTimeout(550);
    await page.locator(".hand button").first().click();
  }
  await expectText(page, ".story", /You pass .* to cautious 1/);
  await expectText(page, ".status", "Your turn: play");
  await look(page, "hearts");
  await playOut(page, [".hand button"]);
  assert.equal(await page.locator(".actions button").count(), 0);
  await look(page, "hearts-end");
});

test("a plugin's own cards bear their names, and an amount is chosen with a slider", async (t) => {
  const shop = inPython(t, "{plugins: [auction.py], game: auction, agents: [random]}");
  shop.write("auction.py", AUCTION);
  const page = await shop.open();
  await look(page, "auction");
  await page.getByRole("img", { name: "Dragon" }).click();
  await page.getByRole("slider").fill("37");
  await look(page, "auction-bid");
  await page.getByRole("button", { name: "Bid 37" }).click();
  await expectText(page, ".status", "Final score: +37 coinsYou bid 37.");
});
