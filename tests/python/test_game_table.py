"""What a game in Python can do at its table, and what others see of it."""

import copy
import dataclasses
import enum
import pickle
import random
from datetime import timedelta
from pathlib import Path

import pytest

import croupier
from croupier import Answer, Card, GameInfo, Metric, Score, Stock


class Move(Answer):
    actions = "left", "right"


class Plain:
    """Each test overrides what it needs."""

    name, seats, Event = "mine", 2, Move

    @staticmethod
    def describe():
        return GameInfo(Score("points", 0, 100), reaction="1s")

    def start(self, table):
        table.ask(Move, 1)

    def on_move(self, move, table):
        table.finish(1)

    def view(self, seat):
        return {}

    def score(self, seat):
        return 0


def play(games=1, agents=("random",), **keys):
    tournament = {"game": "mine", "agents": list(agents), "games": games, **keys}
    return croupier.run(tournament, out="out", no_report=True, threads=1).data["variants"][0]


def story(**keys):
    play(**keys)
    return [(event["time"], event["event"], event["seat"]) for event in croupier.replay("out", "v1m1g1")[:-1]]


def test_cards_parse_sort_and_copy():
    assert sorted(map(Card, ["as", "10♥", "2c", "KD", "2S"])) == ["2C", "2S", "TH", "KD", "AS"]
    assert pickle.loads(pickle.dumps(Card("QS"))) is copy.deepcopy(Card("QS")) is Card("q♠")
    assert sorted(["joker", Card("AS")]) == ["AS", "joker"]
    assert Stock([*croupier.DECK, "joker"], on_top=["joker"]).draw(random.Random()) == "joker"
    assert len(set(croupier.DECK)) == 52 and (Card("AS").ace_low, Card("AS").ace_high) == (1, 14)
    with pytest.raises(ValueError, match='there is no card "1X"'):
        Card("1X")


def test_a_stock_gives_its_top_first_and_then_every_card_once():
    stock, chance = Stock(croupier.DECK, on_top=["10h", "AS"]), random.Random(1)
    stock.put_back(Card("2C"))
    drawn = [stock.draw(chance) for _ in range(53)]
    assert drawn[:2] == ["TH", "AS"] and sorted(drawn) == sorted([*croupier.DECK, Card("2C")])
    Color = enum.Enum("Color", "red green blue")
    assert Stock(Color, on_top=["blue"]).draw(chance) is Color.blue
    with pytest.raises(IndexError, match="empty stock"):
        stock.draw(chance)
    with pytest.raises(ValueError, match="AS cannot go on top"):
        Stock(croupier.DECK, on_top=["AS", "AS"])


def test_timers_carry_their_details_and_are_cancelled_by_class():
    @dataclasses.dataclass
    class Bell:
        name: str

    class Alarm:
        pass

    @croupier.game
    class Game(Plain):
        Event = Move | Bell | Alarm

        def start(self, table):
            table.schedule(3, Bell("last"))
            table.schedule(timedelta(seconds=2), Alarm())
            table.schedule(0.5, Bell("first"))

        def on_bell(self, bell, table):
            table.announce(bell.name)
            table.cancel(Alarm)
            if table.now == timedelta(seconds=3):
                table.finish(table.seats)

        def on_alarm(self, alarm, table):
            table.announce("wakes")

    assert story() == [(0.5, "first", None), (3, "last", None)]


def test_a_metric_that_falls_as_the_score_rises_has_its_mean_within_its_interval():
    @croupier.game
    class Game(Plain):
        points = 0

        @staticmethod
        def describe():
            return GameInfo(Score("points", 0, 100), metrics=[Metric("debt", of="agent", per_score=-1)])

        def on_move(self, move, table):
            self.points = table.deck.randrange(100)
            for seat in table.seats:
                table.measure("debt", -self.points, seat=seat)
            table.finish(1)

        def score(self, seat):
            return self.points

    debt = play(games=100)["standings"][0]["metrics"]["debt"]
    assert debt["low"] < debt["mean"] < debt["high"] < 0


