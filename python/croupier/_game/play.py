"""The objects through which the engine calls a game: `Setup` for a set of rules, and `Play` for a table."""

import copy
import datetime
import functools
import types
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NoReturn

from .. import _core
from .._errors import RuleError, where
from .._parameters import signature_of
from .._seat import View
from .audit import surroundings
from .encoder import Encoder, Feature
from .info import GameInfo, Score
from .plain import name_of
from .table import Table

if TYPE_CHECKING:
    from .definition import GameDefinition


class Setup:
    """A game under fixed rules, for a fixed number of seats."""

    def __init__(self, definition: "GameDefinition", written: dict[str, Any], seats: int) -> None:
        self.definition, self.seats = definition, seats
        game = definition.target
        self.rules = definition.rules_type(
            **{
                name: _shaped_like(definition.parameters[name].default, value)
                for name, value in written.items()
            }
        )
        given = {"rules": self.rules, "seats": seats}
        self.new_game = _with_those_it_takes(game, given)
        self.info = _with_those_it_takes(game.describe, given)()
        if not isinstance(self.info, GameInfo):
            raise TypeError(f"{where(game.describe)} must return a croupier.GameInfo, and not {self.info!r}")

    def check(self) -> tuple[str, str] | None:
        """Returns the rule that does not fit and the cause, if there is one."""
        try:
            if hasattr(self.rules, "check"):
                _with_those_it_takes(self.rules.check, {"seats": self.seats})()
        except RuleError as error:
            return error.rule, error.cause
        return None

    def surroundings(self) -> dict[str, str]:
        return surroundings(self.definition.target, self.definition.file, self.rules)

    def play(self, dealer: _core.Dealer) -> "Play":
        return Play(self, dealer)


