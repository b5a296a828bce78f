"""Poker hands and their equity, from the evaluator of the engine's own hold'em.

Cards are `Card`s or their names. A wrong name, a wrong number of cards or a repeated one raises `InputError`.
"""

from collections.abc import Iterable
from random import Random

from . import _core
from ._errors import InputError
from ._game.cards import DECK, Card

__all__ = ["Hand", "best_hand", "equity"]

_INDICES: dict[str, int] = {card: index for index, card in enumerate(DECK)}
_MOST_SAMPLES = 10_000_000


class Hand(int):
    """The strength of a poker hand. A stronger one compares greater, and those that split a pot are equal."""

    __slots__ = ()

    @property
    def kind(self) -> str:
        """From "high_card", "pair" and "two_pair" up to "straight_flush" and "royal_flush"."""
        return _core.hand_kind(self)

    def __repr__(self) -> str:
        return f"<Hand: {self.kind}>"


def best_hand(cards: Iterable[str]) -> Hand:
    """The best hand of at most five among one to seven cards.

    >>> best_hand(["AS", "KS", "QS", "JS", "TS", "2D", "3C"]).kind
    'royal_flush'
    >>> best_hand(["AS", "AH"]) > best_hand(["KS", "KH"])
    True
    """
    return Hand(_core.hand_key(_indices(cards)))


def equity(
    hand: Iterable[str],
    board: Iterable[str] = (),
    against: int | Iterable[Iterable[str]] = 1,
    *,
    random: Random | None = None,
    samples: int = 10_000,
) -> float:
    """The average share of the pot that two hole cards win at a showdown.

    Against a list of hands it is exact. Against a number of random hands, it is estimated from `samples`
    showdowns, which `random` draws. An agent passes its own `random`, so that its games can be replayed.

    >>> round(equity(["AS", "AH"], against=[["KS", "KH"]]), 4)
    0.8264
    >>> round(equity(["AS", "AH"], against=2, random=Random(1)), 1)
    0.7
    """
    if isinstance(against, Iterable):
        return _core.exact_equity(_indices(hand), _indices(board), [_indices(rival) for rival in against])
    if not isinstance(random, Random):
        raise InputError("against random hands, pass `random`: an agent's own, or else random.Random()")
    if not 1 <= samples <= _MOST_SAMPLES:
        raise InputError(f"samples: {samples!r} is not from 1 to {_MOST_SAMPLES:,}")
    return _core.sampled_equity(
        _indices(hand), _indices(board), against, int(samples), random.getrandbits(64)
    )


def _indices(cards: Iterable[str]) -> bytes:
    if isinstance(cards, str):
        raise InputError(f'give a list of cards, such as ["AS", "KH"], and not the text {cards!r}')
    return bytes([_INDICES[card] if card in _INDICES else _INDICES[Card(card)] for card in cards])
