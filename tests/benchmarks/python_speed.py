"""Usage: python_speed.py NAME. Plays through the package, and prints its games and steps a second."""

import runpy
import sys
import time
from pathlib import Path

import croupier

BOT = runpy.run_path(Path(__file__).parents[2] / "tournaments/examples/bot.py")
TUTORIALS = Path(__file__).parents[2] / "tutorials/python_games"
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


def tournament(agents, games):
    croupier.run({"game": "uno", "agents": agents}, games=games, threads=1)
    return games, steps


def tutorial(game, agent, games, threads=1):
    plugins = [TUTORIALS / f"{name}.py" for name in ("kuhn", "equilibrium", "hearts")]
    croupier.run({"plugins": plugins, "game": game, "agents": [agent]}, games=games, threads=threads)
    return games, 0


WAYS = {
    "vector": vector,
    "single": single,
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