def test_priority_and_the_reaction_scale_order_answers():
    class Block(Answer):
        actions, priority = ["block"], 1

    class Flinch(Answer):
        actions, reaction_scale = ["flinch"], 0.25

    @croupier.game
    class Game(Plain):
        Event = Move | Block | Flinch

        def start(self, table):
            for kind, seat in [(Move, 1), (Block, 2), (Flinch, 2)]:
                table.ask(kind, seat)

        def on_start_block(self, block, delay, table):
            table.announce(f"needs {delay.seconds}", block.seat)

        def on_flinch(self, flinch, table):
            table.announce(f"sees {table.under_way(Move)}", flinch.seat)

        def on_block(self, block, table):
            table.announce("blocks", block.seat)
            table.withdraw(Move, 1)
            table.finish(2)

    assert story() == [(0, "needs 1", 2), (0.25, "sees [1]", 2), (1, "blocks", 2)]
    assert play(200)["seats"][1]["win_rate"]["mean"] == 1


def test_chance_decides_a_dead_heat():
    @croupier.game
    class Game(Plain):
        def start(self, table):
            table.ask_each(Move, table.seats, (action for action in Move.actions))

        def on_move(self, move, table):
            table.finish(move.seat)

    assert 0.45 < play(2000)["seats"][0]["win_rate"]["mean"] < 0.55


@pytest.mark.parametrize("listed, events", [(["bid"], []), (["bid", "pass"], [(1, "pass", 1)])])
def test_a_pass_reaches_the_handler_only_if_it_is_listed(listed, events):
    class Bid(Answer):
        actions = listed

    @croupier.game
    class Game(Plain):
        Event = Move | Bid

        def start(self, table):
            table.ask(Bid, 1, [croupier.PASS])
            table.ask(Move, 2)

        def on_bid(self, bid, table):
            table.announce(bid.action, bid.seat)

    agents = [{"name": str(time), "type": "random", "reaction": f"{time}s"} for time in (1, 2)]
    assert story(agents=agents, seating="fixed") == events


def test_an_amount_reaches_the_handler_and_learners():
    class Bet(Answer):
        actions, with_amount = ("fold", "raise"), ["raise"]

    @croupier.game
    class Game(Plain):
        Event = Move | Bet

        def start(self, table):
            self.bet = 0
            table.ask(Bet, 1, amounts=(5, 50))

        def on_bet(self, bet, table):
            self.bet = bet.amount
            table.finish(1)

        def score(self, seat):
            return self.bet

        def encode(self, view, out):
            out.add_by_seat("number", lambda seat: seat)
            out.offer("all in", "raise", 1000)

    for answer, score in [(("raise", 7), 7), ("raise", 5), (("fold", 999), 0)]:
        croupier.agent("fixed")(lambda view, question, random: answer)  # noqa: B023
        assert play(agents=["fixed"])["standings"][0]["score"]["mean"] == score
    assert croupier.encoding("mine").actions == ["pass", "left", "right", "fold", "raise", "all in"]
    croupier.policy("most")(lambda observations, masks: masks.cumsum(axis=1).argmax(axis=1))
    assert play(agents=["most"])["standings"][0]["score"]["mean"] == 50


def test_teams_places_and_metrics():
    @croupier.game
    class Game(Plain):
        seats = 4, 6

        @staticmethod
        def describe(seats):
            metrics = [Metric("odds", steps_per_unit=100), Metric("wait", "ms", of="agent")]
            return GameInfo(Score("points", 0, seats, steps_per_unit=2), metrics, teams=3, reaction="1s")

        def on_move(self, move, table):
            table.measure("odds", 1 / 3)
            table.measure("wait", table.now, seat=1)
            table.finish([1, 4])

        def score(self, seat):
            return (seat - 1) % 3 / 2

        def place_key(self, seat):
            return -((seat - 1) % 3)

    agents = [{"name": name, "type": "random"} for name in "abc"]
    variant = play(agents=agents, seats=6, seating="fixed", rank_by="place")
    standings = [
        (each["agent"], each["place"]["mean"], each["score"]["mean"]) for each in variant["standings"]
    ]
    assert standings == [("a", 1, 0), ("b", 2, 0.5), ("c", 3, 1)]
    end = croupier.replay("out", "v1m1g1")[-1]
    assert (end["metrics"]["odds"], end["seats"][0]["metrics"]["wait"]) == (0.33, 1000)
    with pytest.raises(croupier.InputError, match="do not divide evenly"):
        play(agents=agents, seats=4)


