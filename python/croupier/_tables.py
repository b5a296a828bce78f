"""The engine's tables for learners, on which all the environments are built."""

import contextlib
import dataclasses
import itertools
import numbers
import operator
import secrets
import threading
import warnings
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple, NoReturn

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._catalog import StrPath, new_registry
from ._errors import InputError
from ._jobs import ProgressBar, wait_for

Agent = str | Mapping[str, Any]
"""An agent as a tournament file gives it."""


@dataclasses.dataclass(frozen=True, repr=False)
class Encoding:
    """What a game's observations and actions mean. Printing it lists them."""

    __module__ = "croupier"
    features: dict[str, slice]
    """Where each feature lies, as in `observations[:, encoding.features["hand"]]`."""
    help: dict[str, str]
    actions: list[str]
    """The name of each action, by its number."""
    size: int
    """The number of floats in an observation."""

    def __repr__(self) -> str:
        lines = [
            f"{at.start:4}:{at.stop:<4} {name:<18} {self.help[name]}" for name, at in self.features.items()
        ]
        return "\n".join([*lines, "actions: " + ", ".join(self.actions)])


def encoding(game: str, plugins: Sequence[StrPath] = ()) -> Encoding:
    """Returns what the game's observations and actions mean. That is the same under any rules.

    >>> encoding("blackjack").actions[:3]
    ['pass', 'hit', 'stand']
    """
    return Tables({"game": game, "plugins": plugins}).encoding


class Step(NamedTuple):
    """Each array has a row for each table, and belongs to the caller."""

    observations: NDArray[np.float32]
    masks: NDArray[np.int8]
    rewards: NDArray[np.float64]
    terminated: NDArray[np.bool_]
    unfinished: NDArray[np.bool_]
    illegal: NDArray[np.bool_]
    cautions: list[str]


class Uncopyable:
    def __reduce__(self) -> NoReturn:
        raise TypeError("an environment cannot be copied or pickled; make another with the same settings")


class Tables:
    def __init__(self, settings: dict[str, Any], all_seats: bool = False, count: int = 1, threads: int = 1):
        for name, number in [("num_envs", count), ("threads", threads)]:
            if not isinstance(number, numbers.Integral) or not 0 <= number < 2**31:
                raise InputError(f"{name}: {number!r} is not a positive integer")
        count, threads = int(count), int(threads)
        with ProgressBar(quiet=False) as bar:  # An opponent may need to be prepared.
            tables = wait_for(
                lambda job: _core.Environment(new_registry(), settings, all_seats, count, threads, job), bar
            )
        self._tables: _core.Environment | None = tables
        self._in_use = threading.Lock()
        self._seeded = False
        self._interrupted = False
        self.count = count
        self.seats = tables.seats()
        features, actions = tables.encoding()
        names, sizes, helps, lows, highs = zip(*features, strict=True)
        ends = list(itertools.accumulate(sizes))
        places = {name: slice(end - size, end) for name, size, end in zip(names, sizes, ends, strict=True)}
        self.encoding = Encoding(places, dict(zip(names, helps, strict=True)), actions, ends[-1])
        self.low, self.high = (np.repeat(np.array(each, np.float32), sizes) for each in (lows, highs))

    def reset(self, seed: int | Sequence[int | None] | None) -> Step:
        """Given a single seed, table i gets that seed plus i."""
        if isinstance(seed, Sequence):
            seeds = [None if each is None else _checked_seed(each) for each in seed]
        else:
            seeds = [None if seed is None else _checked_seed(seed) + i for i in range(self.count)]
        if not self._seeded:
            seeds = [secrets.randbits(63) if each is None else each for each in seeds]
        self._interrupted = False
        step = self._play(lambda tables: tables.reset(seeds))
        self._seeded = True
        return step

    def step(self, actions: object, shape: tuple[int, ...]) -> Step:
        """`shape` is the one that the user's actions must have."""
        array = np.asarray(actions)
        if array.dtype.kind not in "iu":
            raise TypeError(f"actions must be integers, and not {array.dtype}")
        if array.shape != shape:
            wanted = f"an array of shape {shape}" if shape else "one integer"
            raise ValueError(f"step takes {wanted}, and not an array of shape {array.shape}")
        return self._play(lambda tables: tables.step(np.ascontiguousarray(array, np.int64)))

    def _play(self, call: Callable[[_core.Environment], tuple[Any, ...]]) -> Step:
        if self._interrupted:
            raise RuntimeError("the last step was interrupted; call reset() first")
        try:
            with self.use() as tables:
                step = Step(*call(tables))
        except KeyboardInterrupt:
            self._interrupted = True  # The tables have moved on to positions that the caller has not seen.
            raise
        for caution in step.cautions:
            warnings.warn(caution, stacklevel=4)
        return step

    def close(self) -> None:
        self._tables = None

    @contextlib.contextmanager
    def use(self) -> Iterator[_core.Environment]:
        """The engine lets go of the interpreter's lock while it plays, so other callers are kept out here."""
        if (tables := self._tables) is None:
            raise RuntimeError("this environment is closed")
        if self._in_use.locked():
            raise RuntimeError("this environment is in the middle of a step")
        with self._in_use:
            yield tables


def _checked_seed(seed: int) -> int:
    if not 0 <= operator.index(seed) < 2**63:
        raise ValueError(f"a seed must be from 0 to 2**63 - 1, and not {seed}")
    return operator.index(seed)
