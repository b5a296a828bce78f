"""An author's mistake gives a message in their own terms, with their file and line."""

import re
import sys
from pathlib import Path

import pytest

import croupier

# Each test replaces a piece of it.
GAME = """\
import dataclasses, functools, random, secrets
import numpy
import croupier
from croupier import *

TALLY = []

class Move(Answer):
    actions = "left", "right"

@game
class Mine:
    seats, Event = 2, Move
    hands = {}

    @dataclasses.dataclass
    class Rules:
        extra: dict = dataclasses.field(default_factory=dict)

    @staticmethod
    def describe():
        return GameInfo(Score("points", 0, 10), [Metric("turns")])

    def start(self, table):
        self.secret = 0
        table.ask(Move, 1)

    def on_move(self, move, table):
        table.finish(1)

    def view(self, seat):
        return {"secret": self.secret}

    def score(self, seat):
        return 0
"""
TOURNAMENT = {"plugins": ["mine.py"], "game": "mine", "agents": ["random"], "games": 4, "record": "decisions"}


def write(old, new, place=None):
    """Returns a pattern for the place of the mistake."""
    assert GAME.count(old) == 1
    lines = GAME.replace(old, new).splitlines()
    Path("mine.py").write_text("\n".join(lines))
    line = next(
        number for number, text in enumerate(lines, 1) if (place or new.strip().split("\n")[0]) in text
    )
    return re.escape(f"(mine.py, line {line})")


@pytest.mark.parametrize(
    "old, new, cause",
    [
        (
            "def on_move",
            "def on_mvoe",
            "needs a method `on_move(self, event, table)`, to handle a Move; is `on_mvoe`",
        ),
        ("def score", "def points", "needs a method `score(self, seat)`"),
        ("def view(self, seat)", "def view(self)", "must take the arguments of `view(self, seat)`"),
        (
            "    def score",
            "    def on_flip(self, flip, table): ...\n    def score",
            "no class in `Event` has that name",
        ),
        ("= 2, Move", "= 11, Move", "a table has from 1 to 10"),
        ("= 2, Move", "= 2, 'Move'", "as in `Event = Play | Flip`"),
        (
            "    @staticmethod\n    def describe()",
            "    def describe(self)",
            "make it a @staticmethod",
        ),
        ("    @dataclasses.dataclass\n", "", "must be a dataclass"),
        ('"left", "right"', "range(64)", "has 64 actions"),
        ('"left", "right"', '1, "1"', "two actions of Move have the name '1'"),
        ('"left", "right"', '"left", "right"\n    with_amounts = ["left"]', "did you mean `with_amount`?"),
        ('"left", "right"', "[object()]", "give their class a `__str__`"),
        ("hands = {}", "def place_keys(self, seat): ...", "did you mean `place_key`?"),
        (
            "extra: dict = dataclasses.field(default_factory=dict)",
            "fast = param(False)",
            "the rule `fast` needs a type",
        ),
        ("hands = {}", "cards = []", "calls `cards` as a method"),
    ],
)
def test_a_wrong_class_is_refused_when_it_is_loaded(old, new, cause):
    # Python 3.10 gives a decorator's call the line of its class.
    place = write(old, new, "@game" if sys.version_info >= (3, 11) else "class Mine")
    with pytest.raises(croupier.InputError, match=f"{re.escape(cause)}.*{place}"):
        croupier.check(TOURNAMENT)


@pytest.mark.parametrize(
    "new, cause",
    [
        ("{}[move.seat]", "KeyError: 1"),
        ("table.ask(Move, 0)", "there is no seat 0; the seats are 1 to 2"),
        ("table.ask(Move, 2, ['up'])", "'up' is not among the actions of Move: left, right"),
        ("table.ask(Move, 2, [])", "Move was asked with no legal action"),
        ("table.ask(Answer, 2)", "Answer is not one of the questions in the game's `Event`, which are: Move"),
        ("table.schedule(1, move)", "Move is not one of the timers"),
        ("table.ask(Move, 2, amounts=(1, 5))", "lists no action under `with_amount`"),
        ("table.finish([])", "finished without a winner"),
        ("table.finish(1); table.finish(2)", "the game is already over"),
        ("table.measure('turn', 1)", "declares no metric 'turn', only: turns"),
        ("table.measure('turns', 1, seat=1)", "takes no seat"),
        ("table.measure('turns', 0.5)", "is 0.5, which is not whole"),
        ("table.deck.seed(1)", "follows from the tournament's seed"),
    ],
)
@pytest.mark.parametrize("threads", [1, 2])
def test_a_mistake_in_a_handler_names_its_line_and_its_game(new, cause, threads):
    place = write("table.finish(1)", new)
    with pytest.raises(
        croupier.GameError, match=f"game v1m1g[12] failed: .*{re.escape(cause)}.*{place}"
    ) as raised:
        croupier.run(TOURNAMENT, threads=threads)
    assert raised.value.__cause__ is not None


