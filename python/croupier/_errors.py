"""The exceptions, and how the engine words those that come from Python code."""

import contextlib
import runpy
import traceback
from collections.abc import Iterator
from pathlib import Path
from types import TracebackType


class InputError(ValueError):
    """Something in a tournament or in an environment's settings is wrong. The message names the place."""

    __module__ = "croupier"


class GameError(RuntimeError):
    """A game could not be played to its end. If an agent raised an exception, that is the `__cause__`."""

    __module__ = "croupier"
    game_id: str
    """The game's id, such as "v1m1g17"."""


def game_error(message: str, game_id: str, cause: BaseException | None) -> GameError:
    # The rest of the message is the traceback, which Python shows with the cause.
    error = GameError(message.partition("\n")[0] if cause else message)
    error.game_id = game_id
    error.__cause__ = cause
    return error


def describe(error: BaseException, frames: TracebackType | None) -> str:
    """Sums the exception up in one line, and adds its traceback from the user's own code on."""
    error.__traceback__ = frames
    while frames and _is_ours(frames.tb_frame.f_code.co_filename):
        frames = frames.tb_next
    summary = " ".join(f"{type(error).__name__}: {error}".split())
    if frames is None:
        return summary
    return "".join([summary, "\n", *traceback.format_exception(type(error), error, frames)]).rstrip()


def _is_ours(file: str) -> bool:
    return Path(file).parent == Path(__file__).parent or file == runpy.run_path.__code__.co_filename


@contextlib.contextmanager
def needing(library: str) -> Iterator[None]:
    """Surrounds the import of a library that is an optional extra."""
    try:
        yield
    except ModuleNotFoundError as error:
        advice = f"this part of croupier needs {library}; install it with `pip install {library}`"
        raise ModuleNotFoundError(advice, name=error.name) from error
