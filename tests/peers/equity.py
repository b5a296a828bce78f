"""Usage: equity.py TOOL:WAY. Prints the showdowns a second of a pair of aces, and its equity, on one thread.

The exact way plays it against a pair of kings, and the sampled one against a random hand.
"""

import itertools
import random
import sys
import time

import eval7
import phevaluator.evaluator
import poker_equity

import croupier

BOARDS, SAMPLES = 1_712_304, 2_000_000
ACES, KINGS = ["As", "Ah"], ["Ks", "Kh"]


def phevaluator_exact():
    """It has no function for equity, so a loop in Python calls its evaluator."""
    a, b, c, d = (int(phevaluator.Card(name)) for name in ACES + KINGS)
    rank, shares = phevaluator.evaluator.evaluate_cards, 0
    for board in itertools.combinations(set(range(52)) - {a, b, c, d}, 5):
        own, other = rank(a, b, *board), rank(c, d, *board)
        shares += (own < other) + (own <= other)
    return shares / 2 / BOARDS


def eval7_sampled():
    hands = [
        ((eval7.Card(a), eval7.Card(b)), 1) for a, b in itertools.combinations(map(str, eval7.Deck()), 2)
    ]
    return eval7.py_hand_vs_range_monte_carlo([*map(eval7.Card, ACES)], hands, [], SAMPLES)


WAYS = {
    "croupier:exact": lambda: croupier.poker.equity(ACES, against=[KINGS]),
    "croupier:sampled": lambda: croupier.poker.equity(ACES, random=random.Random(1), samples=SAMPLES),
    "poker_equity:exact": lambda: poker_equity.exact_from_text("holdem", ["AsAh", "KsKh"])["players"][0][
        "equity"
    ],
    "poker_equity:sampled": lambda: poker_equity.chunk_from_text(
        "holdem", ["AsAh", "**"], samples=SAMPLES, threads=1
    )["players"][0]["equity"],
    "phevaluator:exact": phevaluator_exact,
    "eval7:sampled": eval7_sampled,
}

if __name__ == "__main__":
    began = time.perf_counter()
    share = WAYS[sys.argv[1]]()
    print((BOARDS if sys.argv[1].endswith("exact") else SAMPLES) / (time.perf_counter() - began), share)
