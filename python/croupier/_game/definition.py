"""The decorator that registers a game, and its checks of the game's class."""

import dataclasses
import difflib
import functools
import inspect
import sys
import types
import typing
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from .. import _core
from .._catalog import register
from .._errors import where
from .._parameters import read_parameters, signature_of
from .events import Answer, QuestionKind, TimerKind, snake_case
from .play import Setup

Class = TypeVar("Class", bound=type)

_MOST_SEATS = 10
_MOST_QUESTIONS = 16

# Each method with its arguments after `self`.
_REQUIRED = {"start": ["table"], "score": ["seat"]}
_OPTIONAL = {
    "still_in": [],
    "cards_held": ["seat"],
    "place_key": ["seat"],
    "standing": ["seat"],
    "cards": [],
    "hidden": [],
    "imagine": ["view", "table"],
    "encode": ["view", "out"],
}


def game(target: Class) -> Class:
    """Registers a class as a game. The manual's page on games in Python describes its members.

    >>> import croupier
    >>> class Guess(croupier.Answer):
    ...     actions = "heads", "tails"
    >>> @croupier.game
    ... class Toss:
    ...     name, seats, Event = "toss", 2, Guess
    ...     describe = staticmethod(lambda: croupier.GameInfo(croupier.Score("points", 0, 0)))
    ...     def start(self, table): table.ask(Guess, 1)
    ...     def on_guess(self, guess, table):
    ...         table.finish(1 if guess.action == table.chance.choice(Guess.actions) else 2)
    ...     def view(self, seat): return {}
    ...     def score(self, seat): return 0
    """
    if not isinstance(target, type):
        raise TypeError('write `@croupier.game` without brackets, and give the class a `name = "..."`')
    caller = sys._getframe(1)
    register(GameDefinition(target, caller.f_code.co_filename), caller.f_globals.get("__name__", ""))
    return target


@dataclasses.dataclass(frozen=True)
class _NoRules:
    def __getattr__(self, name: str) -> typing.NoReturn:
        raise AttributeError(f"the game has no class `Rules`, so there is no rule {name!r}")


