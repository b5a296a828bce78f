"""`solve`, `solved` and exact exploits, with games and agents in Python."""

import random as global_random
import re
from pathlib import Path

import numpy as np
import pytest

import croupier

GAMES = Path(__file__).parents[2] / "tutorials/python_games"
KUHN = (GAMES / "kuhn.py").read_text()


def solved(tournament, **arguments):
    return croupier.solve(tournament, **arguments)["variants"][0]


def edited_kuhn(*agents, source=KUHN):
    Path("game.py").write_text(source)
    return {"plugins": ["game.py"], "game": "kuhn", "agents": [*agents] or ["random"]}


def judged(decide):
    croupier.agent("mine", game="kuhn")(decide)
    return solved(edited_kuhn("mine"))["agents"][0]


def tiny(start, on_event, seats=2, actions=("low", "high"), with_amount=(), **members):
    """A game whose seats see nothing, and whose handlers end it with `pay`."""

    def pay(self, table, first):
        self.first = first
        table.finish(1)

    defaults = {
        "name": "tiny",
        "seats": seats,
        "Event": type("Event", (croupier.Answer,), {"actions": actions, "with_amount": with_amount}),
        "describe": staticmethod(
            lambda: croupier.GameInfo(croupier.Score("points", -1000, 1000), ranked_by_score=True)
        ),
        "view": lambda self, seat: {},
        "score": lambda self, seat: self.first if seat == 1 else -self.first,
    }
    croupier.game(type("Tiny", (), defaults | {"start": start, "on_event": on_event, "pay": pay} | members))
    return {"game": "tiny", "agents": ["random"]}


def ask_first(self, table):
    table.ask(self.Event, 1)


def ask_both(self, table):
    self.shown = {}
    table.ask_each(self.Event, table.seats)


def test_leduc_poker_gives_open_spiels_figures():
    croupier.agent("last", game="leduc")(lambda view, question, random: question.legal[-1])
    leduc = solved({"plugins": [GAMES / "leduc.py"], "game": "leduc", "agents": ["random", "last"]})
    assert leduc["information_sets"] == 936
    assert [seat["value"] for seat in leduc["seats"]] == pytest.approx([-0.085606424, 0.085606424], abs=1e-4)
    assert [agent["exploitability"] for agent in leduc["agents"]] == pytest.approx(
        [2.373611, 2.366667], abs=1e-6
    )


def test_the_manual_shows_what_the_tutorial_prints(command, root):
    page = (root / "docs/solving.md").read_text()
    printed = command("solve", GAMES / "leduc.yaml", "--strategy", "--no-report").stdout
    printed += command("exploit", GAMES / "leduc.yaml", "straight", "--no-report").stdout
    printed += command("replay", "results/leduc-exploit", re.search(r"leduc-exploit (v\w+)", page)[1]).stdout
    for block in re.findall(r"```text\n(.*?)```", page, re.DOTALL):
        assert block in printed


@pytest.mark.parametrize(
    ("old", "new", "games"),
    [
        ("", "", 30),
        ('table.tell(seat, "is dealt", seat, card=card)', "pass", 30),
        ('"card": self.hands[seat], "facing_bet": self.bet_made', "", 30),
        ('table.announce(move.action + "s", move.seat)', "", 30),
        ("Stock(CARDS)", "Stock(table.deck.sample(CARDS, 3))", 180),
        ("Stock(CARDS)", "Stock(CARDS); table.chance.sample(range(22), 2)", 13860),
        ("Stock(CARDS)", "Stock(CARDS); table.chance.choices('abc', [1, 0, 3])", 60),
    ],
)
def test_a_seat_remembers_its_views_and_its_events_however_the_cards_are_drawn(old, new, games):
    found = solved(edited_kuhn(source=KUHN.replace(old, new)), strategy=True)
    assert (found["games"], found["information_sets"]) == (games, 12)
    assert found["seats"][0]["value"] == pytest.approx(-1 / 18, abs=1e-5)
    assert len({(line["seat"], line["situation"]) for line in found["strategy"]}) == 12


@pytest.mark.parametrize(
    "decide",
    [
        lambda view, question, random: {"check": 0, "bet": 0} | dict.fromkeys(question.legal, 0.5),
        lambda view, question, random: question.legal[random.randrange(100) < 50],
        lambda view, question, random: random.choices(question.legal, cum_weights=[2, 4])[0],
    ],
)
def test_chances_that_are_stated_or_listed_are_exact(decide):
    assert judged(decide) | {"mistakes": []} == {
        "agent": "mine",
        "exploitability": pytest.approx(11 / 24),
        "exact": True,
        "margin": 0,
        "mistakes": [],
    }


