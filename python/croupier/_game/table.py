"""The table, through which a game's handlers schedule events, ask questions and end the game."""

import datetime
import random
from collections.abc import Hashable, Iterable, Mapping
from typing import Any, TypeVar

from .. import _core
from .._random import StreamRandom
from .events import Answer, QuestionKind, TimerKind
from .info import GameInfo

Kind = TypeVar("Kind")

_TICK = datetime.timedelta(microseconds=1)
_LONGEST_DELAY = datetime.timedelta(days=36_500)
_LARGEST_AMOUNT = 10**9


class Seats(tuple[int, ...]):
    """The numbers of the seats, which count from 1.

    >>> Seats([1, 2, 3, 4]).after(4)
    1
    """

    __module__ = "croupier"
    __slots__ = ()

    def after(self, seat: int, steps: int = 1) -> int:
        """The seat that many places further round the table. A negative number goes the other way."""
        return (seat - 1 + steps) % len(self) + 1


class Table:
    """One game in progress. Wherever a method takes several seats, it also takes a single one."""

    __module__ = "croupier"
    rules: Any
    """The game's `Rules`, as the tournament set them."""
    seats: Seats
    deck: random.Random
    """The random generator for dealing and drawing. It gives the same numbers in all rotations of a deal."""
    chance: random.Random
    """The random generator for everything else."""

    def __init__(
        self,
        dealer: _core.Dealer,
        rules: object,
        seats: int,
        info: GameInfo,
        questions: Mapping[type, QuestionKind],
        timers: Mapping[type, TimerKind],
    ) -> None:
        self.rules = rules
        self.seats = Seats(range(1, seats + 1))
        self.deck, self.chance = StreamRandom(dealer.deck), StreamRandom(dealer.chance)
        self._dealer, self._info, self._questions, self._timers = dealer, info, questions, timers
        self._bits = {seat: 1 << seat - 1 for seat in self.seats}
        self._pending: dict[
            int, object
        ] = {}  # The scheduled events, by the ids under which the engine has them.

    @property
    def now(self) -> datetime.timedelta:
        """The simulated time since the game began."""
        return self._dealer.now() * _TICK

    @property
    def tracing(self) -> bool:
        """Whether anyone gets the events of `announce` and `tell`, as in a replay."""
        return self._dealer.tracing

    def schedule(self, delay: datetime.timedelta | float, event: object) -> None:
        """The game's handler gets the event after the delay, which is a timedelta or a number of seconds."""
        if isinstance(event, type):
            raise TypeError(f"`schedule` takes an event and not its class, so write {event.__name__}()")
        kind = _kind_among(self._timers, type(event), "timers")
        if isinstance(delay, str):
            raise TypeError(f"a delay is a timedelta or a number of seconds, and not the text {delay!r}")
        time = delay if isinstance(delay, datetime.timedelta) else datetime.timedelta(seconds=delay)
        if not datetime.timedelta() <= time <= _LONGEST_DELAY:
            raise ValueError(f"a delay must be from 0 to 100 years, and this one is {time.total_seconds()} s")
        number = next(reversed(self._pending), 0) + 1
        self._dealer.schedule(time // _TICK, kind.number, number)
        self._pending[number] = event

    def cancel(self, kind: type) -> None:
        """Cancels every pending event of that class."""
        self._dealer.cancel(_kind_among(self._timers, kind, "timers").number)
        self._pending = {number: event for number, event in self._pending.items() if type(event) is not kind}

    def ask(
        self,
        kind: type[Answer],
        seat: int,
        legal: Iterable[Hashable] | None = None,
        amounts: tuple[int, int] | None = None,
    ) -> None:
        """Opens a question, which the seat gets once the handler has returned.

        `legal` holds the actions that it may take, by default all of them. `amounts` is the least and the
        most for those that take an amount. This replaces any open question of that kind for the seat.
        """
        asked = _kind_among(self._questions, kind, "questions")
        actions = asked.every_action if legal is None else asked.bits_of(legal)
        if not actions:
            raise ValueError(f"{kind.__name__} was asked with no legal action")
        if amounts is not None and not asked.with_amount:
            raise ValueError(
                f"{kind.__name__} was asked with amounts, but lists no action under `with_amount`"
            )
        least, most = _read_amounts(amounts) if actions & asked.with_amount else (0, 0)
        if not self._dealer.ask(asked.number, self._bit_of(seat), actions, least, most):
            raise ValueError(
                f"seat {seat} was asked {kind.__name__} while its last answer to that is still under way; "
                "withdraw that first, or leave out the seats that `under_way` gives"
            )

    def ask_each(
        self,
        kind: type[Answer],
        seats: Iterable[int] | int,
        legal: Iterable[Hashable] | None = None,
        amounts: tuple[int, int] | None = None,
    ) -> None:
        """Asks several seats at once. Each answer lands after that seat's reaction time, so they race."""
        actions = legal if legal is None or isinstance(legal, str) else list(legal)
        for seat in seats if isinstance(seats, Iterable) else [seats]:
            self.ask(kind, seat, actions, amounts)

    def withdraw(self, kind: type[Answer], seats: Iterable[int] | int) -> None:
        """Takes these seats' questions back. An answer that is already under way never lands."""
        self._dealer.withdraw(_kind_among(self._questions, kind, "questions").number, self._bits_of(seats))

    def withdraw_all(self, *kinds: type[Answer]) -> None:
        """Takes back all questions of these kinds, or of every kind if none is named."""
        for kind in kinds or self._questions:
            self.withdraw(kind, self.seats)

    def under_way(self, kind: type[Answer]) -> list[int]:
        """The seats whose answer of that kind has started and not yet landed."""
        bits = self._dealer.under_way(_kind_among(self._questions, kind, "questions").number)
        return [seat for seat, bit in self._bits.items() if bits & bit]

    def tell(
        self, audience: Iterable[int] | int, event: str, seat: int | None = None, /, **details: object
    ) -> None:
        """Adds an event to the trace that only the audience sees. See `announce`."""
        if not self._dealer.tracing:
            return
        if not isinstance(event, str):
            raise TypeError(f'an event is named by a verb, such as "plays", and not by {event!r}')
        if taken := [name for name in details if name in ("time", "event", "seat", "agent", "seen_by")]:
            raise ValueError(
                f"a detail cannot be called `{taken[0]}`; the seat that acts follows the event's name"
            )
        self._dealer.tell(self._bits_of(audience), event, 0 if seat is None else self._bit_of(seat), details)

    def announce(self, event: str, seat: int | None = None, /, **details: object) -> None:
        """Adds an event that all seats see, such as `announce("plays", seat, card=card)`.

        `seat` is the one that acts, or None for the dealer. Replays, the browser and agents get it.
        """
        if self._dealer.tracing:
            self.tell(self.seats, event, seat, **details)

    def measure(
        self, metric: str, value: float | datetime.timedelta, *, seat: int | None = None, weight: int = 1
    ) -> None:
        """Takes a sample. An agent's metric needs the seat. `value` may be the sum of `weight` samples."""
        names = [each.name for each in self._info.metrics]
        if metric not in names:
            raise ValueError(f"`describe` declares no metric {metric!r}, only: {', '.join(names) or 'none'}")
        declared = self._info.metrics[number := names.index(metric)]
        if (seat is None) != (declared.of == "game"):
            wanted = "needs `seat=`" if seat is None else 'takes no seat; declare it with `of="agent"`'
            raise ValueError(f"{metric} is a metric of the {declared.of}, so it {wanted}")
        if not (isinstance(weight, int) and 1 <= weight < 2**31):
            raise ValueError(f"a sample's weight must be a positive int, and not {weight!r}")
        self._dealer.measure(
            number, 1 if seat is None else self._bit_of(seat), declared._steps(value), weight
        )

    def finish(self, winners: Iterable[int] | int) -> None:
        """Ends the game, and reads the scores. Seats that tie share the win.

        In a cooperative game, name all the seats, or none as in `finish([])`.
        """
        bits, teams = self._bits_of(winners), self._info.teams
        if teams and bits >> teams != bits & (1 << len(self.seats) - teams) - 1:
            raise ValueError("partners win together, so `finish` needs all the seats of a team")
        self._dealer.finish(bits)

    def abandon(self) -> None:
        """Ends a game that has reached its cap on length. The seats that are still in share the win."""
        self._dealer.abandon()

    def _bit_of(self, seat: Any) -> int:
        try:
            return self._bits[seat]
        except (KeyError, TypeError):
            raise ValueError(f"there is no seat {seat!r}; the seats are 1 to {len(self.seats)}") from None

    def _bits_of(self, seats: Iterable[int] | int) -> int:
        if type(seats) is int or not isinstance(seats, Iterable):
            return self._bit_of(seats)
        return sum({self._bit_of(seat) for seat in seats})


def _kind_among(kinds: Mapping[type, Kind], kind: Any, what: str) -> Kind:
    try:
        return kinds[kind]
    except (KeyError, TypeError):
        listed = ", ".join(each.__name__ for each in kinds) or "none"
        name = getattr(kind, "__name__", repr(kind))
        raise TypeError(
            f"{name} is not one of the {what} in the game's `Event`, which are: {listed}"
        ) from None


def _read_amounts(amounts: object) -> tuple[int, int]:
    match amounts:
        case (int(least), int(most)) if -_LARGEST_AMOUNT <= least <= most <= _LARGEST_AMOUNT:
            return least, most
        case (int(least), int(most)) if least > most:
            raise ValueError(
                f"no amount lies from {least} to {most}; leave that action out of the legal ones"
            )
    raise ValueError(
        f"a legal action takes an amount, so it needs `amounts=(least, most)`, and not {amounts!r}"
    )
