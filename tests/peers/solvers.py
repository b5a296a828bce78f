"""Usage: solvers.py PEER:GAME. Prints the seconds and the iterations that it takes to a NashConv of 0.001.

Only the iterations are timed. Building the tree and computing the NashConv are not.
"""

import contextlib
import os
import sys
import tempfile
import time

import pyspiel


def open_spiel(game):
    solver = pyspiel.CFRPlusSolver(game)
    return solver.evaluate_and_update_policy, lambda: pyspiel.nash_conv(game, solver.average_policy())


def lite_efg(game):
    """It runs discounted CFR, as croupier does."""
    import LiteEFG
    from LiteEFG.baselines import DCFR

    graph = DCFR.graph()
    with tempfile.TemporaryDirectory() as os.environ["HOME"]:  # It keeps a copy of the tree there.
        env = LiteEFG.OpenSpielEnv(game)
    env.set_graph(graph)

    def nash_conv():
        env.update_strategy(graph.current_strategy("average-iterate"))
        return sum(env.exploitability(graph.current_strategy("average-iterate"), "last-iterate"))

    return lambda: graph.update_graph(env), nash_conv


if __name__ == "__main__":
    peer, name = sys.argv[1].split(":")
    with contextlib.redirect_stdout(None):
        iterate, nash_conv = {"open_spiel": open_spiel, "lite_efg": lite_efg}[peer](pyspiel.load_game(name))
    seconds = iterations = 0
    while iterations == 0 or nash_conv() > 0.001:
        began = time.perf_counter()
        for _ in range(more := 5 + iterations // 16):
            iterate()
        seconds += time.perf_counter() - began
        iterations += more
    print(seconds, iterations)
