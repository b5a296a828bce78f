"""The exceptions, and how the engine words those that come from Python code."""

import contextlib
import inspect
import runpy
import traceback
from collections.abc import Iterator
from pathlib import Path
from types import TracebackType
from typing import Any


class InputError(ValueError):
    """Something in a tournament or in an environment's settings is wrong. The message names the place."""

    __module__ = "croupier"


class GameError(RuntimeError):
    """A game could not be played to its end. An exception from a game or an agent is the `__cause__`."""

    __module__ = "croupier"
    game_id: str
    """The game's id, such as "v1m1g17"."""


class RuleError(ValueError):
    """The method `check` of a game's rules raises it for a rule that does not fit the others or the seats."""

    __module__ = "croupier"

    def __init__(self, rule: str, cause: str) -> None:
        super().__init__(f"{rule}: {cause}")
        self.rule, self.cause = str(rule), str(cause)


def game_error(message: str, game_id: str, cause: BaseException | None) -> GameError:
    # The rest of the message is the traceback, which Python shows with the cause.
    error = GameError(message.partition("\n")[0] if cause else message)
    error.game_id = game_id
    error.__cause__ = cause
    return error


def describe(error: BaseException, frames: TracebackType | None) -> str:
    """Sums the exception up in one line with its place, and adds the traceback of the user's own code."""
    error.__traceback__ = frames
    summary = " ".join(f"{type(error).__name__}: {error}".split())
    report = traceback.TracebackException.from_exception(error)
    report.stack[:] = [frame for frame in report.stack if not _is_ours(frame.filename)]
    if not report.stack:
        return summary
    folder = Path(report.stack[0].filename).parent
    last = [frame for frame in report.stack if Path(frame.filename).parent == folder][-1]
    return "".join(
        [f"{summary} ({Path(last.filename).name}, line {last.lineno})\n", *report.format()]
    ).rstrip()


def where(function: Any) -> str:
    """Names one of the user's functions and its place, as in "`on_play` (hearts.py, line 31)"."""
    code = getattr(inspect.unwrap(function), "__code__", None)
    if code is None:
        return repr(function)
    return f"`{function.__name__}` ({Path(code.co_filename).name}, line {code.co_firstlineno})"


def _is_ours(file: str) -> bool:
    return Path(__file__).parent in Path(file).parents or file == runpy.run_path.__code__.co_filename


@contextlib.contextmanager
def needing(library: str) -> Iterator[None]:
    """Surrounds the import of a library that is an optional extra."""
    try:
        yield
    except ModuleNotFoundError as error:
        advice = f"this part of croupier needs {library}; install it with `pip install {library}`"
        raise ModuleNotFoundError(advice, name=error.name) from error
