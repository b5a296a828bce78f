"""Usage: speed.py NAME. Runs one peer for about a second, and prints its games and decisions a second.

Each peer is used in its fastest way that still plays whole games at random.
"""

import random
import sys
import time

SECONDS = 1
CRAZY_EIGHTS = "crazy_eights(players=2,use_special_cards=true,reshuffle=true)"


def rlcard_uno():
    """The bare game, without the environment that encodes each state."""
    from rlcard.games.uno import Game

    game = Game()

    def play():
        state, _ = game.init_game()
        decisions = 0
        while not game.is_over():
            state, _ = game.step(random.choice(state["legal_actions"]))
            decisions += 1
        return decisions

    return play


def open_spiel(name):
    """Whole games are played in C++. Its decisions are counted beforehand, since counting would slow it."""
    import pyspiel

    game = pyspiel.load_game(name)
    bots = [pyspiel.make_uniform_random_bot(seat, seat) for seat in range(game.num_players())]

    def finished():
        state = game.new_initial_state()
        pyspiel.evaluate_bots(state, bots, random.getrandbits(31))
        return state

    mean = sum(move.player >= 0 for _ in range(2000) for move in finished().full_history()) / 2000

    def play():
        finished()
        return mean

    return play


def rlcard_steps():
    """Its environment, which encodes each state. A step is one decision of either seat."""
    import rlcard

    env = rlcard.make("uno")

    def play():
        state, _ = env.reset()
        steps = 0
        while not env.is_over():
            state, _ = env.step(next(iter(state["legal_actions"])))
            steps += 1
        return steps

    return play


def open_spiel_steps():
    """Its environment for learners, at the nearest game to UNO. A step is one decision of either seat."""
    from open_spiel.python import rl_environment

    env = rl_environment.Environment(CRAZY_EIGHTS)

    def play():
        step = env.reset()
        steps = 0
        while not step.last():
            step = env.step([step.observations["legal_actions"][step.current_player()][0]])
            steps += 1
        return steps

    return play


def simpy_hold():
    """The hold model with 64 events pending, through callbacks, which are faster than processes."""
    import simpy

    env = simpy.Environment()
    delays = [random.expovariate(1) for _ in range(65_521)]
    events = 0

    def fire(_):
        nonlocal events
        events += 1
        env.timeout(delays[events % len(delays)]).callbacks.append(fire)

    for _ in range(64):
        fire(None)

    def play():
        before = events
        env.run(env.now + 100)
        return events - before

    return play


PEERS = {
    "rlcard_uno": rlcard_uno,
    "crazy_eights": lambda: open_spiel(CRAZY_EIGHTS),
    "rlcard_steps": rlcard_steps,
    "open_spiel_steps": open_spiel_steps,
    "spades": lambda: open_spiel("spades"),
    "blackjack": lambda: open_spiel("blackjack"),
    "holdem": lambda: open_spiel(
        "universal_poker(betting=limit,numPlayers=2,numRounds=4,blind=2 1,raiseSize=2 2 4 4,"
        "firstPlayer=2 1 1 1,maxRaises=3 4 4 4,numSuits=4,numRanks=13,numHoleCards=2,numBoardCards=0 3 1 1)"
    ),
    "simpy": simpy_hold,
}

if __name__ == "__main__":
    play_one = PEERS[sys.argv[1]]()
    games = decisions = 0
    began = time.perf_counter()
    while (seconds := time.perf_counter() - began) < SECONDS:
        decisions += sum(play_one() for _ in range(20))
        games += 20
    print(games / seconds, decisions / seconds)