@pytest.mark.parametrize(
    "old, new, method, cause",
    [
        ("table.finish(1)", "pass", "on_move", "the game is stuck after"),
        ("table.ask(Move, 1)", "pass", "start", "the game is stuck after"),
        ("return 0", "return 11", "score", "a score of 11, but `describe` declares scores from 0 to 10"),
        ("return 0", "return None", "score", "the score must be a number"),
        ('{"secret": self.secret}', "[1]", "view", "there must be a dict or a dataclass"),
        ('{"secret": self.secret}', "{'game': self}", "view", "a Mine cannot be shown to agents"),
    ],
)
def test_a_wrong_result_names_its_method(old, new, method, cause, command):
    place = write(old, new, f"def {method}")
    Path("t.yaml").write_text(str(TOURNAMENT))
    failed = command("run", "t.yaml", "--out", "out", "--threads", "1")
    assert failed.returncode == 1 and cause in failed.stderr and re.search(place, failed.stderr)
    assert "croupier replay out v1m1g1" in failed.stderr and "_game/" not in failed.stderr


def test_a_race_that_is_asked_again_names_the_seat():
    write("table.finish(1)", "table.ask_each(Move, table.seats)")
    with pytest.raises(
        croupier.GameError, match="seat . was asked Move while its last answer to that is still under way"
    ):
        croupier.run(TOURNAMENT, threads=1)


@pytest.mark.parametrize(
    "winners, score, cause",
    [("1", "0", "all the seats of a team"), ("[1, 3]", "seat", "partners the same score")],
)
def test_partners_win_and_score_together(winners, score, cause):
    text = GAME.replace("= 2, Move", "= 4, Move").replace('")])', '")], teams=2)')
    Path("mine.py").write_text(
        text.replace("finish(1)", f"finish({winners})").replace("return 0", f"return {score}")
    )
    with pytest.raises(croupier.GameError, match=cause):
        croupier.run(TOURNAMENT, threads=1)


def test_a_game_without_a_cap_is_stopped():
    place = write("table.finish(1)", "table.ask(Move, 1)", "def on_move")
    with pytest.raises(croupier.GameError, match=f"has not ended after 1,000,000 events.*{place}"):
        croupier.run({**TOURNAMENT, "record": "none"}, threads=1)


@pytest.mark.parametrize(
    "new, cause",
    [
        ("self.secret = random.random()", "takes chance from Python's own `random` {place}"),
        ("self.secret = numpy.random.rand()", r"takes chance from `numpy.random` {place}"),
        ("self.secret = secrets.randbits(32)", "the same deal came out differently"),
        ("self.secret = TALLY.append(1)", "changes `TALLY` {place}, but all games share it"),
        ("self.secret = self.hands[1] = table.deck.random()", "changes `Mine.hands`, but all games share it"),
        ("self.secret = table.rules.extra[1] = 1", "changes its rules"),
        ("self.secret = table.announce('deals', a=iter([]))", "an iterator cannot be shown.*{place}"),
        ("self.secret = table.announce('deals', seat=1)", "a detail cannot be called `seat`.*{place}"),
    ],
)
def test_the_suite_finds_shared_state_and_other_chance(new, cause):
    place = write("self.secret = 0", new)
    with pytest.raises(RuntimeError, match=cause.format(place=place)):
        croupier.check(TOURNAMENT, suite=True)


def test_the_suite_allows_a_cache():
    write("self.secret = 0", "self.secret = square(3)")
    with Path("mine.py").open("a") as file:
        file.write("\n@functools.cache\ndef square(n): return n * n\n")
    assert croupier.check(TOURNAMENT, suite=True).game == "mine"
