"""A player for leduc.py that bets its good hands, and now and then bluffs."""

from random import Random

import croupier


@croupier.agent("straight", game="leduc")
def straight(view: croupier.View, question: croupier.Question, random: Random) -> str | dict[str, float]:
    """raises with a pair or a king, calls with a queen, and gives up most jacks"""
    strongest = question.legal[-1]
    if view.card.rank == "K" or (view.board and view.board.rank == view.card.rank):
        return strongest
    if view.card.rank == "Q":
        return "call"
    return {"fold": 0.8, "call": 0.2} if "fold" in question.legal else {"call": 0.8, "raise": 0.2}
