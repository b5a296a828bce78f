"""Gymnasium environments, in which a learner plays against croupier's agents, or against itself.

>>> env = make("uno", opponents=["greedy"])
>>> observation, info = env.reset(seed=1)
>>> observation, reward, terminated, truncated, info = env.step(info["action_mask"].argmax())
"""

import operator
import re
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ._catalog import StrPath, games, on_new_game
from ._errors import needing
from ._tables import Agent, Copyable, Learners, Step, Tables

with needing("gymnasium"):
    import gymnasium
    from gymnasium.envs.registration import EnvSpec
    from gymnasium.spaces import Box, Dict, Discrete, Space
    from gymnasium.vector import AutoresetMode
    from gymnasium.vector.utils import batch_space

__all__ = ["Env", "SelfPlayEnv", "VectorEnv", "make", "make_self_play", "make_vec"]

Observation = Any
"""An array of float32, or with `mask_in_observation` a dict of "observation" and "action_mask"."""

_RENDERING = {"render_modes": ["ansi"], "render_fps": 1}


class Env(Copyable, gymnasium.Env[Observation, np.int64]):
    """One table. The settings are written as in a tournament file.

    By default, there is a seat for the learner and one for each opponent, and opponents play at random.
    `partner` fills the other seats of the learner's team, and `reaction` is how fast that team is. `reward`
    is "win_rate", "score" or "place". The attribute `encoding` says what observations and actions mean.
    """

    metadata = _RENDERING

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
        reward: str | None = None,
        mask_in_observation: bool = False,
        render_mode: str | None = None,
    ) -> None:
        settings = dict(
            game=game,
            opponents=opponents,
            rules=rules,
            seats=seats,
            partner=partner,
            reaction=reaction,
            plugins=plugins,
            reward=reward,
            mask_in_observation=mask_in_observation,
            render_mode=render_mode,
        )
        self._learner = _Learner(settings, Learners.ONE, 1, 1)
        self.render_mode = render_mode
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
        return self._learner.observed(step, 0), _info_of(step)

    def step(self, action: np.int64 | int) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        if self._over:
            raise RuntimeError("the game is over; call reset() first")
        step = self._learner.step(action, ())
        self._over = bool(step.terminated[0])
        return self._learner.observed(step, 0), float(step.rewards[0]), self._over, False, _info_of(step)

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions are legal now. This is the method that sb3-contrib calls."""
        return self._learner.masks().reshape(-1)

    def render(self) -> Any:
        """The story of the game so far, as the learner's seat saw it."""
        stories = self._learner.tables.stories()
        return stories and stories[0]

    def close(self) -> None:
        self._learner.tables.close()
        self._over = False


class VectorEnv(Copyable, gymnasium.vector.VectorEnv[Any, Any, Any]):
    """Many tables, which are played on `threads` threads. The other settings are those of `Env`.

    The step after a game's end ignores that table's action, and deals the next game.
    """

    metadata = {"autoreset_mode": AutoresetMode.NEXT_STEP, **_RENDERING}
    _LEARNERS = Learners.ONE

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
        reward: str | None = None,
        mask_in_observation: bool = False,
        render_mode: str | None = None,
    ) -> None:
        settings = dict(
            game=game,
            opponents=opponents,
            rules=rules,
            seats=seats,
            partner=partner,
            reaction=reaction,
            plugins=plugins,
            reward=reward,
            mask_in_observation=mask_in_observation,
            render_mode=render_mode,
        )
        self._learner = _Learner(settings, self._LEARNERS, num_envs, threads)
        self.render_mode = render_mode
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
        return self._learner.observed(step), self._infos_of(step)

    def step(
        self, actions: Any
    ) -> tuple[Observation, NDArray[np.float64], NDArray[np.bool_], NDArray[np.bool_], dict[str, Any]]:
        step = self._learner.step(actions, (self.num_envs,))
        rewards = step.rewards if self._LEARNERS is Learners.ONE else step.rewards.reshape(self.num_envs, -1)
        return (
            self._learner.observed(step),
            rewards,
            step.terminated,
            np.zeros_like(step.terminated),
            self._infos_of(step),
        )

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions are legal now, with a row for each table."""
        return self._learner.masks()

    def render(self) -> Any:
        """The story of each table's game so far, as the seat to move saw it."""
        stories = self._learner.tables.stories()
        return stories and tuple(stories)

    def close_extras(self, **keywords: Any) -> None:
        self._learner.tables.close()

    def _infos_of(self, step: Step) -> dict[str, Any]:
        infos: dict[str, Any] = {"action_mask": step.masks, "unfinished": step.unfinished}
        infos |= {"illegal": step.illegal} if self._LEARNERS is Learners.ONE else {"seat": step.seats}
        # Gymnasium's wrappers read from "_key" which tables have "key".
        return infos | dict.fromkeys(["_" + key for key in infos], np.ones(self.num_envs, np.bool_))


class SelfPlayEnv(VectorEnv):
    """Many tables at which every seat is a learner. It takes the settings of `VectorEnv` that name no agent.

    Each step gives every table's seat to move, as `info["seat"]`, and what that seat observes. The rewards
    have a row for each table and a column for each seat. The step that ends a game also deals the next.

    >>> tables = make_self_play("spades", num_envs=8)
    >>> observations, info = tables.reset(seed=1)
    >>> tables.step(info["action_mask"].argmax(axis=1))[1].shape
    (8, 4)
    """

    metadata = {"autoreset_mode": AutoresetMode.SAME_STEP, **_RENDERING}
    _LEARNERS = Learners.SELF_PLAY

    def __init__(self, game: str, num_envs: int = 1, **settings: Any) -> None:
        if agents := {"opponents", "partner"} & set(settings):
            raise TypeError(f"in self-play every seat is a learner, so there is no setting `{agents.pop()}`")
        super().__init__(game, num_envs, **settings)
        self.seats = self._learner.tables.seats


make = Env
make_vec = VectorEnv
make_self_play = SelfPlayEnv


class _Learner:
    """An environment's tables. It keeps its own copy of the last masks, since users may edit theirs."""

    def __init__(self, settings: dict[str, Any], learners: Learners, count: int, threads: int) -> None:
        self.tables = Tables(settings, learners, count, threads)
        self._with_mask = settings["mask_in_observation"]
        self._masks: NDArray[np.int8] | None = None

    def spaces(self) -> tuple[Space[Any], Space[Any]]:
        features, actions = Box(self.tables.low, self.tables.high), len(self.tables.encoding.actions)
        with_mask = Dict(observation=features, action_mask=Box(0, 1, (actions,), np.int8))
        return with_mask if self._with_mask else features, Discrete(actions)

    def observed(self, step: Step, rows: int | slice = slice(None)) -> Observation:
        features = step.observations[rows]
        return (
            {"observation": features, "action_mask": step.masks[rows].copy()} if self._with_mask else features
        )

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


def _register(game: str) -> None:
    """An environment checks its own use, so Gymnasium need not wrap it."""
    if (name := f"croupier/{game}-v0") not in gymnasium.registry and re.fullmatch(r"[\w.-]+", game):
        gymnasium.register(
            name,
            f"{__name__}:make",
            order_enforce=False,
            disable_env_checker=True,
            vector_entry_point=f"{__name__}:make_vec",
            kwargs={"game": game},
        )


for _game in games():
    _register(_game)
on_new_game.append(_register)
