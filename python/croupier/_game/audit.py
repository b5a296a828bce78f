"""Notes the state outside a game that its code can reach, so that the engine can see if play changes it."""

import random
from typing import Any

import numpy as np

from .._reach import Reach, fingerprint

_USE_THE_TABLE = (
    "so its games cannot be replayed; use `table.deck` for cards, and `table.chance` for the rest"
)
_KEEP_IT_INSIDE = "but all games share it; keep the state of play in attributes of `self`, which `start` sets"


def surroundings(game: Any, file: str, rules: object) -> dict[str, str]:
    """Maps the fault that a change would show to a fingerprint, for each thing that games have in common."""
    reach = Reach(game, file)
    found = {}
    for library, state in [(random, random.getstate()), (np.random, np.random.get_state())]:
        name = "Python's own `random`" if library is random else "`numpy.random`"
        place = reach.first_use.get(library.__name__.partition(".")[0], "")
        found[f"the game takes chance from {name}{place}, {_USE_THE_TABLE}"] = fingerprint(state)
    shared = {f"`{name}`{place}": read() for name, (place, read) in reach.shared.items()}
    for name, value in {"its rules": rules, **shared}.items():
        found[f"the game changes {name}, {_KEEP_IT_INSIDE}"] = fingerprint(value)
    return found
