"""Reading an agent's parameters from its signature."""

import dataclasses
import inspect
import numbers
from collections.abc import Iterable, Sequence
from typing import Any, TypeVar, cast

T = TypeVar("T")

_WIDEST = 1e15


@dataclasses.dataclass(frozen=True)
class Parameter:
    default: Any
    min: float = -_WIDEST
    max: float = _WIDEST
    choices: tuple[str, ...] = ()
    help: str = ""

    def __bool__(self) -> bool:
        return bool(self.default)


def param(
    default: T, *, min: float = -_WIDEST, max: float = _WIDEST, choices: Sequence[str] = (), help: str = ""
) -> T:
    """Stands in the place of a parameter's default, and adds its range or its choices, and a line of help.

    >>> def careful(view, question, random, risk=param(0.1, min=0, max=1, help="how often it gambles")): ...
    """
    if not all(isinstance(choice, str) for choice in choices):
        raise TypeError("`choices` must be text; give a number a `min` and a `max` instead")
    declared = Parameter(default, min, max, tuple(choices), help)
    if type(default) not in (int, float, str):
        return cast(T, declared)
    # This still acts as the default, for someone who calls the agent directly.
    return cast(T, type("param", (type(default),), {"declared": declared})(default))


def read_parameters(owner: str, written: Iterable[inspect.Parameter]) -> dict[str, Parameter]:
    named = [each for each in written if each.kind not in (each.VAR_POSITIONAL, each.VAR_KEYWORD)]
    return {each.name: _read(f"the parameter `{each.name}` of {owner}", each) for each in named}


def _read(place: str, written: inspect.Parameter) -> Parameter:
    if written.default is written.empty:
        raise TypeError(f"{place} needs a default value")
    given = getattr(written.default, "declared", written.default)
    read = given if isinstance(given, Parameter) else Parameter(given)
    if read.choices and read.default not in read.choices:
        raise ValueError(f"{place} has a default that is not among its choices")
    if not isinstance(read.default, numbers.Real):
        return read
    if not read.min <= float(read.default) <= read.max:
        raise ValueError(f"{place} has a default that is outside its range")
    default = float(read.default) if written.annotation in (float, "float") else read.default
    return dataclasses.replace(read, default=default, min=max(read.min, -_WIDEST), max=min(read.max, _WIDEST))
