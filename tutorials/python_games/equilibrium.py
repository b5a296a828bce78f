"""A player for kuhn.py. In Kuhn's equilibria, the first seat may bluff its jack with any chance up to 1/3."""

from random import Random

import croupier


@croupier.agent("equilibrium", game="kuhn")
def equilibrium(
    view: croupier.View,
    question: croupier.Question,
    random: Random,
    bluff: float = croupier.param(0.2, min=0, max=1 / 3, help="the first seat's chance to bet a jack"),
) -> str:
    """cannot be beaten in the long run"""
    first = view.seat == 1
    betting = {"J": bluff if first else 1 / 3, "Q": 0, "K": 3 * bluff if first else 1}
    calling = {"J": 0, "Q": bluff + 1 / 3 if first else 1 / 3, "K": 1}
    if view.facing_bet:
        return "call" if random.random() < calling[view.card.rank] else "fold"
    return "bet" if random.random() < betting[view.card.rank] else "check"
