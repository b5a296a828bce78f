"""Usage: ppo.py MINUTES. Times `learned` and sb3-contrib's MaskablePPO until each wins 55% at UNO.

Both train against `greedy` on one thread. Only the training is timed, in CPU seconds. It needs sb3-contrib,
which is too large for requirements.txt.
"""

import itertools
import sys
import time

import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.env_util import make_vec_env

import croupier

GOAL = 0.55


def win_rate(agent, games=40_000):
    tournament = {"game": "uno", "seed": 2026, "agents": {"Mine": agent, "greedy": "greedy"}}
    results = croupier.run(tournament, games=games, threads=1, quiet=True)
    return next(one for one in results.data["variants"][0]["standings"] if one["agent"] == "Mine")[
        "win_rate"
    ]["mean"]


def learned():
    """Each training starts afresh, and is twice as long as the last."""
    for decisions in (250_000 << doublings for doublings in itertools.count()):
        agent = {"type": "learned", "params": {"against": "greedy", "decisions": decisions}}
        began = time.process_time()
        win_rate(agent, games=2)
        yield decisions, time.process_time() - began, win_rate(agent)


def maskable_ppo():
    torch.set_num_threads(1)
    tables = make_vec_env(lambda: croupier.gym.make("uno", opponents=["greedy"]), n_envs=32)
    model = MaskablePPO("MlpPolicy", tables, n_steps=256, batch_size=512, n_epochs=4, gamma=1, seed=1)

    @croupier.policy("ppo", game="uno")
    def ppo(observations, masks):
        return model.predict(observations, action_masks=masks, deterministic=True)[0]

    seconds = 0
    while True:
        began = time.process_time()
        model.learn(500_000, reset_num_timesteps=False)
        seconds += time.process_time() - began
        yield model.num_timesteps, seconds, win_rate("ppo")


for learner in (learned, maskable_ppo):
    for decisions, seconds, wins in learner():
        print(f"{learner.__name__}: {wins:.1%} after {decisions:,} decisions and {seconds:.1f} s", flush=True)
        if wins >= GOAL or seconds > 60 * float(sys.argv[1]):
            break
