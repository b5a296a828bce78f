"""A game's kinds of event: the questions that it asks seats, and its timers."""

import dataclasses
import re
from collections.abc import Callable, Collection, Hashable, Iterable
from typing import Any, ClassVar

from .plain import name_of

PASS = "pass"

_PASS_BIT = 1 << 63
_MOST_ACTIONS = 63


@dataclasses.dataclass(slots=True)
class Answer:
    """The event of a seat's answer landing. A game derives a class from it for each kind of question.

    >>> class Bet(Answer):
    ...     actions = "fold", "call", "raise"
    ...     with_amount = ["raise"]
    """

    __module__ = "croupier"
    seat: int
    action: Any
    """One of `actions`."""
    amount: int = 0
    """It is 0 unless the action takes an amount."""

    actions: ClassVar[Collection[Hashable]]
    """All that a seat could ever answer, such as words, cards or numbers. There may be up to 63."""
    with_amount: ClassVar[Collection[Hashable]] = ()
    """The actions that take an amount, such as the chips of a bet."""
    priority: ClassVar[int] = 0
    """Among answers that are due at the same moment, the highest lands first. Chance decides among equals."""
    reaction_scale: ClassVar[float] = 1
    """The answer takes this share of the agent's reaction time."""
    prompt: ClassVar[str] = ""
    """What the browser table asks a person, such as "Hit or stand?"."""


def snake_case(name: str) -> str:
    return re.sub(r"(?<=[a-z0-9])(?=[A-Z])", "_", name).lower()


@dataclasses.dataclass(frozen=True)
class TimerKind:
    number: int
    handler: Callable[..., object]


class QuestionKind:
    """What the engine needs to know of a class that derives from `Answer`. A set of actions is a bit mask."""

    def __init__(
        self,
        number: int,
        answer: type[Answer],
        handler: Callable[..., object],
        on_start: Callable[..., object] | None,
    ) -> None:
        self.number, self.answer, self.handler, self.on_start = number, answer, handler, on_start
        self.name = snake_case(answer.__name__)
        self.actions = _read_actions(answer)
        self.names = [name_of(action) for action in self.actions]
        if repeated := [name for name in self.names if self.names.count(name) > 1]:
            raise ValueError(f"two actions of {answer.__name__} have the name {repeated[0]!r}")
        self._bits: dict[Hashable, int] = {PASS: _PASS_BIT}
        for index, action in enumerate(self.actions):
            self._bits[action] = self._bits[self.names[index]] = 1 << index
        self.prompt = answer.prompt
        self.every_action = (1 << len(self.actions)) - 1
        self.with_amount = self.bits_of(answer.with_amount) & self.every_action
        self.priority, self.reaction_scale = answer.priority, answer.reaction_scale
        if not (isinstance(self.priority, int) and abs(self.priority) <= 1000):
            raise ValueError(f"the `priority` of {answer.__name__} must be an int from -1000 to 1000")
        if not (isinstance(self.reaction_scale, int | float) and 0 <= self.reaction_scale <= 1000):
            raise ValueError(f"the `reaction_scale` of {answer.__name__} must be a number from 0 to 1000")

    def bits_of(self, actions: Iterable[Hashable]) -> int:
        bits, known = 0, self._bits
        for action in [actions] if isinstance(actions, str) else actions:
            if action not in known:
                listed = ", ".join(self.names)
                raise ValueError(f"{action!r} is not among the actions of {self.answer.__name__}: {listed}")
            bits |= known[action]
        return bits


def _read_actions(answer: type[Answer]) -> list[Hashable]:
    name, written = answer.__name__, getattr(answer, "actions", None)
    if not isinstance(written, Iterable):
        raise TypeError(f'{name} needs to list its actions, as in `actions = "hit", "stand"`')
    if isinstance(written, set | frozenset):
        written = sorted(written, key=name_of)
    actions = [written] if isinstance(written, str) else list(written)
    if not 1 <= len(actions) <= _MOST_ACTIONS:
        raise ValueError(
            f"{name} has {len(actions)} actions, and a question takes from 1 to {_MOST_ACTIONS}; ask for a "
            "move in several steps, or give an action an amount"
        )
    if not all(isinstance(action, Hashable) for action in actions):
        raise TypeError(f"the actions of {name} must be hashable; give a dataclass `frozen=True`")
    if any(" object at 0x" in name_of(action) for action in actions):
        raise TypeError(f"the actions of {name} need names; give their class a `__str__`")
    return actions
