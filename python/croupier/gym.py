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
from ._tables import Agent, Step, Tables, Uncopyable

with needing("gymnasium"):
    import gymnasium
    from gymnasium.envs.registration import EnvSpec
    from gymnasium.spaces import Box, Discrete, Space
    from gymnasium.vector import AutoresetMode
    from gymnasium.vector.utils import batch_space

__all__ = ["Env", "VectorEnv", "make", "make_vec"]

Observation = NDArray[np.float32]


class Env(Uncopyable, gymnasium.Env[Observation, np.int64]):
    """One table. The settings are written as in a tournament file.

    By default, there is a seat for the learner and one for each opponent, and opponents play at random.
    `partner` fills the other seats of the learner's team, and `reaction` is how fast that team is. The
    attribute `encoding` says what the observations and the actions mean.
    """

    def __init__(
        self,
        game: str,
        opponents: Sequence[Agent] = (),
        *,
        rules: Mapping[str, Any] | None = None,
        seats: int | None = None,
        partner: Agent | None = None,
        reaction: Any = None,
        plugins: Sequence[StrPath] = (),
        render_mode: None = None,
    ) -> None:
        if render_mode is not None:
            raise ValueError("this environment does not render; `croupier play` shows a game in the browser")
        settings = dict(game=game, rules=rules, seats=seats, reaction=reaction, plugins=plugins)
        settings.update(opponents=opponents, partner=partner)
        self._learner = _Learner(settings, 1, 1)
        self._over = False
        self.encoding = self._learner.tables.encoding
        self.observation_space, self.action_space = self._learner.spaces()
        self.spec = EnvSpec(f"croupier/{game}-v0", f"{__name__}:make", kwargs=settings)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        step = self._learner.reset(seed)
        super().reset(seed=None if seed is None else operator.index(seed))
        self._over = False
        return step.observations[0], _info_of(step)

    def step(self, action: np.int64 | int) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        if self._over:
            raise RuntimeError("the game is over; call reset() first")
        step = self._learner.step(action, ())
        self._over = bool(step.terminated[0])
        return step.observations[0], float(step.rewards[0]), self._over, False, _info_of(step)

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions are legal now. This is the method that sb3-contrib calls."""
        return self._learner.masks().reshape(-1)

    def close(self) -> None:
        self._learner.tables.close()
        self._over = False


class VectorEnv(Uncopyable, gymnasium.vector.VectorEnv[Any, Any, Any]):
    """Many tables, which are played on `threads` threads. The other settings are those of `Env`.

    The step after a game's end ignores that table's action, and deals the next game.
    """

    metadata = {"autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(
        self,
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
    ) -> None:
        settings = dict(game=game, rules=rules, seats=seats, reaction=reaction, plugins=plugins)
        settings.update(opponents=opponents, partner=partner)
        self._learner = _Learner(settings, num_envs, threads)
        self.num_envs = self._learner.tables.count
        self.encoding = self._learner.tables.encoding
        self.single_observation_space, self.single_action_space = self._learner.spaces()
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        if options and "reset_mask" in options:
            raise ValueError("the tables are reset all together, so there is no option `reset_mask`")
        step = self._learner.reset(seed)
        super().reset(seed=None if seed is None or isinstance(seed, Sequence) else operator.index(seed))
        return step.observations, _infos_of(step)

    def step(
        self, actions: Any
    ) -> tuple[Observation, NDArray[np.float64], NDArray[np.bool_], NDArray[np.bool_], dict[str, Any]]:
        step = self._learner.step(actions, (self.num_envs,))
        return (
            step.observations,
            step.rewards,
            step.terminated,
            np.zeros_like(step.terminated),
            _infos_of(step),
        )

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions are legal now, with a row for each table."""
        return self._learner.masks()

    def close_extras(self, **keywords: Any) -> None:
        self._learner.tables.close()


make = Env
make_vec = VectorEnv


class _Learner:
    """Tables with one learner each. It keeps its own copy of the last masks, since users may edit theirs."""

    def __init__(self, settings: dict[str, Any], count: int, threads: int) -> None:
        self.tables = Tables(settings, count=count, threads=threads)
        self._masks: NDArray[np.int8] | None = None

    def spaces(self) -> tuple[Space[Any], Space[Any]]:
        return Box(self.tables.low, self.tables.high), Discrete(len(self.tables.encoding.actions))

    def reset(self, seed: int | Sequence[int | None] | None) -> Step:
        return self._note(self.tables.reset(seed))

    def step(self, actions: object, shape: tuple[int, ...]) -> Step:
        return self._note(self.tables.step(actions, shape))

    def masks(self) -> NDArray[np.bool_]:
        with self.tables.use():
            if self._masks is None:
                raise RuntimeError("no game is in play; call reset() first")
            return self._masks.astype(np.bool_)

    def _note(self, step: Step) -> Step:
        self._masks = step.masks.copy()
        return step


def _info_of(step: Step) -> dict[str, Any]:
    return {
        "action_mask": step.masks[0],
        "illegal": bool(step.illegal[0]),
        "unfinished": bool(step.unfinished[0]),
    }


def _infos_of(step: Step) -> dict[str, Any]:
    # Gymnasium's wrappers read from "_key" which tables have "key".
    present = np.ones(len(step.masks), np.bool_)
    return {
        "action_mask": step.masks,
        "_action_mask": present,
        "illegal": step.illegal,
        "_illegal": present,
        "unfinished": step.unfinished,
        "_unfinished": present,
    }
