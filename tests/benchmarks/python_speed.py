"""Usage: python_speed.py NAME. Plays through the package, and prints its games and steps a second."""

import os
import random
import runpy
import sys
import time
from pathlib import Path

import croupier

BOT = runpy.run_path(Path(__file__).parents[2] / "tournaments/examples/bot.py")
# Another commit is measured with its own package and tutorials.
TUTORIALS = Path(os.environ.get("CHECKOUT", Path(__file__).parents[2])) / "tutorials/python_games"
steps = 0


def vector():
    """A step that only deals the next game is not counted."""
    envs = croupier.gym.make_vec("uno", num_envs=1024, opponents=["greedy"])
    _, info = envs.reset(seed=1)
    games = 0
    for _ in range(3000):
        _, _, terminated, truncated, info = envs.step(info["action_mask"].argmax(axis=1))
        games += (terminated | truncated).sum()
    return games, 3000 * 1024 - games


def self_play():
    tables = croupier.gym.make_self_play("uno", num_envs=1024)
    _, info = tables.reset(seed=1)
    games = 0
    for _ in range(3000):
        _, _, terminated, _, info = tables.step(info["action_mask"].argmax(axis=1))
        games += terminated.sum()
    return games, 3000 * 1024


def plain_kuhn(games=1_000_000):
    """Random play, with no clock, views or statistics."""
    won = 0
    for _ in range(games):
        first, second = random.sample(range(3), 2)
        bets = [random.choice((0, 1)), random.choice((0, 1))]
        if bets == [0, 1]:
            bets[0] = random.choice((0, 1))
        won += bets[0] - bets[1] or (1 + bets[0]) * (1 if first > second else -1)
    return games, won


def single():
    env = croupier.gym.make("uno", opponents=["greedy"])
    _, info = env.reset(seed=1)
    games = 0
    for _ in range(100_000):
        _, _, terminated, truncated, info = env.step(info["action_mask"].argmax())
        if terminated or truncated:
            _, info = env.reset()
            games += 1
    return games, 100_000


@croupier.policy("first", game="uno")
def first(observations, masks):
    global steps
    steps += len(masks)
    return masks.argmax(axis=1)


@croupier.agent("like_bot", game="uno")
def like_bot(view, question, random):
    global steps
    steps += 1
    return BOT["choose"](question.kind, view, question.legal)


@croupier.agent("one_field", game="hearts")
def one_field(view, question, random):
    return question.legal[len(view.hand) % len(question.legal)]


def tournament(agents, games):
    croupier.run({"game": "uno", "agents": agents}, games=games, threads=1)
    return games, steps


def tutorial(game, agent, games, threads=1):
    plugins = [TUTORIALS / f"{name}.py" for name in ("kuhn", "equilibrium", "hearts")]
    croupier.run({"plugins": plugins, "game": game, "agents": [agent]}, games=games, threads=threads)
    return games, 0


WAYS = {
    "vector": vector,
    "self_play": self_play,
    "single": single,
    "kuhn_plain": plain_kuhn,
    "hearts_random": lambda: tutorial("hearts", "random", 4000),
    "hearts_one_field": lambda: tutorial("hearts", "one_field", 4000),
    "policy": lambda: tournament(["first", "greedy"], 200_000),
    "agent": lambda: tournament(["like_bot", "random"], 10_000),
    "kuhn_random": lambda: tutorial("kuhn", "random", 200_000),
    "kuhn_equilibrium": lambda: tutorial("kuhn", "equilibrium", 80_000),
    "hearts_on_one": lambda: tutorial("hearts", "cautious", 4000),
    "hearts_on_two": lambda: tutorial("hearts", "cautious", 4000, threads=2),
}

if __name__ == "__main__":
    _ = croupier.gym  # Importing Gymnasium is not part of the measurement.
    began = time.perf_counter()
    counts = WAYS[sys.argv[1]]()
    seconds = time.perf_counter() - began
    print(*(count / seconds for count in counts))
