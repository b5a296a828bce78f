"""The engine's tables for learners, on which all the environments are built."""

import contextlib
import copy
import dataclasses
import enum
import itertools
import numbers
import operator
import os
import pickle
import secrets
import threading
import warnings
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._catalog import StrPath, registered, registry_with
from ._errors import InputError
from ._jobs import ProgressBar, wait_for
from ._pickling import pickled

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
    seats: NDArray[np.int64]
    terminated: NDArray[np.bool_]
    unfinished: NDArray[np.bool_]
    illegal: NDArray[np.bool_]
    cautions: list[str]


class Learners(enum.IntEnum):
    """As in api/environment.h."""

    ONE, ALL, SELF_PLAY = range(3)


class Copyable:
    """A shallow copy of an environment would share its game, so `copy.copy` gives a twin too."""

    def __copy__(self) -> Any:
        return copy.deepcopy(self)


class Tables:
    """A copy or a pickle holds the learners' actions so far, and plays the games again from those."""

    def __init__(
        self, settings: dict[str, Any], learners: Learners = Learners.ONE, count: int = 1, threads: int = 1
    ):
        for name, number in [("num_envs", count), ("threads", threads)]:
            if not isinstance(number, numbers.Integral) or not 0 <= number < 2**31:
                raise InputError(f"{name}: {number!r} is not a positive integer")
        if settings.get("render_mode") not in (None, "ansi"):
            raise InputError(
                'render_mode: the only one is "ansi"; `croupier play` shows a game in the browser'
            )
        plugins = settings["plugins"]
        plugins = [plugins] if isinstance(plugins, str | os.PathLike) else plugins or []
        self._settings = copy.deepcopy({**settings, "plugins": [os.path.abspath(each) for each in plugins]})
        self._shape = learners, int(count), int(threads)
        self._definitions = {each.key: each for each in registered()}
        tables = self._load([])
        self._tables: _core.Environment | None = tables
        self._in_use = threading.Lock()
        self._seeded = False
        self._interrupted = False
        self.count = int(count)
        self.seats = tables.seats()
        features, actions = tables.encoding()
        names, sizes, helps, lows, highs = zip(*features, strict=True)
        ends = list(itertools.accumulate(sizes))
        places = {name: slice(end - size, end) for name, size, end in zip(names, sizes, ends, strict=True)}
        self.encoding = Encoding(places, dict(zip(names, helps, strict=True)), actions, ends[-1])
        self.low, self.high = (np.repeat(np.array(each, np.float32), sizes) for each in (lows, highs))

    def _load(self, weights: list[bytes]) -> _core.Environment:
        registry = registry_with(self._definitions)
        with ProgressBar(quiet=False) as bar:  # An opponent may need to be prepared.
            return wait_for(
                lambda job: _core.Environment(registry, self._settings, *self._shape, weights, job), bar
            )

    def __deepcopy__(self, memo: object) -> "Tables":
        twin = Tables.__new__(Tables)
        with self.use() as tables:
            vars(twin).update(vars(self), _tables=tables.twin(), _in_use=threading.Lock())
            twin._seeded = tables.is_ready()  # Only a game in progress carries its seed.
        return twin

    def __getstate__(self) -> tuple[Any, ...]:
        """The script's own game and agents go along, since another process need not have them."""
        with self.use() as tables:
            positions, weights, names = tables.save()
        used = {key: each for key, each in self._definitions.items() if each.name in names}
        return (
            vars(self) | {"_tables": None, "_in_use": None, "_definitions": pickled(used, used.values())},
            positions,
            weights,
        )

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        fields, positions, weights = state
        vars(self).update(fields, _definitions=pickle.loads(fields["_definitions"]), _in_use=threading.Lock())
        self._tables = self._load(weights)
        self._tables.restore(positions)
        self._seeded = self._tables.is_ready()

    def stories(self) -> list[str] | None:
        """Gymnasium asks for no rendering, and no error, from an environment that was made without a mode."""
        with self.use() as tables:
            return tables.stories() if self._settings["render_mode"] else None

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
        if shape and isinstance(actions, list | tuple):
            for table, action in enumerate(actions):
                if not isinstance(action, int | np.integer) and (found := np.shape(action)):
                    raise ValueError(
                        f"table {table}: an action is one integer, and not an array of shape {found}"
                    )
        array = np.asarray(actions)
        if array.dtype.kind not in "iu":
            raise TypeError(f"actions must be integers, and not {array.dtype}")
        if array.shape != shape:
            wanted = f"an array of shape {shape}, with an action for each table" if shape else "one integer"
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
