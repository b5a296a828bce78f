"""What a game tells the tournament runner about itself."""

import dataclasses
import datetime
import math
from collections.abc import Mapping, Sequence
from typing import Any, Literal

_MOST_STEPS = 10**17
_SECONDS_IN = {"ms": 0.001, "s": 1, "min": 60}


@dataclasses.dataclass(frozen=True)
class Score:
    """The unit and the range of a seat's score. A seat that forfeits gets the worst.

    >>> chips = Score("chips", -2, 2)
    """

    __module__ = "croupier"
    unit: str
    min: float
    max: float
    steps_per_unit: int = 1
    """Scores are counted in whole steps. For half points, this is 2."""
    jackpot: float = 0
    """The most that one rare event can move a score, where 0 stands for the whole range."""

    def __post_init__(self) -> None:
        _check_types(self, unit=str, min=int | float, max=int | float, jackpot=int | float)
        _check_steps(self.steps_per_unit)
        if self._steps(self.min) > self._steps(self.max):
            raise ValueError("the score's `min` is above its `max`")

    def _steps(self, score: object) -> int:
        return _to_steps(score, self.steps_per_unit, "the score")


@dataclasses.dataclass(frozen=True)
class Metric:
    """Something that a game measures, with `table.measure`.

    >>> tricks = Metric("tricks", "tricks", "the tricks that it took", of="agent")
    """

    __module__ = "croupier"
    name: str
    unit: str = ""
    help: str = ""
    of: Literal["game", "agent"] = "game"
    kind: Literal["amount", "rate", "reaction"] = "amount"
    """A rate is a share from 0 to 1. The report draws reaction times, in ms, against the agent's model."""
    steps_per_unit: int = 1
    """Samples are rounded to whole steps. For two decimals, this is 100."""
    headline: bool = False
    """Whether the standings show it. This applies to an agent's metric."""
    per_score: float = 0
    """If the metric is the score in other units, this is how far it moves for each unit of score."""
    swing: tuple[float, float] | None = None
    """The least and the most that one rare event can add to a sample. The mean's interval then allows for
    such events, even if the run has seen none."""

    def __post_init__(self) -> None:
        _check_types(self, name=str, unit=str, help=str, per_score=int | float)
        _check_steps(self.steps_per_unit)
        match self.swing:
            case None | (int() | float(), int() | float()):
                pass
            case _:
                raise TypeError(f"`swing` is a pair of numbers, such as (0, 800), and not {self.swing!r}")
        if self.of not in ("game", "agent"):
            raise ValueError(f'`of` is "game" or "agent", and not {self.of!r}')
        if self.kind not in ("amount", "rate", "reaction"):
            raise ValueError(f'`kind` is "amount", "rate" or "reaction", and not {self.kind!r}')

    def _steps(self, sample: object) -> int:
        if isinstance(sample, datetime.timedelta) and self.unit in _SECONDS_IN:
            return round(sample.total_seconds() / _SECONDS_IN[self.unit] * self.steps_per_unit)
        return _to_steps(sample, self.steps_per_unit, f"a sample of {self.name}")


@dataclasses.dataclass(frozen=True)
class GameInfo:
    """What a game's `describe` returns.

    >>> info = GameInfo(Score("points", 0, 26), ranked_by_score=True, lower_is_better=True, reaction="2s")
    """

    __module__ = "croupier"
    score: Score
    metrics: Sequence[Metric] = ()
    _: dataclasses.KW_ONLY
    reaction: str | Mapping[str, Any] = "0s"
    """The reaction of agents that are given none, as a tournament file would write it."""
    ranked_by_score: bool = False
    """Whether agents are ranked by score, and not by win rate."""
    lower_is_better: bool = False
    teams: int = 0
    """The number of teams, round which the seats go in turn. Partners win together, with the same score.
    With 1, the game is cooperative."""
    seats_alike: bool = False
    """Whether all seats get the same cards, so that deals need no rotation."""
    cautions: Sequence[str] = ()
    """Warnings about rules that are valid, but unlikely to be what the user meant."""
    secret_rules: Sequence[str] = ("deck",)
    """The rules whose lists would give hidden cards away. Agents get them as empty lists."""

    def __post_init__(self) -> None:
        _check_types(self, score=Score, teams=int)
        for name, item in [("metrics", Metric), ("cautions", str), ("secret_rules", str)]:
            items = getattr(self, name)
            if not isinstance(items, list | tuple) or not all(isinstance(each, item) for each in items):
                raise TypeError(f"`{name}` must be a list of {item.__name__}")
        names = ["duration", *(metric.name for metric in self.metrics)]
        if repeated := [name for name in names if names.count(name) > 1]:
            raise ValueError(f"the game already has a metric named {repeated[0]!r}")
        if not 0 <= self.teams <= 10:
            raise ValueError("`teams` must be from 0 to 10")


def _check_types(owner: object, **types: Any) -> None:
    for name, wanted in types.items():
        if not isinstance(value := getattr(owner, name), wanted):
            kind = getattr(wanted, "__name__", "number")
            raise TypeError(
                f"the `{name}` of a {type(owner).__name__} must have the type {kind}, but is {value!r}"
            )


def _check_steps(steps_per_unit: int) -> None:
    if not (isinstance(steps_per_unit, int) and 1 <= steps_per_unit <= 10**9):
        raise ValueError(f"`steps_per_unit` must be an int from 1 to a billion, and not {steps_per_unit!r}")


def _to_steps(number: Any, steps_per_unit: int, what: str) -> int:
    if not hasattr(number, "__float__"):
        raise TypeError(f"{what} must be a number, and not {number!r}")
    steps = number * steps_per_unit
    if not (math.isfinite(steps) and abs(steps) <= _MOST_STEPS):
        raise ValueError(f"{what} is {number}, which is too large to be counted")
    if steps_per_unit == 1 and steps != int(steps):
        raise ValueError(
            f"{what} is {number}, which is not whole; for decimals, declare `steps_per_unit=100`"
        )
    return round(float(steps)) if steps != int(steps) else int(steps)