class GameDefinition:
    """A game as the engine takes it."""

    def __init__(self, target: Any, file: str) -> None:
        self.target, self.file = target, file
        name = getattr(target, "name", snake_case(target.__name__))
        if not (isinstance(name, str) and name.replace("-", "_").isidentifier()):
            raise ValueError(f"a game's `name` is one word, which may hold `_` and digits, and not {name!r}")
        self.name = _core.fold_name(name)
        self.key = ("game", "", self.name)
        self.summary = inspect.cleandoc(target.__doc__ or "").partition("\n")[0]
        self.min_seats, self.max_seats = _read_seats(target)
        self._read_rules()
        self._read_events()
        self.hooks = [member for member in _OPTIONAL if hasattr(target, member)]
        self.has_view = bool(self.questions) or hasattr(target, "view")
        wanted = _REQUIRED | {member: _OPTIONAL[member] for member in self.hooks}
        wanted |= {"view": ["seat"]} if self.has_view else {}
        self.methods = {member: self._method(member, arguments) for member, arguments in wanted.items()}
        _check_spelling(target, list(_OPTIONAL))
        _check_takes_only(target, f"{target.__name__}.__init__", ["rules", "seats"])
        if not hasattr(target, "describe"):
            raise TypeError(f"{target.__name__} needs a static method `describe`, which returns its GameInfo")
        if "self" in signature_of(target.describe).parameters:
            raise TypeError(
                "`describe` is called before any game exists; make it a @staticmethod, without `self`"
            )
        _check_takes_only(target.describe, "`describe`", ["rules", "seats"])

    def __reduce__(self) -> tuple[type, tuple[object, str]]:
        return GameDefinition, (self.target, self.file)

    def setup(self, rules: dict[str, Any], seats: int) -> Setup:
        return Setup(self, rules, seats)

    def _read_rules(self) -> None:
        self.rules_type: Any = getattr(self.target, "Rules", _NoRules)
        if not dataclasses.is_dataclass(self.rules_type):
            raise TypeError(f"the `Rules` of {self.target.__name__} must be a dataclass")
        annotated = self.rules_type.__dataclass_fields__
        for name, value in vars(self.rules_type).items():
            if not (
                name.startswith("_") or name in annotated or hasattr(value, "__get__") or callable(value)
            ):
                raise TypeError(f"the rule `{name}` needs a type, as in `{name}: int = 7`")
        factories = {each.name: each.default_factory for each in dataclasses.fields(self.rules_type)}
        written = [
            each.replace(default=make()) if callable(make := factories.get(each.name)) else each
            for each in signature_of(self.rules_type).parameters.values()  # type: ignore[arg-type]
        ]
        self.parameters = read_parameters(self.name, written, "rule")

    def _read_events(self) -> None:
        name, written = self.target.__name__, getattr(self.target, "Event", None)
        kinds: Sequence[Any] = (
            written if isinstance(written, tuple) else typing.get_args(written) or [written]
        )
        if not all(isinstance(kind, type) for kind in kinds):
            raise TypeError(f"{name} needs to list the classes of its events, as in `Event = Play | Flip`")
        self.questions: list[QuestionKind] = []
        self.timers: dict[type, TimerKind] = {}
        expected = [f"on_{snake_case(kind.__name__)}" for kind in kinds]
        if len(set(expected)) < len(expected):
            raise TypeError(f"two of the events of {name} have the same name")
        for kind, member in zip(kinds, list(expected), strict=True):
            handler = self._method(member, ["event", "table"], f", to handle a {kind.__name__}")
            if not issubclass(kind, Answer):
                self.timers[kind] = TimerKind(len(self.timers), handler)
                continue
            expected.append(early := member.replace("on_", "on_start_", 1))
            on_start = (
                self._method(early, ["answer", "delay", "table"]) if hasattr(self.target, early) else None
            )
            _check_spelling(kind, list(inspect.get_annotations(Answer)))
            self.questions.append(QuestionKind(len(self.questions), kind, handler, on_start))
        if len(self.questions) > _MOST_QUESTIONS:
            raise ValueError(f"a game has at most {_MOST_QUESTIONS} kinds of question")
        for member, method in inspect.getmembers(self.target, inspect.isfunction):
            if member.startswith("on_") and member not in expected:
                raise TypeError(
                    f"{where(method)} is never called, since no class in `Event` has that name; add one, or "
                    f"rename the method. The handlers that {name} can have are: {', '.join(expected)}"
                )

    def _method(self, member: str, arguments: list[str], purpose: str = "") -> Callable[..., object]:
        """Returns the method as a function whose first argument is the game."""
        wanted = f"`{member}({', '.join(['self', *arguments])})`"
        method: Callable[..., object] | None = getattr(self.target, member, None)
        if method is None:
            near = difflib.get_close_matches(member, vars(self.target), 1, 0.8)
            hint = f"; is `{near[0]}` meant to be that?" if near else ""
            raise TypeError(f"{self.target.__name__} needs a method {wanted}{purpose}{hint}")
        if not callable(method):
            raise TypeError(f"the engine calls `{member}` as a method, so give this attribute another name")
        static = isinstance(inspect.getattr_static(self.target, member), staticmethod | classmethod)
        try:
            signature_of(method).bind(*([] if static else ["self"]), *arguments)
        except TypeError:
            raise TypeError(f"{where(method)} must take the arguments of {wanted}") from None
        return functools.wraps(method)(lambda _, *given: method(*given)) if static else method


def _read_seats(target: type) -> tuple[int, int]:
    seats = getattr(target, "seats", None)
    match (seats, seats) if isinstance(seats, int) else seats:
        case (int(fewest), int(most)) if 1 <= fewest <= most <= _MOST_SEATS and not isinstance(seats, range):
            return fewest, most
    raise TypeError(
        f"{target.__name__} needs its number of seats, as in `seats = 4`, or the fewest and the most, as in "
        f"`seats = 2, 6`; a table has from 1 to {_MOST_SEATS}"
    )


def _check_spelling(owner: type, optional: list[str]) -> None:
    """A member that nothing uses, and whose name is nearly that of an optional one, is taken for a typo."""
    methods = [each for _, each in inspect.getmembers(owner, inspect.isfunction)]
    used = {name for method in methods for name in _names_in(method.__code__)}
    for name in vars(owner).keys() - used - set(optional):
        for near in difflib.get_close_matches(name, optional, 1, 0.88):
            raise TypeError(f"{owner.__name__} has `{name}`, which is never used; did you mean `{near}`?")


def _names_in(code: types.CodeType) -> list[str]:
    inner = [each for each in code.co_consts if isinstance(each, types.CodeType)]
    return [*code.co_names, *(name for each in inner for name in _names_in(each))]


def _check_takes_only(function: Callable[..., object], name: str, allowed: list[str]) -> None:
    parameters = signature_of(function).parameters
    try:
        signature_of(function).bind(**dict.fromkeys(parameters.keys() & allowed))
    except TypeError:
        raise TypeError(f"{name} can take no arguments but {' and '.join(allowed)}, by those names") from None
