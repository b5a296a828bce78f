"""Calling the engine, with a progress bar, in a way that Ctrl-C can break."""

import itertools
import signal
import sys
import threading
import time
import traceback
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
    on_preparing = on_progress.show_preparing if isinstance(on_progress, ProgressBar) else _ignore
    job = _core.Job(on_progress or _ignore, on_preparing, warn)
    on_main_thread = threading.current_thread() is threading.main_thread()
    interrupts = on_main_thread and signal.getsignal(signal.SIGINT) is signal.default_int_handler
    return job.carry_out(lambda: work(job), interrupts)


def _ignore(*progress: object) -> None:
    pass


def warn(notice: str) -> None:
    warnings.warn(notice.removeprefix("warning: "), stacklevel=_callers_level())


def _callers_level() -> int:
    """The `stacklevel` of the nearest code outside this package, for the function that calls this one."""
    frames = (frame for frame, _ in traceback.walk_stack(sys._getframe(1)))
    ours = itertools.takewhile(lambda frame: frame.f_globals.get("__package__") == __package__, frames)
    return 1 + len(list(ours))


class ProgressBar:
    """One line on stderr, which shows in a terminal or a notebook once a run has taken half a second."""

    _WIDTH = 30

    def __init__(self, quiet: bool) -> None:
        watched = sys.stderr is not None and (sys.stderr.isatty() or "ipykernel" in sys.modules)
        self._due = time.monotonic() + 0.5 if watched and not quiet else float("inf")
        self._line = ""
        self._began, self._done, self._unit = 0.0, 0, ""

    def __enter__(self) -> "ProgressBar":
        return self

    def __exit__(self, *exception: object) -> None:
        if self._line:
            self._draw("")

    def __call__(self, games: int, total: int) -> None:
        self._show(games, total, "games")

    def show_preparing(self, done: int, total: int, unit: str) -> None:
        if done < self._done or unit != self._unit:
            self._began = time.monotonic()
        self._done, self._unit = done, unit
        left = (time.monotonic() - self._began) * (total - done) / max(done, 1)
        self._show(done, total, f"{unit}, {left:.0f} s left")

    def _show(self, done: int, total: int, what: str) -> None:
        if time.monotonic() >= self._due:
            self._due = time.monotonic() + 0.2
            filled = "#" * (self._WIDTH * done // total)
            self._draw(f"[{filled:<{self._WIDTH}}] {done / total:4.0%}  {done:,} of {total:,} {what}")

    def _draw(self, line: str) -> None:
        print(f"\r{line:<{len(self._line)}}", end="" if line else "\r", file=sys.stderr, flush=True)
        self._line = line
