"""Two UNO agents in Python, for `plugins: [agents.py]`."""

from random import Random

import numpy as np
from numpy.typing import NDArray

import croupier


@croupier.agent("thrifty", game="uno")
def thrifty(
    view: croupier.View,
    question: croupier.Question,
    random: Random,
    thrift: float = croupier.param(0.9, min=0, max=1, help="how often it keeps its wild cards back"),
) -> str:
    """names its longest color, and tends to keep its wild cards for last"""
    if question.kind == "color":
        return max(question.legal, key=lambda color: sum(card[0] == color[0].upper() for card in view.hand))
    plain = [action for action in question.legal if not action.startswith("wild")]
    return random.choice(plain if plain and random.random() < thrift else question.legal)


@croupier.policy("first", game="uno")
def first(observations: NDArray[np.float32], masks: NDArray[np.bool_]) -> NDArray[np.intp]:
    """takes the first legal action"""
    actions: NDArray[np.intp] = masks.argmax(axis=1)
    return actions
