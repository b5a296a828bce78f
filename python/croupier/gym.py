"""Gymnasium environments, in which one learner plays against croupier's agents.

>>> env = make("uno", opponents=["greedy"])
>>> observation, info = env.reset(seed=1)
>>> observation, reward, terminated, truncated, info = env.step(info["action_mask"].argmax())
"""

import operator
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ._catalog import StrPath
from ._errors import needing
from ._tables import LARGEST_FEATURE, Agent, Step, Tables

with needing("gymnasium"):
    import gymnasium
    from gymnasium.envs.registration import EnvSpec
    from gymnasium.spaces import Box, Discrete
    from gymnasium.vector import AutoresetMode
    from gymnasium.vector.utils import batch_space

__all__ = ["Env", "VectorEnv", "make", "make_vec"]

Observation = NDArray[np.float32]


def make(
    game: str,
    opponents: Sequence[Agent] = (),
    *,
    rules: Mapping[str, Any] | None = None,
    seats: int | None = None,
    partner: Agent | None = None,
    reaction: Any = None,
    plugins: Sequence[StrPath] = (),
) -> "Env":
    """Makes an environment of one table. The settings are written as in a tournament file.

    By default, there is a seat for the learner and one for each opponent, and opponents play at random.
    `partner` fills the other seats of the learner's team, and `reaction` is how fast that team is.
    """
    settings = dict(
        game=game, opponents=opponents, rules=rules, seats=seats, partner=partner, reaction=reaction
    )
    return Env({**settings, "plugins": plugins})


def make_vec(
    game: str,
    num_envs: int = 1,
    opponents: Sequence[Agent] = (),
    *,
    threads: int = 1,
    rules: Mapping[str, Any] | None = None,
    seats: int | None = None,
    partner: Agent | None = None,
    reaction: Any = None,
    plugins: Sequence[StrPath] = (),
) -> "VectorEnv":
    """Makes an environment of `num_envs` tables, which are played on `threads` threads. See `make`."""
    settings = dict(
        game=game, opponents=opponents, rules=rules, seats=seats, partner=partner, reaction=reaction
    )
    return VectorEnv({**settings, "plugins": plugins}, operator.index(num_envs), operator.index(threads))


class Env(gymnasium.Env[Observation, np.int64]):
    """One table, as `make` returns it. Its `encoding` says what the observations and the actions mean."""

    def __init__(self, settings: dict[str, Any]) -> None:
        self._tables = Tables(settings)
        self._last: Step | None = None
        self.encoding = self._tables.encoding
        self.observation_space = Box(-LARGEST_FEATURE, LARGEST_FEATURE, (self.encoding.size,), np.float32)
        self.action_space = Discrete(len(self.encoding.actions))
        self.spec = EnvSpec(f"croupier/{settings['game']}-v0", f"{__name__}:make", kwargs=settings)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        self._last = self._tables.reset(seed)
        super().reset(seed=None if seed is None else operator.index(seed))
        return self._last.observations[0], _info_of(self._last)

    def step(self, action: np.int64 | int) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        if self._last and (self._last.terminated[0] or self._last.truncated[0]):
            raise RuntimeError("the game is over; call reset() first")
        step = self._last = self._tables.step(action, ())
        ending = bool(step.terminated[0]), bool(step.truncated[0])
        return step.observations[0], float(step.rewards[0]), *ending, _info_of(step)

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions are legal now. This is the method that sb3-contrib calls."""
        return _masks_of(self._last).reshape(-1)

    def close(self) -> None:
        self._tables.close()
        self._last = None


class VectorEnv(gymnasium.vector.VectorEnv[Any, Any, Any]):
    """Many tables, as `make_vec` returns them. The step after a game's end ignores its action, and deals."""

    metadata = {"autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(self, settings: dict[str, Any], num_envs: int, threads: int) -> None:
        self._tables = Tables(settings, count=num_envs, threads=threads)
        self._last: Step | None = None
        self.num_envs = num_envs
        self.encoding = self._tables.encoding
        shape = (self.encoding.size,)
        self.single_observation_space = Box(-LARGEST_FEATURE, LARGEST_FEATURE, shape, np.float32)
        self.single_action_space = Discrete(len(self.encoding.actions))
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        if options and "reset_mask" in options:
            raise ValueError("the tables are reset all together, so there is no option `reset_mask`")
        self._last = self._tables.reset(seed)
        super().reset(seed=None if seed is None or isinstance(seed, Sequence) else operator.index(seed))
        return self._last.observations, _infos_of(self._last)

    def step(
        self, actions: Any
    ) -> tuple[Observation, NDArray[np.float64], NDArray[np.bool_], NDArray[np.bool_], dict[str, Any]]:
        step = self._last = self._tables.step(actions, (self.num_envs,))
        return step.observations, step.rewards, step.terminated, step.truncated, _infos_of(step)

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions are legal now, with a row for each table."""
        return _masks_of(self._last)

    def close_extras(self, **keywords: Any) -> None:
        self._tables.close()
        self._last = None


def _masks_of(step: Step | None) -> NDArray[np.bool_]:
    if step is None:
        raise RuntimeError("no game is in play; call reset() first")
    return step.masks.astype(np.bool_)


def _info_of(step: Step) -> dict[str, Any]:
    return {"action_mask": step.masks[0], "illegal": bool(step.illegal[0])}


def _infos_of(step: Step) -> dict[str, Any]:
    # Gymnasium's wrappers read from "_key" which tables have "key".
    present = np.ones(len(step.masks), np.bool_)
    return {"action_mask": step.masks, "_action_mask": present, "illegal": step.illegal, "_illegal": present}