class Play:
    """The games of one table, one after the other."""

    def __init__(self, setup: Setup, dealer: _core.Dealer) -> None:
        definition = setup.definition
        self._setup, self._questions, self._timers = setup, definition.questions, definition.timers
        asked = {kind.answer: kind for kind in definition.questions}
        self._table = Table(dealer, setup.rules, setup.seats, setup.info, asked, definition.timers)
        # Methods come from the class, because a game may well have an attribute `score` or `cards` too.
        self._class = types.SimpleNamespace(**definition.methods)
        self._game: Any = None
        self._last_handler: Callable[..., object] = definition.target.start
        self._teams = setup.info.teams
        self._range: Score = setup.info.score

    def start(self) -> None:
        self._table._pending.clear()
        self._game = self._setup.new_game()
        self._last_handler = self._class.start
        self._last_handler(self._game, self._table)

    def imagine(self, real: "Play", seat: int) -> None:
        view = real._own_copy(real._view_for_game(seat), self)
        self._game = self._setup.new_game()
        self._last_handler = self._class.imagine
        self._last_handler(self._game, view, self._table)

    def copy_from(self, other: "Play") -> None:
        self._game, self._table._pending = other._own_copy((other._game, other._table._pending), self)
        self._last_handler = other._last_handler

    def on_answer_start(self, number: int, seat: int, action: int, amount: int, ticks: int) -> None:
        kind = self._questions[number]
        answer = kind.answer(seat, kind.actions[action], amount)
        assert kind.on_start is not None
        kind.on_start(self._game, answer, datetime.timedelta(microseconds=ticks), self._table)

    def on_answer(self, number: int, seat: int, action: int, amount: int) -> None:
        kind = self._questions[number]
        self._last_handler = kind.handler
        kind.handler(self._game, kind.answer(seat, kind.actions[action], amount), self._table)

    def on_timer(self, number: int) -> None:
        event = self._table._pending.pop(number)
        self._last_handler = self._timers[type(event)].handler
        self._last_handler(self._game, event, self._table)

    def score(self, seat: int) -> int:
        score, declared = self._class.score(self._game, seat), self._range
        if self._teams and seat > self._teams and score != self._class.score(self._game, seat - self._teams):
            raise ValueError(f"{where(self._class.score)} must give partners the same score")
        if type(score) is int and declared.min <= score <= declared.max:
            return score * declared.steps_per_unit
        try:
            steps = declared._steps(score)
        except (TypeError, ValueError) as error:
            raise ValueError(f"in {where(self._class.score)}, {error}") from None
        if not declared._steps(declared.min) <= steps <= declared._steps(declared.max):
            raise ValueError(
                f"{where(self._class.score)} gives seat {seat} a score of {score}, but `describe` declares "
                f"scores from {declared.min} to {declared.max}"
            )
        return steps

    def still_in(self) -> int:
        if not hasattr(self._class, "still_in"):
            return self._table._bits_of(self._table.seats)
        if bits := self._table._bits_of(self._class.still_in(self._game)):
            return bits
        raise ValueError(f"{where(self._class.still_in)} names no seat, so nobody can share the win")

    def view(self, seat: int) -> object:
        return self._class.view(self._game, seat)

    def shown(self, member: str, *arguments: int) -> object:
        """Calls `view`, `cards` or `hidden`, and checks that the engine can read what it returns."""
        method = getattr(self._class, member)
        returned = method(self._game, *arguments)
        try:
            return _core.read_shown(
                [*map(name_of, returned)] if member == "cards" else returned, member != "cards"
            )
        except (TypeError, ValueError) as error:
            raise TypeError(f"in what {where(method)} returns, {error}") from None

    def integer(self, member: str, seat: int) -> int:
        """Calls a member such as `cards_held`. Before the first game, the engine only asks if it exists."""
        number = 0 if self._game is None else getattr(self._class, member)(self._game, seat)
        if not (isinstance(number, int) and abs(number) < 2**31):
            raise TypeError(f"{where(getattr(self._class, member))} must return an int, and not {number!r}")
        return int(number)

    def encode(self, seat: int) -> tuple[list[Feature], list[tuple[str, str, int]]]:
        out = Encoder(seat, self._table.seats, self._setup.definition.max_seats)
        self._class.encode(self._game, self._view_for_game(seat), out)
        return out._features, out._offers

    def fail_as_stuck(self) -> NoReturn:
        raise RuntimeError(
            f"the game is stuck after {where(self._last_handler)}: it is not over, and no question or event "
            "is pending. Each handler must ask, schedule or finish, unless something else is still to come. "
            'An answer of "pass" reaches no handler, unless it is listed under `actions`.'
        )

    def fail_as_endless(self, events: int) -> NoReturn:
        raise RuntimeError(
            f"the game has not ended after {events:,} events, the last in {where(self._last_handler)}; give "
            "it a cap on its length, at which it calls `table.abandon()`"
        )

    def _view_for_game(self, seat: int) -> object:
        view = self.view(seat)
        return View(view) if type(view) is dict else view

    def _own_copy(self, item: Any, owner: "Play") -> Any:
        """A deep copy for another table. A game may keep its table, streams or rules as attributes."""
        ours, theirs = self._table, owner._table
        parts = [(ours, theirs), (ours.deck, theirs.deck), (ours.chance, theirs.chance), (ours.rules,) * 2]
        try:
            return copy.deepcopy(item, {id(old): new for old, new in parts})
        except TypeError as error:
            raise TypeError(
                f"{type(self._game).__name__} must be fit for `copy.deepcopy`: {error}"
            ) from error


def _with_those_it_takes(function: Callable[..., Any], arguments: dict[str, object]) -> Callable[[], Any]:
    taken = {name: value for name, value in arguments.items() if name in signature_of(function).parameters}
    return functools.partial(function, **taken) if taken else function


def _shaped_like(default: Any, value: Any) -> object:
    """All games share the rules, so their lists become tuples. Keys are ints if the default's are."""
    if isinstance(value, list):
        return tuple(_shaped_like(None, item) for item in value)
    if not (isinstance(default, dict) and default and all(isinstance(key, int) for key in default)):
        return value
    return {int(key) if key.removeprefix("-").isdecimal() else key: item for key, item in value.items()}
