"""A game that does not repeat is refused, and an agent that does not is named in the results."""

import sys
from pathlib import Path

import numpy as np
import pytest

import croupier

GAME = """
import random
import croupier

class Draw(croupier.Answer):
    actions = "draw", "stand"

@croupier.game
class High:
    seats, Event = 2, Draw
    rounds: int = 1
    totals = {1: 0, 2: 0}
    describe = staticmethod(lambda: croupier.GameInfo(croupier.Score("points", 0, 0)))
    def start(self, table):
        self.totals = {1: 0, 2: 0}
        self.cards = list(croupier.DECK)
        table.deck.shuffle(self.cards)
        table.ask(Draw, 1)
    def on_draw(self, draw, table):
        self.totals[draw.seat] += self.cards.pop().ace_high
        if draw.seat == 1:
            return table.ask(Draw, 2)
        table.finish(seat for seat in table.seats if self.totals[seat] == max(self.totals.values()))
    def view(self, seat): return {}
    def score(self, seat): return 0
"""
HIGH = {"game": "high", "agents": ["random"], "games": 100}


@pytest.fixture(params=["plugin", "script"])
def tournament_of(request):
    def make(source):
        if request.param == "script":
            exec(source, {"__name__": "__main__"})
            return HIGH
        Path("high.py").write_text(source)
        return {**HIGH, "plugins": ["high.py"]}

    return make


@pytest.mark.parametrize(
    "old, new, cause",
    [
        ("        self.totals = {1: 0, 2: 0}\n", "", "changes `High.totals`, but all games share it"),
        ("self.totals = {1: 0, 2: 0}", "self.totals.update({1: 0, 2: 0})", "changes `High.totals`"),
        ("table.deck.shuffle", "random.shuffle", "takes chance from Python's own `random`"),
        ("list(croupier.DECK)", "list(set(croupier.DECK))", "the order of a set"),
    ],
)
@pytest.mark.parametrize("threads", [None, 1])
def test_a_game_that_does_not_repeat_is_stopped_before_the_run(tournament_of, old, new, cause, threads):
    with pytest.raises(croupier.InputError, match=cause):
        croupier.run(tournament_of(GAME.replace(old, new)), threads=threads, out="out")
    assert not Path("out").exists()


def test_the_suite_finds_a_game_that_relies_on_the_order_of_a_set(tournament_of):
    with pytest.raises(RuntimeError, match="the order of a set"):
        croupier.check(tournament_of(GAME.replace("list(croupier.DECK)", "[*{*croupier.DECK}]")), suite=True)


def test_a_game_may_use_a_set_that_it_sorts_and_annotate_its_class(tournament_of):
    tournament = tournament_of(GAME.replace("list(croupier.DECK)", "sorted(set(croupier.DECK))"))
    assert croupier.check(tournament, suite=True).game == "high"
    assert croupier.run(tournament).cautions == []


def remembering(patience):
    asked = []

    def agent(view, question, random):
        asked.append(question.time)
        return question.legal[-(len(asked) > patience)]

    return agent


@pytest.mark.parametrize("threads", [None, 2])
@pytest.mark.parametrize(
    "make_agent",
    [
        lambda: lambda view, question, random: question.legal[np.random.randint(len(question.legal))],
        lambda: remembering(100),
        lambda: remembering(3000),
    ],
    ids=["numpy", "remembers", "remembers_for_long"],
)
def test_an_agent_that_does_not_repeat_plays_and_the_results_say_so(make_agent, threads):
    croupier.agent("odd")(make_agent())
    croupier.agent("sound")(lambda view, question, random: random.choice(question.legal))
    tournament = {"game": "uno", "agents": ["odd", "sound"], "games": 600}
    results = croupier.run(tournament, threads=threads, out="out", no_report=True)
    assert results.data["complete"] and results.data["unrepeatable"] == ["odd"]
    assert "cannot be repeated or replayed, because of odd." in str(croupier.open_results("out"))
    more = croupier.run(tournament, games=620, threads=threads, out="out", resume=True, no_report=True)
    assert (more.data["unrepeatable"], more.data["mixed"]) == (["odd"], [])


def test_an_annotation_may_name_what_only_a_type_checker_imports():
    future = "" if sys.version_info >= (3, 14) else "from __future__ import annotations\n"
    source = """
import croupier
@croupier.agent("typed")
def typed(view: Unknown, question: Unknown, random: Unknown, depth: int | None = None) -> Unknown: ...
"""
    exec(future + source, {"__name__": "__main__"})
    assert croupier.games()["uno"].agents["typed"] == {"depth": None}
