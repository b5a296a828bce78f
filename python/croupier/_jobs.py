"""Waiting for the engine, with a progress bar, in a way that Ctrl-C can break."""

import concurrent.futures
import sys
import threading
import time
import warnings
from collections.abc import Callable
from typing import TypeVar

from . import _core

T = TypeVar("T")
OnProgress = Callable[[int, int], object]

_LOOK_EVERY = 0.05  # Seconds.


def _fulfil(future: concurrent.futures.Future[T], work: Callable[[_core.Job], T], job: _core.Job) -> None:
    if future.set_running_or_notify_cancel():
        try:
            future.set_result(work(job))
        except BaseException as error:
            future.set_exception(error)


def wait_for(work: Callable[[_core.Job], T], on_progress: OnProgress | None = None) -> T:
    """Does the work on another thread. An exception on this one stops it, and is raised once it has ended."""
    if not (on_progress is None or callable(on_progress)):
        raise TypeError("`progress` must be a function (games, total); `quiet=True` hides the progress bar")
    job = _core.Job()
    future: concurrent.futures.Future[T] = concurrent.futures.Future()
    worker = threading.Thread(target=_fulfil, args=(future, work, job))
    try:
        worker.start()  # The work may already be under way when Ctrl-C breaks this call.
        done = False
        while not done:
            done = bool(concurrent.futures.wait([future], _LOOK_EVERY).done)
            for notice in job.take_notices():
                warnings.warn(notice.removeprefix("warning: "), stacklevel=3)
            games, total = job.progress()
            if on_progress and total > 0:
                on_progress(games, total)
    except BaseException:
        begun = not future.cancel()
        while begun and worker.is_alive():
            job.stop()  # Each request also interrupts any agent or game in Python that is still running.
            worker.join(_LOOK_EVERY)
        raise
    worker.join()
    return future.result()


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
