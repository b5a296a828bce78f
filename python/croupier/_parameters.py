"""Reading an agent's parameters from its signature, and a game's rules from their dataclass."""

import dataclasses
import datetime
import inspect
import numbers
import re
import sys
from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeVar, cast

T = TypeVar("T")
Limit = float | datetime.timedelta

_WIDEST = 1e15
_WIDEST_OPTIONAL = 1e9
_LONGEST_SECONDS = 24 * 3600


@dataclasses.dataclass(frozen=True, eq=False)
class Parameter:
    default: Any
    min: float = -_WIDEST  # Times are in seconds.
    max: float = _WIDEST
    choices: tuple[str, ...] = ()
    help: str = ""
    optional: bool = False  # Whether it is an int that may also be None.

    def __bool__(self) -> bool:
        return bool(self.default)


def param(
    default: T, *, min: Limit = -_WIDEST, max: Limit = _WIDEST, choices: Sequence[str] = (), help: str = ""
) -> T:
    """Stands for the default of a parameter or a rule, and adds a range or choices, and a line of help.

    >>> def careful(view, question, random, risk=param(0.1, min=0, max=1, help="how often it gambles")): ...
    """
    if not all(isinstance(choice, str) for choice in choices):
        raise TypeError("`choices` must be text; give a number a `min` and a `max` instead")
    declared = Parameter(default, _as_number(min), _as_number(max), tuple(choices), help)
    if type(default) not in (int, float, str):
        return cast(T, declared)
    # This still acts as the default, for someone who calls the agent directly.
    return cast(T, type("param", (type(default),), {"declared": declared})(default))


def signature_of(function: Callable[..., Any]) -> inspect.Signature:
    """An annotation may name something that is imported only for a type checker."""
    if sys.version_info >= (3, 14):
        import annotationlib

        return inspect.signature(function, annotation_format=annotationlib.Format.FORWARDREF)
    return inspect.signature(function)


def read_parameters(
    owner: str, written: Iterable[inspect.Parameter], what: str = "parameter"
) -> dict[str, Parameter]:
    named = [each for each in written if each.kind not in (each.VAR_POSITIONAL, each.VAR_KEYWORD)]
    return {each.name: _read(f"the {what} `{each.name}` of {owner}", each) for each in named}


def _as_number(value: Limit) -> float:
    return value.total_seconds() if isinstance(value, datetime.timedelta) else float(value)


def _read(place: str, written: inspect.Parameter) -> Parameter:
    if written.default is written.empty:
        raise TypeError(f"{place} needs a default value")
    given = getattr(written.default, "declared", written.default)
    read = given if isinstance(given, Parameter) else Parameter(given)
    if read.choices and read.default not in read.choices:
        raise ValueError(f"{place} has a default that is not among its choices")
    optional = bool(re.fullmatch(r"int \| None|(typing\.)?Optional\[int\]", str(written.annotation)))
    if isinstance(read.default, datetime.timedelta):
        least, most = 0.0, float(_LONGEST_SECONDS)
    elif optional:
        least, most = -_WIDEST_OPTIONAL, _WIDEST_OPTIONAL
    elif isinstance(read.default, numbers.Real):
        least, most = -_WIDEST, _WIDEST
    else:
        return read
    least, most = max(read.min, least), min(read.max, most)
    if read.default is not None and not least <= _as_number(cast(Limit, read.default)) <= most:
        raise ValueError(f"{place} has a default that is outside its range")
    default = float(cast(float, read.default)) if written.annotation in (float, "float") else read.default
    return dataclasses.replace(read, default=default, min=least, max=most, optional=optional)
