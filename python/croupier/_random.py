"""Random numbers for games and agents in Python."""

import itertools
import random
from typing import Any, NoReturn

from . import _core


class StreamRandom(random.Random):
    """The standard library's methods, drawing from an engine's stream so that games can be replayed."""

    gauss = random.Random.normalvariate  # The usual one keeps a draw for later, outside the stream.

    def __init__(self, stream: _core.Stream) -> None:
        self._stream = stream
        self._below = stream.below

    def random(self) -> float:
        return self._stream.uniform()

    def getrandbits(self, k: int, /) -> int:
        words = -(-k // 64)
        return sum(self._stream.word() << 64 * i for i in range(words)) >> (64 * words - k)

    def _randbelow(self, count: int) -> int:
        """With this, `choice` and `shuffle` give what `pick` and `shuffle` give in C++."""
        return self._below(count) if count < 2**31 else self.getrandbits(count.bit_length() + 64) % count

    # The solver cannot list the usual ways of these two, which draw a float, or draw again after a repeat. It
    # gets ways that have the same chances.

    def choices(
        self, population: Any, weights: Any = None, *, cum_weights: Any = None, k: int = 1
    ) -> list[Any]:
        if not self._stream.has_tape():
            return super().choices(population, weights, cum_weights=cum_weights, k=k)
        weights = None if weights is None else [*weights]
        random.Random(0).choices(population, weights, cum_weights=cum_weights)  # It checks the arguments.
        if cum_weights is not None:
            weights = [high - low for low, high in itertools.pairwise([0, *cum_weights])]
        return [
            population[self._stream.weighted(weights)] if weights else self.choice(population)
            for _ in range(k)
        ]

    def sample(self, population: Any, k: int, *, counts: Any = None) -> list[Any]:
        if not self._stream.has_tape() or counts is not None or not 0 <= k <= len(population):
            return super().sample(population, k, counts=counts)
        taken: list[int] = []
        for left in range(len(population), len(population) - k, -1):
            position = self._randbelow(left)
            for earlier in sorted(taken):
                position += position >= earlier
            taken.append(position)
        return [population[position] for position in taken]

    def seed(self, *args: object, **keywords: object) -> None:
        raise TypeError("this stream follows from the tournament's seed, and takes no other")

    def getstate(self) -> NoReturn:
        raise TypeError("this stream cannot be copied; seed another with `getrandbits(64)` of this one")
