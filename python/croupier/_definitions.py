"""Agents and policies as the engine takes them."""

import dataclasses
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._parameters import Parameter
from ._seat import Seat


def _absent(*arguments: object, **keywords: object) -> None:
    raise RuntimeError("this agent is not in this process")


@dataclasses.dataclass(frozen=True)
class Definition:
    name: str
    game: str  # It is empty for an agent that plays every game.
    summary: str
    parameters: dict[str, Parameter]
    target: Callable[..., Any]
    file: str  # Where it was registered.
    batch_size: int = 0  # It is 0 unless this is a policy.
    pad: bool = False

    @property
    def key(self) -> tuple[str, str, str]:
        return "agent", _core.fold_name(self.game), _core.fold_name(self.name)

    def stand_in(self) -> "Definition":
        """The same name and parameters without the code, for a worker that is not to play this agent."""
        return dataclasses.replace(self, target=_absent)

    def seat(self, params: dict[str, Any], rules: dict[str, Any]) -> Seat:
        return Seat(self.target, params, rules)

    def choose(
        self, observations: NDArray[np.float32], masks: NDArray[np.bool_], params: dict[str, Any]
    ) -> NDArray[np.int64] | NDArray[np.float64]:
        """Calls a policy, and returns either an action or the chances of all actions for each row."""
        rows, size = len(masks), self.batch_size
        if rows > size:  # An environment may have more tables than that.
            parts = [slice(first, first + size) for first in range(0, rows, size)]
            chosen: list[Any] = [self.choose(observations[part], masks[part], params) for part in parts]
            return np.concatenate(chosen)
        if self.pad and rows < size:
            repeated = np.arange(size) % rows
            return self.choose(observations[repeated], masks[repeated], params)[:rows]
        actions = masks.shape[1]
        returned = self.target(observations, masks, **params)
        # NumPy would choke on a pair of the actions and a state, which some libraries return.
        answer = np.asarray(None if isinstance(returned, tuple) else returned)
        if answer.shape == (rows,) and answer.dtype.kind in "iu":
            return np.ascontiguousarray(answer, np.int64)
        if answer.shape == (rows, actions) and answer.dtype.kind in "biuf":
            return np.ascontiguousarray(answer, np.float64)
        found = (
            type(returned).__name__ if answer.dtype == object else f"{answer.dtype} of shape {answer.shape}"
        )
        raise ValueError(
            f"the policy {self.name} must return integer actions of shape ({rows},) or chances of shape "
            f"({rows}, {actions}), but it returned {found}"
        )
