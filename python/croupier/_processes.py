"""Worker processes, which let Python use every core. They are forked, so they know the user's definitions."""

import concurrent.futures
import contextlib
import multiprocessing.context
import os
import signal
import sys
import threading
import warnings
from collections.abc import Callable
from typing import Any

import numpy as np

Work = Callable[[bytes], bytes]

_work: Work  # Only a child has it.


class _Forking(multiprocessing.context.ForkContext):
    """It remembers its processes, since an executor has no way to end one that is busy."""

    def __init__(self) -> None:
        self.children: list[multiprocessing.context.ForkProcess] = []

    def Process(self, *arguments: Any, **keywords: Any) -> Any:  # type: ignore[override]
        self.children.append(multiprocessing.context.ForkProcess(*arguments, **keywords))
        return self.children[-1]


class Processes:
    """If the processes cannot start or fail to answer, the engine does the work in its own."""

    def __init__(self, count: int, work: Work) -> None:
        self._context = _Forking()
        self._busy: set[concurrent.futures.Future[bytes | str]] = set()
        self._failure = ""
        self._given_up = multiprocessing.current_process().daemon  # A daemon may have no children.
        self._pool: concurrent.futures.Executor | None = None
        if self._given_up:
            return
        try:
            self._pool = pool = concurrent.futures.ProcessPoolExecutor(count, self._context, _begin, (work,))
            # A new thread does the forking, because OpenMP hangs in the fork of a thread that has used it.
            with concurrent.futures.ThreadPoolExecutor(1) as forker:
                forker.submit(pool.submit, int).result().result()
        except (OSError, RuntimeError) as error:
            self._failure = str(error)
            self.give_up()

    def call(self, request: bytes, stopped: Callable[[], bool]) -> bytes | None:
        if self._pool is None or self._given_up:
            return None
        try:
            future = self._pool.submit(_answer, request)
            self._busy.add(future)
            while not concurrent.futures.wait([future], 0.05).done:
                if stopped():
                    return None
            self._busy.remove(future)
            reply = future.result()
        except RuntimeError as error:
            reply = str(error)
        if isinstance(reply, bytes):
            return reply
        self._failure = reply
        return None

    def give_up(self) -> None:
        if not self._given_up:
            self._given_up = True
            warnings.warn(
                f"the games go on in one process, since the others failed: {self._failure}", stacklevel=1
            )

    def close(self) -> None:
        # A child that was killed in the middle of its reply would leave the executor waiting for the rest.
        concurrent.futures.wait(self._busy, 0.5)
        for child in self._context.children:
            if child.pid is not None:
                child.kill()
        if self._pool is not None:
            self._pool.shutdown()


def _begin(work: Work) -> None:
    global _work
    _work = work
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent to handle.
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    np.random.seed()  # Otherwise all forks would draw the same numbers.
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _answer(request: bytes) -> bytes | str:
    """Returns the reply, or the text of an error."""
    try:
        return _work(request)
    except BaseException as error:
        return str(error).partition("\n")[0]
    finally:
        for stream in filter(None, [sys.stdout, sys.stderr]):
            with contextlib.suppress(OSError, ValueError):
                stream.flush()
