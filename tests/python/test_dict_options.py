"""A rule or a parameter whose default is a dict takes only the keys of that default."""

from pathlib import Path

import pytest

import croupier

PLUGIN = """
import dataclasses
import croupier

def default(value):
    return dataclasses.field(default_factory=lambda: value)

class Turn(croupier.Answer):
    actions = "play", "keep"

@croupier.game
class Letters:
    name, seats, Event = "letters", (2, 2), Turn

    @dataclasses.dataclass(frozen=True)
    class Rules:
        counts: dict = default({"guard": 5, "Priest": 2})
        cards: dict = default({"baron": {"rank": 3}})
        rounds: list = default([{"deal": 1}, {"deal": 2, "burn": 1}])
        extras: dict = default({})

    @staticmethod
    def describe():
        return croupier.GameInfo(croupier.Score("points", 0, 100))

    def start(self, table):
        self.points = table.rules.counts.get("Priest", 0) + sum(table.rules.extras.values())
        table.ask(Turn, 1)

    def on_turn(self, turn, table):
        table.finish(1)

    def view(self, seat):
        return {}

    def score(self, seat):
        return self.points

@croupier.agent("weighing", game="letters")
def weighing(view, question, random, weights={"guard": 1.0}):
    return question.legal[0]
"""


@pytest.fixture
def tournament():
    Path("letters.py").write_text(PLUGIN)
    return {"plugins": ["letters.py"], "game": "letters", "agents": ["weighing"], "games": 2}


@pytest.mark.parametrize(
    "keys, nearest",
    [
        ({"rules": {"counts": {"gaurd": 4}}}, "guard"),
        ({"rules": {"cards": {"baron": {"rnak": 4}}}}, "rank"),
        ({"rules": {"rounds": [{"deal": 1, "brun": 2}]}}, "burn"),
        ({"variants": {"More": {"rules": {"counts": {"gaurd": 4}}}}}, "guard"),
        ({"sweep": {"rules.counts.gaurd": [4, 5]}}, "guard"),
        ({"sweep": {"rules.counts": [{"guard": 4}, {"gaurd": 5}]}}, "guard"),
        ({"agents": [{"type": "weighing", "params": {"weights": {"gaurd": 2}}}]}, "guard"),
        ({"variants": {"More": {"agents.weighing.params.weights.gaurd": 2}}}, "guard"),
        ({"sweep": {"agents.weighing.params.weights.gaurd": [1, 2]}}, "guard"),
    ],
)
def test_a_key_that_the_default_lacks_is_refused(tournament, keys, nearest):
    with pytest.raises(croupier.InputError, match=f'unknown key "\\w+"; did you mean "{nearest}"'):
        croupier.check(tournament | keys)


def test_a_change_to_such_a_key_is_refused_too(tournament):
    with pytest.raises(croupier.InputError, match='counts: unknown key "gaurd"; did you mean "guard"'):
        croupier.check(tournament, set={"rules.counts.gaurd": 4})


@pytest.mark.parametrize(
    "rules, change, points",
    [
        ({"counts": {"guard": 1}}, {"rules.counts.Priest": 9}, 9),
        ({"counts": {"PRIEST": 7}}, {}, 7),
        ({"extras": {"anything": 10}}, {"rules.extras.more": 20}, 32),
        ({"rounds": [{"burn": 3}]}, {}, 2),
    ],
)
def test_a_key_arrives_as_the_default_spells_it_and_an_empty_default_takes_any(
    tournament, rules, change, points
):
    results = croupier.run(tournament | {"rules": rules}, set=change)
    assert results.data["variants"][0]["standings"][0]["score"]["mean"] == points