def test_a_policys_chances_are_exact(kuhn):
    croupier.policy("even", game="kuhn")(lambda observations, masks: np.ones(masks.shape))
    (even,) = solved({"plugins": [kuhn], "game": "kuhn", "agents": ["even"]})["agents"]
    assert (even["exploitability"], even["exact"]) == (pytest.approx(11 / 24), True)


def test_a_continuous_draw_is_sampled_and_gets_a_margin():
    found = judged(lambda view, question, random: question.legal[random.random() < 0.5])
    assert not found["exact"]
    assert abs(found["exploitability"] - 11 / 24) < found["margin"] < 0.02
    assert "mine can be beaten by at least 0.4" in str(
        croupier.exploit(edited_kuhn("mine"), "mine", games=40_000)
    )


def test_an_agent_with_its_own_source_of_chance_is_sampled():
    own = global_random.Random(1)
    found = judged(lambda view, question, random: own.choice(question.legal))
    assert not found["exact"] and abs(found["exploitability"] - 11 / 24) < found["margin"]


def test_an_agent_that_reads_the_clock_sees_the_tournaments_times():
    croupier.agent("mine", game="kuhn")(lambda view, question, random: question.legal[question.time > 0])
    croupier.agent("same", game="kuhn")(
        lambda view, question, random: question.legal[view.seat == 2 or view.facing_bet]
    )
    timed, same = solved(edited_kuhn("mine", "same") | {"reaction": "1s"})["agents"]
    assert timed["exploitability"] == same["exploitability"]


def test_a_time_limit_counts_only_if_the_reactions_come_near_it():
    game = tiny(ask_first, lambda self, answer, table: self.pay(table, table.now.total_seconds() < 10))
    assert solved(game)["seats"][0]["value"] == 1
    with pytest.raises(croupier.InputError, match="time decides it"):
        croupier.solve(game | {"reaction": "12s"})


def test_a_game_in_which_even_play_is_an_equilibrium_gets_that_one():
    def odd_one_out(self, answer, table):
        self.shown[answer.seat] = answer.action
        if len(self.shown) == 3:
            self.first, hands = 0, [*self.shown.values()]
            table.finish([seat for seat, hand in self.shown.items() if hands.count(hand) != 2])

    found = solved(tiny(ask_both, odd_one_out, seats=3) | {"rank_by": "win_rate"})
    assert [seat["value"] for seat in found["seats"]] == pytest.approx([1 / 3] * 3)


def test_an_agent_is_judged_with_its_memory():
    class Moody:
        """It picks a mood once, so that in the first seat it always folds after a check."""

        bold = None

        def decide(self, view, question, random):
            self.bold = random.randrange(2) if self.bold is None else self.bold
            return question.legal[self.bold]

    def same_chances(view, question, random):
        return "fold" if view.seat == 1 and view.facing_bet else dict.fromkeys(question.legal, 1)

    moody = judged(Moody)
    assert moody["exact"]
    assert moody["exploitability"] == pytest.approx(judged(same_chances)["exploitability"])
    assert moody["exploitability"] != pytest.approx(11 / 24)


@pytest.mark.parametrize(
    ("chances", "cause"),
    [
        ({"fold": 1}, "must return one of"),
        ({"bet": -1}, "at least 0"),
        ({}, "chance of 0"),
        ({"bet": "x"}, "a number"),
    ],
)
def test_wrong_chances_are_refused(chances, cause):
    with pytest.raises(ValueError, match=f"mine stated the chances.*{cause}"):
        judged(lambda view, question, random: chances)


def test_the_costs_of_all_mistakes_are_the_exploitability():
    game = tiny(
        ask_first, lambda self, answer, table: self.pay(table, 6 * (answer.action == "high")), seats=1
    )
    found = solved(game)
    assert found["seats"] == [{"seat": 1, "value": 6}] and found["exploitability"] == 0
    (mistake,) = found["agents"][0]["mistakes"]
    assert (mistake["best"], mistake["cost"], found["agents"][0]["exploitability"]) == ("high", 3, 3)


def test_seats_that_are_asked_together_do_not_see_each_others_answers():
    def on_event(self, answer, table):
        table.announce("shows", answer.seat, hand=answer.action)
        self.shown[answer.seat] = answer.action
        if len(self.shown) == 2:
            self.pay(table, {("low", "low"): 2, ("high", "high"): 4}.get((self.shown[1], self.shown[2]), -3))

    found = solved(tiny(ask_both, on_event), strategy=True)
    assert found["seats"][0]["value"] == pytest.approx(-1 / 12, abs=1e-4)  # This is two-finger Morra.
    assert found["strategy"][0]["chances"]["low"] == pytest.approx(7 / 12, abs=1e-4)


