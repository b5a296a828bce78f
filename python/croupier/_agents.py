"""The decorators that register agents and policies."""

import inspect
import sys
from collections.abc import Callable
from typing import Any, TypeVar

from ._catalog import register
from ._definitions import Definition
from ._parameters import read_parameters, signature_of

Target = TypeVar("Target", bound=Callable[..., Any])


def agent(name: str, game: str | None = None) -> Callable[[Target], Target]:
    """Registers an agent under that name, for one game or for every game.

    It is a function `(view, question, random)`, or a class with such a method `decide`. It returns one of
    `question.legal`, a pair of that and an amount, or a dict of such answers and their chances. A class is
    made anew for each game, and may also have `prepare(rules)` and `observe(event)`. The function's further
    arguments, or those of the class, are the agent's parameters.

    >>> @agent("last", game="uno")
    ... def last(view, question, random):
    ...     return question.legal[-1]
    """
    return _decorator(name, game, ("view", "question", "random"), 0)


def policy(
    name: str, game: str | None = None, batch_size: int = 1024, pad: bool = False
) -> Callable[[Target], Target]:
    """Registers a function `(observations, masks)` that chooses for up to `batch_size` tables at once.

    It gets float32 features and bool masks, with a row for each table. It returns an action for each row, or
    for each row the chances of all actions. Its further arguments are its parameters. With `pad`, rows are
    repeated so that every call has `batch_size` of them, and a compiler such as JAX's sees one shape.

    >>> @policy("first", game="uno")
    ... def first(observations, masks):
    ...     return masks.argmax(axis=1)
    """
    if not isinstance(batch_size, int) or not 1 <= batch_size <= 65_536:
        raise ValueError(f"batch_size must be an integer from 1 to 65,536, and not {batch_size!r}")
    if not isinstance(pad, bool):
        raise TypeError(f"pad is True or False, and not {pad!r}; the padded size is `batch_size`")
    return _decorator(name, game, ("observations", "masks"), batch_size, pad)


def _decorator(
    name: str, game: str | None, arguments: tuple[str, ...], batch_size: int, pad: bool = False
) -> Callable[[Target], Target]:
    if not isinstance(name, str) or not name.strip():
        raise TypeError('the decorator needs a name, as in @croupier.agent("mine", game="uno")')
    if not isinstance(game, str | None):
        raise TypeError(f"`game` is one game's name, or None for every game, and not {game!r}")

    def decorate(target: Target) -> Target:
        written = list(signature_of(target).parameters.values())
        if isinstance(target, type) and batch_size == 0:
            _check_takes(getattr(target, "decide", None), f"{name}.decide", ("self", *arguments))
        else:
            _check_takes(None if isinstance(target, type) else target, name, arguments)
            written = written[len(arguments) :]
        summary = inspect.cleandoc(target.__doc__ or "written in Python").partition("\n")[0]
        caller = sys._getframe(1)
        parameters = read_parameters(name, written)
        file = caller.f_code.co_filename
        definition = Definition(name, game or "", summary, parameters, target, file, batch_size, pad)
        register(definition, caller.f_globals.get("__name__", ""))
        return target

    return decorate


def _check_takes(function: Any, name: str, arguments: tuple[str, ...]) -> None:
    try:
        signature_of(function).bind_partial(*arguments)
    except TypeError:
        raise TypeError(f"{name} must be a function that takes ({', '.join(arguments)})") from None
