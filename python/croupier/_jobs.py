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
    on_training = on_progress.show_training if isinstance(on_progress, ProgressBar) else _ignore
    job = _core.Job(on_progress or _ignore, on_training, _warn)
    on_main_thread = threading.current_thread() is threading.main_thread()
    interrupts = on_main_thread and signal.getsignal(signal.SIGINT) is signal.default_int_handler
    return job.carry_out(lambda: work(job), interrupts)


def _ignore(done: int, total: int) -> None:
    pass


def _warn(notice: str) -> None:
    warnings.warn(notice.removeprefix("warning: "), stacklevel=6)  # That is the caller of `run`.


class ProgressBar:
    """One line on stderr, which shows in a terminal or a notebook once a run has taken half a second."""

    _WIDTH = 30

    def __init__(self, quiet: bool) -> None:
        watched = sys.stderr is not None and (sys.stderr.isatty() or "ipykernel" in sys.modules)
        self._due = time.monotonic() + 0.5 if watched and not quiet else float("inf")
        self._line = ""
        self._began, self._trained = 0.0, 0

    def __enter__(self) -> "ProgressBar":
        return self

    def __exit__(self, *exception: object) -> None:
        if self._line:
            self._draw("")

    def __call__(self, games: int, total: int) -> None:
        self._show(games, total, "games")

    def show_training(self, decisions: int, total: int) -> None:
        if decisions <= self._trained or not self._trained:
            self._began = time.monotonic()
        self._trained = decisions
        left = (time.monotonic() - self._began) * (total - decisions) / max(decisions, 1)
        self._show(decisions, total, f"decisions of training, {left:.0f} s left")

    def _show(self, done: int, total: int, what: str) -> None:
        if time.monotonic() >= self._due:
            self._due = time.monotonic() + 0.2
            filled = "#" * (self._WIDTH * done // total)
            self._draw(f"[{filled:<{self._WIDTH}}] {done / total:4.0%}  {done:,} of {total:,} {what}")

    def _draw(self, line: str) -> None:
        print(f"\r{line:<{len(self._line)}}", end="" if line else "\r", file=sys.stderr, flush=True)
        self._line = line