def bidding(most, **members):
    """The second seat sees the bid. It pays that by calling, or 20 by folding."""

    def on_event(self, answer, table):
        if answer.seat == 2:
            return self.pay(table, self.bid if answer.action == "call" else 20)
        self.bid = answer.amount
        table.announce("bids", 1, chips=answer.amount)
        table.ask(self.Event, 2, ["fold", "call"])

    def start(self, table):
        table.ask(self.Event, 1, ["bid"], amounts=(1, most))

    return tiny(start, on_event, actions=("bid", "fold", "call"), with_amount=("bid",), **members)


def test_each_amount_of_a_small_range_is_a_choice():
    found = solved(bidding(12))
    assert (found["information_sets"], found["agents"][0]["exact"]) == (13, True)
    assert found["seats"][0]["value"] == pytest.approx(12, abs=1e-3)


def test_of_a_wide_range_only_the_encodings_amounts_count_and_solved_takes_a_bid_as_the_nearest():
    def encode(self, view, out):
        out.add("nothing", 0)
        out.offer("bid 10", "bid", 10)
        out.offer("bid 900", "bid", 900)

    game = bidding(1000, encode=encode)
    with pytest.warns(match="only those that the game's `encode` offers"):
        found = solved(game)
    assert (found["information_sets"], found["agents"][0]["exact"]) == (4, False)
    for bid, paid in [(7, 7), (700, 20)]:
        croupier.agent("bidder", game="tiny")(lambda view, question, random, bid=bid: ("bid", bid))
        results = croupier.run(game | {"agents": ["bidder", "solved"], "seating": "fixed"}, games=20)
        assert results.data["variants"][0]["standings"][0]["score"]["mean"] == paid


def test_a_tournament_of_leduc_gives_the_solvers_figures():
    found = croupier.exploit(GAMES / "leduc.yaml", "straight", games=20_000, set={"confidence": 0.9999})[
        "variants"
    ][0]
    exact = solved(GAMES / "leduc.yaml", set={"agents": ["straight"]})["agents"][0]["exploitability"]
    assert found["exact"] and found["gain"] == dict.fromkeys(["mean", "low", "high"], pytest.approx(exact))
    assert found["measured"]["low"] < exact < found["measured"]["high"]


def peeking(self, table):
    table.ask(self.Event, 1, ["low", "high"][table.deck.randrange(2) :])


def redrawing(self, table):
    while table.deck.randrange(2):
        pass
    ask_first(self, table)


def shuffling(self, table):
    table.deck.shuffle(list(range(20)))
    ask_first(self, table)


def draw(self, answer, table):
    self.pay(table, 0)


@pytest.mark.parametrize(
    ("start", "on_event", "cause"),
    [
        (shuffling, draw, "too large: it can go in about 4.9e18 ways"),
        (ask_first, lambda self, answer, table: ask_first(self, table), "may never end"),
        (
            ask_first,
            lambda self, answer, table: (
                ask_first(self, table) if answer.action == "high" else self.pay(table, 0)
            ),
            "may never end",
        ),
        (
            lambda self, table: (table.deck.choices(range(52), [1] * 52, k=5), ask_first(self, table)),
            draw,
            "about 7.6e8 ways",
        ),
        (
            lambda self, table: (table.deck.sample(range(10**8), 2), ask_first(self, table)),
            draw,
            "about 2.0e16 ways",
        ),
        (redrawing, draw, "may never end"),
        (ask_both, lambda self, answer, table: self.pay(table, answer.seat), "time decides it"),
        (
            ask_first,
            lambda self, answer, table: self.pay(table, table.chance.random() < 0.5),
            "a continuous number",
        ),
        (
            ask_first,
            lambda self, answer, table: self.pay(table, global_random.randrange(9)),
            "not all its chance is from the table",
        ),
        (peeking, draw, r"other legal actions .* \[low, high\] in one, and \[high\] in another"),
    ],
)
def test_what_cannot_be_solved_is_refused_with_the_cause(start, on_event, cause):
    with pytest.raises(croupier.InputError, match=f"tiny cannot be solved, because .*{cause}.*`learned`"):
        croupier.solve(tiny(start, on_event))


def test_exploit_learns_a_game_that_is_refused_only_while_its_tree_is_built():
    found = croupier.exploit(tiny(peeking, draw), "random", decisions=1000, games=10)
    assert not found["variants"][0]["exact"]
