import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { fileURLToPath } from "node:url";
import {
  cardNames,
  expectText,
  handCard,
  look,
  playOut,
  press,
  testEveryWay,
  work,
  workUntil,
  workshop,
} from "./table.js";

const KUHN = `plugins: ['${process.env.KUHN_PLUGIN}'], game: kuhn, seating: fixed, reaction: 1ms, games: 2`;
const inProject = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const tutorial = (file) => inProject(`tutorials/python_games/${file}`);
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
  assert.equal(await watched.locator(".seat .card, .hand .card").count(), 2);
  await look(watched, "watch-kuhn");
});

testEveryWay("a game in Python has a hand of cards to click", async (t) => {
  const page = await inPython(
    t,
    `{plugins: ['${tutorial("hearts.py")}'], game: hearts, reaction: 1ms, agents: [cautious]}`,
  ).open();
  for (const left of [13, 12, 11]) {
    await page.waitForFunction((count) => document.querySelectorAll(".hand :enabled").length === count, left);
    await expectText(page, ".fields", "Passingleft");
    await look(page, "hearts-passing");
    await work(page.locator(".hand button").first());
  }
  await expectText(page, ".story", /You pass .* to cautious 1/);
  await expectText(page, ".goal", "A lower score is better");
  for (const left of [13, 12, 11, 10]) {
    await page.waitForFunction((count) => document.querySelectorAll(".hand button").length === count, left);
    await expectText(page, ".status", "Play a card");
    await expectText(page, ".plate.lit", "You");
    const story = await page.locator(".story li").allTextContents();
    const isPlay = (line) => / plays? /.test(line);
    const lastTrick = !isPlay(story[0]) && left < 13;
    const plays = lastTrick
      ? story.filter(isPlay).slice(0, 4)
      : story.slice(
          0,
          story.findIndex((line) => !isPlay(line)),
        );
    assert.equal(await page.getByText("Last trick").count(), Number(lastTrick));
    const laid = await page.locator(".in-trick .name").allTextContents();
    assert.deepEqual(laid, plays.map((line) => line.split(/ plays? /)[0]).reverse());
    assert.equal((await cardNames(page, ".view")).length, laid.length);
    await look(page, "hearts");
    await work(page.locator(".hand :enabled").first());
  }
  await playOut(page, [".hand button"]);
  assert.equal(await page.locator(".actions button").count(), 0);
  assert.equal(await page.locator(".in-trick").count(), 4);
  const points = await page.locator(".result .scores b").allTextContents();
  const facts = await page.locator(".plate .fact").allTextContents();
  points.forEach((score, index) =>
    assert.ok(facts[index].includes(score.replace(" ", "\u00A0")), facts[index]),
  );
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

testEveryWay("slapjack waits for Start, and has its button from the first", async (t) => {
  const page = await inPython(
    t,
    `{plugins: ['${tutorial("slapjack.py")}'], game: slapjack, seed: 1, reaction: 1h, agents: [random], rules: {pace: 1200ms}}`,
  ).open();
  await expectText(page, ".status", "Ready?");
  await expectText(page, ".goal", "The fastest hand takes the jacks.");
  assert.ok(await page.getByRole("button", { name: "Slap" }).isDisabled());
  await look(page, "slapjack-ready");
  await work(page.getByRole("button", { name: "Start" }));
  await page.locator(".fields .card").waitFor();
  await look(page, "slapjack-card");
  await press(page, "Space");
  await expectText(page, ".story", /You (slap|take)/);
  await look(page, "slapjack");
});

testEveryWay("the manual's game asks in its own words, and tells of a bust", async (t) => {
  const shop = inPython(t, "{plugins: [nerve.py], game: nerve, reaction: 1h, agents: [careful]}");
  shop.write(
    "nerve.py",
    readFileSync(inProject("docs/python-games.md"), "utf8").match(/```python\n(.*?)```/s)[1],
  );
  const page = await shop.open();
  await expectText(page, ".status", "Hit or stand?");
  await workUntil(page, ["[aria-keyshortcuts='1']"], ".story li:has-text('go bust')");
  await expectText(page, ".status", /careful's turn.*You go bust/);
  await look(page, "nerve");
});

testEveryWay("Hanabi shows the partner's cards, and ends with one score for all", async (t) => {
  const page = await inPython(
    t,
    `{plugins: ['${tutorial("hanabi.py")}'], game: hanabi, reaction: 1ms, agents: [careful]}`,
  ).open();
  await expectText(page, ".goal", "You all play together");
  assert.equal(await page.getByText("Last turns").count(), 0);
  const card = page.locator(".seat .token.tinted").first();
  const [color] = (await card.textContent()).split(" ");
  const hint = page.getByRole("button", { name: `Hint careful ${color}` });
  const fill = (part) => part.evaluate((one) => getComputedStyle(one).background);
  assert.equal(await fill(hint), await fill(card));
  await work(hint);
  await expectText(page, ".story", new RegExp(`careful .*You hint ${color} to careful \\(places? 1`));
  await look(page, "hanabi");
  await playOut(page, ["[aria-label='Play 1']"]);
  await expectText(page, ".status", /^Final score: \d+ point/);
  await look(page, "hanabi-end");
});

test("a spectator of Hanabi sees every hand", async (t) => {
  const shop = inPython(
    t,
    `{plugins: ['${tutorial("hanabi.py")}'], game: hanabi, seats: 3, games: 1, agents: [careful]}`,
  );
  shop.run("run", "t.yaml", "--no-report");
  const page = await shop.open(["replay", "results/t", "v1m1g1", "--web"]);
  assert.equal(await page.locator(".seat:has(.token.tinted)").count(), 3);
  await look(page, "watch-hanabi");
  await look(await shop.open(), "hanabi-three");
});

const RAINBOW = `
from croupier import Answer, GameInfo, Score, game

class Lay(Answer):
    actions = "red 1", "red 2", "blue 1", "blue 2"

@game
class Rainbow:
    name, seats, Event = "rainbow", 2, Lay
    describe = staticmethod(lambda: GameInfo(Score("points", 0, 1)))

    def start(self, table):
        self.hands, self.trick = {1: ["red 1", "red 2"], 2: ["blue 1", "blue 2"]}, {}
        table.ask(Lay, 1, self.hands[1])

    def on_lay(self, lay, table):
        table.announce("plays", lay.seat, card=lay.action)
        self.hands[lay.seat].remove(lay.action)
        self.trick = {1: lay.action} if lay.seat == 1 else {}
        table.ask(Lay, 3 - lay.seat, self.hands[3 - lay.seat][:1]) if self.hands[2] else table.finish(1)

    def view(self, seat):
        return {"hand": self.hands[seat], "trick": self.trick, "books": {1: ["K", "4"], 2: ["8"]}}

    def score(self, seat):
        return 0
`;

test("a trick of a game's own cards lies in the middle until the next lead", async (t) => {
  const shop = inPython(t, "{plugins: [rainbow.py], game: rainbow, reaction: 1ms, agents: [random]}");
  shop.write("rainbow.py", RAINBOW);
  const page = await shop.open();
  await work(handCard(page, "red 2"));
  await expectText(page, ".fields", "Last trick");
  assert.deepEqual(await cardNames(page, ".in-trick"), ["red 2", "blue 1"]);
  assert.equal(await page.locator(".numbered").count(), 0);
  await look(page, "rainbow");
});

const FISH = `
from dataclasses import dataclass
from croupier import Answer, GameInfo, Score, Stock, game

class Ask(Answer):
    actions = [("ask", f"seat{seat}", rank) for seat in (1, 2) for rank in range(1, 5)]

@game
class Fish:
    name, seats, Event = "fish", 2, Ask
    describe = staticmethod(lambda: GameInfo(Score("books", 0, 1)))

    @dataclass
    class Rules:
        deck: tuple = ()

    def start(self, table):
        stock = Stock(["1", "2", "3", "4"], on_top=table.rules.deck)
        self.ranks = {seat: int(stock.draw(table.deck)) for seat in table.seats}
        table.ask(Ask, 1, [("ask", "seat2", self.ranks[1])])

    def on_ask(self, ask, table):
        table.ask(Ask, 2, [("ask", "seat1", self.ranks[2])]) if ask.seat == 1 else table.finish(1)

    def view(self, seat):
        return {"copies": {self.ranks[seat]: 1}}

    def score(self, seat):
        return 0
`;

test("buttons name players and give no stacked card away, and a map by rank is not taken for one by seat", async (t) => {
  const shop = inPython(
    t,
    "{plugins: [fish.py], game: fish, games: 2, agents: [random], rules: {deck: ['2', '3']}}",
  );
  shop.write("fish.py", FISH);
  const page = await shop.open();
  assert.deepEqual(await page.locator(".group > b").allTextContents(), ["Ask You", "Ask random"]);
  assert.equal(await page.getByRole("button", { name: "Ask You" }).count(), 4);
  shop.run("run", "t.yaml", "--no-report");
  for (const table of [page, await shop.open(["replay", "results/t", "v1m1g1", "--web"])])
    assert.equal(await table.locator(".view > .fields").textContent(), "Copies2: 1");
});

testEveryWay("`solved` sits at the table, and gives its chances as a hint", async (t) => {
  const page = await inPython(
    t,
    `{plugins: ['${tutorial("leduc.py")}'], game: leduc, agents: [solved]}`,
  ).open();
  await press(page, "?");
  await expectText(page, ".status", /solved would choose (call|raise)/);
  await look(page, "leduc");
  await playOut(page, ["[aria-keyshortcuts='2']"]);
  await look(page, "leduc-end");
});

test("the page shows the progress of training, and a second start needs none", async (t) => {
  const shop = workshop(t, "{game: uno, agents: [{type: learned, params: {decisions: 600000}}]}");
  const page = await shop.open();
  await page.getByRole("progressbar").waitFor();
  await page.locator("main").waitFor({ timeout: 120_000 });
  const again = await shop.open();
  assert.equal(await again.locator("main").count(), 1);
  await press(again, "?");
  await expectText(again, ".status", "learned would choose");
  assert.doesNotMatch(await again.locator(".status").textContent(), /choose [RYGB]/);
  await look(again, "uno-hint");
});
