"""Tournaments, agents and learning environments for card games.

>>> import croupier
>>> results = croupier.run({"game": "uno", "agents": ["greedy", "random"]}, games=1000)
>>> results.data["variants"][0]["standings"][0]["agent"]
'greedy'

The environments are in `croupier.gym` and `croupier.pettingzoo`, which need the libraries of those names.
"""

import importlib
from types import ModuleType
from typing import TYPE_CHECKING

from . import _core, poker
from ._agents import agent, policy
from ._catalog import GameType, games
from ._errors import GameError, InputError, RuleError
from ._game.cards import DECK, Card, Stock
from ._game.definition import game
from ._game.encoder import Encoder
from ._game.events import PASS, Answer
from ._game.info import GameInfo, Metric, Score
from ._game.table import Seats, Table
from ._parameters import param
from ._results import Checked, Comparison, Exploit, Results, Tuned
from ._seat import Question, View
from ._tables import Encoding, encoding
from ._tournaments import check, compare, exploit, export, open_results, replay, run, solve, tune

if TYPE_CHECKING:
    from . import gym as gym
    from . import pettingzoo as pettingzoo

__version__: str = _core.version

__all__ = [
    "Answer",
    "Card",
    "Checked",
    "Comparison",
    "DECK",
    "Encoder",
    "Encoding",
    "Exploit",
    "GameError",
    "GameInfo",
    "GameType",
    "InputError",
    "Metric",
    "PASS",
    "Question",
    "Results",
    "RuleError",
    "Score",
    "Seats",
    "Stock",
    "Table",
    "Tuned",
    "View",
    "agent",
    "check",
    "compare",
    "encoding",
    "exploit",
    "export",
    "game",
    "games",
    "open_results",
    "param",
    "poker",
    "policy",
    "replay",
    "run",
    "solve",
    "tune",
]


def __getattr__(name: str) -> ModuleType:
    if name in ("gym", "pettingzoo"):
        return importlib.import_module(f"{__name__}.{name}")
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
