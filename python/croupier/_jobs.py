"""Calling the engine, with a progress bar, in a way that Ctrl-C can break."""

import signal
import sys
import threading
import time
import warnings
from collections.abc import Callable
from typing import TypeVar

from . import _core

T = TypeVar("T")
OnProgress = Callable[[int, int], object]


def wait_for(work: Callable[[_core.Job], T], on_progress: OnProgress | None = None) -> T:
    """Ctrl-C, or an exception from `on_progress`, stops the work, and is raised once that has ended."""
    if not (on_progress is None or callable(on_progress)):
        raise TypeError("`progress` must be a function (games, total); `quiet=True` hides the progress bar")
    job = _core.Job(on_progress or (lambda games, total: None), _warn)
    on_main_thread = threading.current_thread() is threading.main_thread()
    interrupts = on_main_thread and signal.getsignal(signal.SIGINT) is signal.default_int_handler
    return job.carry_out(lambda: work(job), interrupts)


def _warn(notice: str) -> None:
    warnings.warn(notice.removeprefix("warning: "), stacklevel=6)  # That is the caller of `run`.


class ProgressBar:
    """One line on stderr, which shows in a terminal or a notebook once a run has taken half a second."""

    _WIDTH = 30

    def __init__(self, quiet: bool) -> None:
        watched = sys.stderr is not None and (sys.stderr.isatty() or "ipykernel" in sys.modules)
        self._due = time.monotonic() + 0.5 if watched and not quiet else float("inf")
        self._line = ""

    def __enter__(self) -> "ProgressBar":
        return self

    def __exit__(self, *exception: object) -> None:
        if self._line:
            self._draw("")

    def __call__(self, games: int, total: int) -> None:
        if time.monotonic() >= self._due:
            self._due = time.monotonic() + 0.2
            filled = "#" * (self._WIDTH * games // total)
            self._draw(f"[{filled:<{self._WIDTH}}] {games / total:4.0%}  {games:,} of {total:,} games")

    def _draw(self, line: str) -> None:
        print(f"\r{line:<{len(self._line)}}", end="" if line else "\r", file=sys.stderr, flush=True)
        self._line = line
