"""A PettingZoo environment, in which every seat is a learner.

>>> table = env("uno", seats=4)
>>> table.reset(seed=1)
>>> for agent in table.agent_iter():
...     observation, reward, terminated, truncated, info = table.last()
...     table.step(None if terminated or truncated else observation["action_mask"].argmax())
"""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from ._catalog import StrPath
from ._errors import needing
from ._tables import Copyable, Learners, Step, Tables

with needing("pettingzoo"):
    import pettingzoo
    from gymnasium.spaces import Box, Dict, Discrete

__all__ = ["AECEnv", "env"]

Observation = Any


class AECEnv(Copyable, pettingzoo.AECEnv[str, Observation, Any]):
    """A table with the agents "seat_1", "seat_2" and so on. The settings are as in a tournament file.

    In a race, the seats are asked one after the other, and their reaction times decide whose answer lands.
    An observation is a dict of "observation" and "action_mask", or without `mask_in_observation` only the
    first. The attribute `encoding` says what the features and the actions mean.
    """

    def __init__(
        self,
        game: str,
        seats: int | None = None,
        *,
        rules: Mapping[str, Any] | None = None,
        reaction: Any = None,
        plugins: Sequence[StrPath] = (),
        reward: str | None = None,
        mask_in_observation: bool = True,
        render_mode: str | None = None,
    ) -> None:
        settings = dict(
            game=game, rules=rules, seats=seats, reaction=reaction, plugins=plugins, reward=reward
        )
        self._tables = Tables(settings | {"render_mode": render_mode}, Learners.ALL)
        self._with_mask = mask_in_observation
        self.encoding = self._tables.encoding
        self.metadata = {"name": f"croupier_{game}_v0", "render_modes": ["ansi"], "render_fps": 1}
        self.render_mode = render_mode
        self.possible_agents = [f"seat_{i + 1}" for i in range(self._tables.seats)]
        self.agents = []
        low, high, actions = self._tables.low, self._tables.high, len(self.encoding.actions)
        spaces: dict[str, Any] = {
            agent: Dict(observation=Box(low, high), action_mask=Box(0, 1, (actions,), np.int8))
            for agent in self.possible_agents
        }
        self.observation_spaces = {
            agent: space if mask_in_observation else space["observation"] for agent, space in spaces.items()
        }
        self.action_spaces = {agent: Discrete(actions) for agent in self.possible_agents}

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        step = self._tables.reset(seed)
        self.agents = list(self.possible_agents)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self._take_in(step)

    def step(self, action: Any) -> None:
        self._check_in_play()
        if self.terminations[self.agent_selection]:
            self._was_dead_step(action)
        else:
            self._take_in(self._tables.step(action, ()))
            self._accumulate_rewards()

    def observe(self, agent: str) -> Observation:
        if agent not in self.possible_agents:
            raise ValueError(f"there is no agent {agent!r}; the agents are {', '.join(self.possible_agents)}")
        with self._tables.use() as tables:
            features, masks = tables.observe(self.possible_agents.index(agent))
        mask = self.infos[agent]["action_mask"].copy() if agent in self.agents else np.zeros_like(masks[0])
        return {"observation": features[0], "action_mask": mask} if self._with_mask else features[0]

    def last(self, observe: bool = True) -> tuple[Observation | None, float, bool, bool, dict[str, Any]]:
        self._check_in_play()
        return super().last(observe)

    def render(self) -> str | None:
        """The story of the game so far, as the seat that chooses next, or that chose last, saw it."""
        stories = self._tables.stories()
        return stories[0] if stories else None

    def close(self) -> None:
        self._tables.close()

    def _check_in_play(self) -> None:
        with self._tables.use():
            if not self.agents:
                raise RuntimeError("no game is in play; call reset() first")

    def _take_in(self, step: Step) -> None:
        self.agent_selection = self.agents[step.seats[0] - 1]
        with self._tables.use() as tables:
            self.rewards = {agent: tables.reward(seat) for seat, agent in enumerate(self.agents)}
        self.terminations = dict.fromkeys(self.agents, bool(step.terminated[0]))
        self.truncations = dict.fromkeys(self.agents, False)
        unfinished = bool(step.unfinished[0])
        self.infos = {
            agent: {"action_mask": np.zeros_like(step.masks[0]), "illegal": False, "unfinished": unfinished}
            for agent in self.agents
        }
        self.infos[self.agent_selection].update(action_mask=step.masks[0], illegal=bool(step.illegal[0]))


env = AECEnv
