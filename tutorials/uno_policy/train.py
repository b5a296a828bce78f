"""Trains an UNO policy against `greedy` with NumPy alone, and enters it in a tournament.

The policy describes each legal action by a few traits, and scores it by a weighted sum of those. It learns
the weights by REINFORCE: the choices of a game that it won become more likely, and those of a lost one less.
"""

import sys
from typing import Any

import numpy as np
from numpy.typing import NDArray

import croupier

Array = NDArray[Any]
STEPS = int(sys.argv[1]) if len(sys.argv) > 1 else 3000
TABLES, RATE = 1024, 0.1

encoding = croupier.encoding("uno")
ACTIONS, CARDS = encoding.actions, encoding.actions[1:55]
IS_KIND = np.array(
    [[name.endswith(end) for end in ["skip", "reverse", "+2", "wild", "+4"]] for name in ACTIONS]
)
# The color that each action plays or names. "R5" and "red" both begin with its initial.
IS_COLOR = np.array([[name[0].upper() == color for color in "RYGB"] for name in ACTIONS])
SAME_COLOR = IS_COLOR @ IS_COLOR[1:55].T
SAME_FACE = np.array([[card != name and card[1:] == name[1:] for card in CARDS] for name in ACTIONS])
weights = np.zeros(3 * 13)


def think(observations: Array, masks: Array) -> tuple[Array, Array, Array, Array]:
    """Returns each action's chance, and for the legal ones their tables, their numbers and their traits."""
    tables, actions = np.nonzero(masks)

    def feature(name: str) -> Array:
        return observations[:, encoding.features[name]][tables]

    def count(name: str, matching: Array) -> Any:
        return np.einsum("ij,ij->i", feature(name), matching[actions].astype(np.float32))

    held, twins = count("hand_colors", IS_COLOR), count("hand", SAME_FACE) > 0
    attack = IS_KIND[actions, :3].any(axis=1)  # With two seats, an attack gives us another move.
    traits = np.column_stack(
        [IS_KIND[actions], held / 3, held == 1, twins, attack & twins, attack & (held > 1)]
        + [count("color", IS_COLOR), count("next_drew_on", IS_COLOR), count("discards", SAME_COLOR) / 5]
    )
    # Each trait may matter more or less as our rival, or we, come close to going out.
    theirs, ours = feature("next_cards"), feature("cards_held")[:, :1]
    traits = np.hstack([traits, traits / (0.5 + 5 * theirs), traits / (0.5 + 5 * ours)])
    chances = np.zeros(masks.shape)
    chances[tables, actions] = np.exp((traits * weights).sum(axis=1))
    return chances / chances.sum(axis=1, keepdims=True), tables, actions, traits


def train() -> None:
    rng = np.random.default_rng(0)
    envs = croupier.gym.make_vec("uno", num_envs=TABLES, opponents=["greedy"])
    observations, info = envs.reset(seed=0)
    slopes = np.zeros((TABLES, len(weights)))  # For each game, what would make its choices more likely.
    wins = games = 0.0
    for step in range(1, STEPS + 1):
        chances, tables, actions, traits = think(observations, info["action_mask"])
        chosen = (chances.cumsum(axis=1) > rng.random((TABLES, 1))).argmax(axis=1)
        surprise = (actions == chosen[tables]) - chances[tables, actions]
        slopes += np.add.reduceat(traits * surprise[:, None], np.searchsorted(tables, np.arange(TABLES)))

        observations, rewards, terminated, truncated, info = envs.step(chosen)
        over = terminated | truncated
        weights[:] += RATE * (1 - step / STEPS) * ((rewards[over, None] - 0.5) * slopes[over]).sum(axis=0)
        slopes[over] = 0
        wins, games = wins + rewards.sum(), games + over.sum()
        if step % 1000 == 0:
            print(
                f"Step {step:,} of {STEPS:,}: it has won {wins / games:.1%} of its last {games:,.0f} games."
            )
            wins = games = 0


@croupier.policy("trained", game="uno")
def trained(observations: Array, masks: Array) -> Any:
    return think(observations, masks)[0].argmax(axis=1)


train()
print(croupier.run({"game": "uno", "agents": ["trained", "greedy"]}, games=100_000, seed=2026))
