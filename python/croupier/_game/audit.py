"""Finds what a game's code can reach outside the game, so that the suite can see whether play changes it."""

import collections
import dis
import inspect
import random
import types
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np

_USE_THE_TABLE = (
    "so its games cannot be replayed; use `table.deck` for cards, and `table.chance` for the rest"
)
_KEEP_IT_INSIDE = "but all games share it; keep the state of play in attributes of `self`, which `start` sets"


def surroundings(game: Any, rules: object) -> dict[str, str]:
    """Maps the fault that a change would show to a fingerprint, for each thing that games have in common."""
    reach = _Reach(game)
    found = {}
    for library, state in [(random, random.getstate()), (np.random, np.random.get_state())]:
        name = "Python's own `random`" if library is random else "`numpy.random`"
        place = reach.first_use.get(library.__name__.partition(".")[0], "")
        found[f"the game takes chance from {name}{place}, {_USE_THE_TABLE}"] = _fingerprint(
            state, game, set()
        )
    for name, value in {"its rules": rules, **reach.shared}.items():
        found[f"the game changes {name}, {_KEEP_IT_INSIDE}"] = _fingerprint(value, game, set())
    return found


class _Reach:
    """Follows the names in the game's methods, and in the author's functions and classes that those name."""

    def __init__(self, game: Any) -> None:
        self.shared: dict[str, object] = {}  # By a description with a name and a place.
        self.first_use: dict[str, str] = {}  # The place of the first use of each library.
        self._modules = {each.__module__ for each in game.__mro__} - {"builtins", "typing", "abc"}
        self._folder = Path(inspect.unwrap(game.start).__code__.co_filename).parent
        self._seen: set[int] = set()
        for base in game.__mro__:
            self._visit(base.__name__, "", base)

    def _visit(self, name: str, place: str, value: Any) -> None:
        if isinstance(value, staticmethod | classmethod):
            value = value.__func__
        if isinstance(value, property):
            value = value.fget
        if isinstance(value, types.ModuleType):
            self.first_use.setdefault(value.__name__.partition(".")[0], place)
        elif isinstance(getattr(value, "__self__", None), random.Random):
            self.first_use.setdefault("random", place)
        elif not callable(value):
            self.shared.setdefault(f"`{name}`{place}", value)
        elif id(value) not in self._seen:
            self._seen.add(id(value))
            if isinstance(value, type) and value.__module__ in self._modules:
                for member, item in vars(value).items():
                    if callable(item) or not member.startswith("__"):
                        self._visit(f"{value.__name__}.{member}", place, item)
            elif inspect.isfunction(value) and Path(value.__code__.co_filename).parent == self._folder:
                self._visit_function(value)

    def _visit_function(self, function: types.FunctionType) -> None:
        code = function.__code__
        place = _place(code, code.co_firstlineno)
        for name, parameter in inspect.signature(function).parameters.items():
            self._visit(f"{name}=", place, parameter.default)
        for name, value in inspect.getclosurevars(function).nonlocals.items():
            self._visit(name, place, value)
        for name, line in _globals_in(code):
            if name in function.__globals__:
                self._visit(name, _place(code, line), function.__globals__[name])


def _place(code: types.CodeType, line: int | None) -> str:
    return f" ({Path(code.co_filename).name}, line {line})"


def _globals_in(code: types.CodeType) -> Iterator[tuple[str, int | None]]:
    for step in dis.get_instructions(code):
        if step.opname in ("LOAD_GLOBAL", "STORE_GLOBAL"):
            yield (
                step.argval,
                next(line for start, end, line in code.co_lines() if start <= step.offset < end),
            )
        elif isinstance(step.argval, types.CodeType):
            yield from _globals_in(step.argval)


def _fingerprint(value: Any, game: type, seen: set[int]) -> str:
    if id(value) in seen:
        return ""
    if isinstance(value, dict | list | tuple | set | collections.deque):
        parts = value.items() if isinstance(value, dict) else value
    elif isinstance(value, random.Random):
        parts = [] if isinstance(value, random.SystemRandom) else [str(value.getstate())]
    elif type(value).__module__ == game.__module__ and hasattr(value, "__dict__"):
        parts = vars(value).items()
    else:
        return repr(value.tobytes() if isinstance(value, np.ndarray) else value)
    inner = seen | {id(value)}
    return "(" + ",".join(_fingerprint(part, game, inner) for part in parts) + ")"
