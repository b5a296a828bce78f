"""Random numbers for games and agents in Python."""

import random
from typing import NoReturn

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

    def seed(self, *args: object, **keywords: object) -> None:
        raise TypeError("this stream follows from the tournament's seed, and takes no other")

    def getstate(self) -> NoReturn:
        raise TypeError("this stream cannot be copied; seed another with `getrandbits(64)` of this one")