def test_an_abandoned_game_goes_to_those_still_in():
    @croupier.game
    class Game(Plain):
        def on_move(self, move, table):
            table.abandon()

        def still_in(self):
            return [2]

    assert play()["unfinished"] == 1 and croupier.replay("out", "v1m1g1")[-1]["winners"] == [2]


def test_agents_get_copies_as_plain_data_and_only_what_they_were_told():
    Color = enum.Enum("Color", "red green")
    Pair = dataclasses.make_dataclass("Pair", ["color", "wait"])
    seen = []

    class Pick(Answer):
        actions = [3, Color.red, ("ask", 7), Card("QS")]

    @croupier.game
    class Game(Plain):
        Event = Move | Pick

        def start(self, table):
            self.hand = [Card("AS")]
            table.tell(2, "hears a secret")
            table.tell(1, "is dealt", 1, a=1, b=2, c=3, hand=self.hand)
            table.ask(Pick, 1)

        def on_pick(self, pick, table):
            assert (pick.action, self.hand) == (("ask", 7), ["AS"])
            table.finish(1)

        def view(self, seat):
            return {
                "hand": self.hand,
                "items": {2: {10, 9}, "3": 0},
                "pair": Pair(Color.green, timedelta(seconds=2)),
            }

    @croupier.agent("nosy")
    class Nosy:
        def observe(self, event):
            seen.append(event.event)

        def decide(self, view, question, random):
            seen.append((view.hand.pop().rank, view["items"], view.pair, question.kind, question.legal))
            return "ask 7"

    play(agents=["nosy", "random"], seating="fixed")
    asked = ("A", {2: [9, 10], "3": 0}, {"color": "green", "wait": 2}, "pick", ["3", "red", "ask 7", "QS"])
    assert seen[-2:] == ["is dealt", asked]


def test_rules_have_types_ranges_and_a_check():
    made = []

    @croupier.game
    class Game(Plain):
        @dataclasses.dataclass
        class Rules:
            pace: timedelta = croupier.param(timedelta(seconds=1), max=timedelta(minutes=1))
            cap: int | None = None
            bonus: dict = dataclasses.field(default_factory=lambda: {"7": 1})
            deck: tuple = ()

            def check(self, seats):
                if self.cap is not None and self.cap < seats:
                    raise croupier.RuleError("cap", "it is below the number of seats")

        def __init__(self, rules, seats):
            made.append((*dataclasses.astuple(rules), seats))

    def run(rules):
        Path("t.yaml").write_text(f"game: mine\nagents: [random]\ngames: 1\nrules: {rules}")
        croupier.run("t.yaml", threads=1)
        return made[-1]

    assert run("{}") == (timedelta(seconds=1), None, {"7": 1}, (), 2)
    assert run("{pace: 250ms, cap: 5, bonus: {7: 2}, deck: [AS]}") == (
        timedelta(seconds=0.25),
        5,
        {"7": 2},
        ("AS",),
        2,
    )
    for rules, cause in [
        ("{pace: 2min}", "out of range"),
        ("{cap: 1}", "cap: it is below"),
        ("{pac: 1}", '"pace"'),
    ]:
        with pytest.raises(croupier.InputError, match=rf"t.yaml:4:\d+: .*{cause}"):
            run(rules)


def test_a_game_may_keep_its_table():
    @croupier.game
    class Game(Plain):
        def start(self, table):
            self.table, self.dice, self.score = table, table.chance, 0
            table.ask(Move, 1)

        def on_move(self, move, table):
            self.score += self.dice.randint(1, 6)
            self.table.finish(1) if self.score > 90 else self.table.ask(Move, 1)

        def score(self, seat):  # An attribute may have the name of a method.
            return self.score

    assert croupier.check({"game": "mine", "agents": ["random"]}, suite=True).game == "mine"
