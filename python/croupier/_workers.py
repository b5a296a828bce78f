"""Worker processes, which let Python use every core. They are spawned, so they inherit no pipe or lock."""

import atexit
import collections
import concurrent.futures
import contextlib
import functools
import gc
import io
import multiprocessing.resource_tracker
import os
import pickle
import signal
import threading
import time
from collections.abc import Callable

import loky

from . import _catalog, _core
from ._definitions import Definition
from ._pickling import pickled

# The workers already fill the cores, so these libraries should not start threads of their own.
_THREAD_LIMITS = "OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"

_load: Callable[[], _core.Worker]  # Only a worker has it.


class Workers:
    def __init__(self, count: int, setup: bytes, sent: list[_catalog.Entry]) -> None:
        """`sent` has the script's own definitions. The workers load the plugins for themselves."""
        environment = {name: os.environ.get(name, "1") for name in _THREAD_LIMITS} | {"PYTHONBREAKPOINT": "0"}
        arguments = os.getpid(), setup, _pickled(sent)
        # Each has an executor to itself, so that a round of calls reaches every one of them.
        self._all = [
            loky.ProcessPoolExecutor(1, initializer=_begin, initargs=arguments, env=environment)
            for _ in range(count)
        ]
        self._idle = collections.deque(self._all)
        self._busy: set[concurrent.futures.Future[bytes | str]] = set()
        # Ctrl-C is for this process to handle, so the workers inherit a mask that blocks it. Starting the
        # tracker would lift that mask.
        multiprocessing.resource_tracker.ensure_running()
        mask = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        try:
            for worker in self._all:
                worker.submit(int)
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, mask)

    def call(self, request: bytes, stopped: Callable[[], bool]) -> bytes | str | None:
        """Returns text for an error, and None if it was stopped. No call may find all workers busy."""
        worker = self._idle.popleft()
        try:
            return self._wait(worker.submit(_answer, request), stopped)
        finally:
            self._idle.append(worker)

    def _wait(
        self, future: concurrent.futures.Future[bytes | str], stopped: Callable[[], bool]
    ) -> bytes | str | None:
        self._busy.add(future)
        while not concurrent.futures.wait([future], 0.05).done:
            if stopped():
                return None
        self._busy.remove(future)
        return future.result()

    def close(self) -> None:
        """The workers end normally, so that they flush their files, unless one is stuck in its batch."""
        stuck = bool(concurrent.futures.wait(self._busy, 0.5).not_done)
        with concurrent.futures.ThreadPoolExecutor(len(self._all)) as threads:
            for worker in self._all:
                threads.submit(worker.shutdown, kill_workers=stuck)


def _pickled(sent: list[_catalog.Entry]) -> bytes:
    """The agents that are not sent go by their names alone, since the workers must read the tournament."""
    names = [each.stand_in() for each in _catalog.registered() if isinstance(each, Definition)]
    return pickled({each.key: each for each in [*names, *sent]}, sent)


def _begin(parent: int, setup: bytes, definitions: bytes) -> None:
    global _load
    # Loading waits for the first request, which can report an error.
    _load = functools.cache(lambda: _core.Worker(setup, _catalog.registry_with(pickle.loads(definitions))))
    threading.Thread(target=_end_with, args=(parent,), daemon=True).start()
    atexit.register(_flush_files)


def _end_with(parent: int) -> None:
    while os.getppid() == parent:
        time.sleep(0.1)
    os._exit(1)


def _flush_files() -> None:
    """At exit, Python may close a file before its buffer, if only a plugin's functions refer to it."""
    for file in gc.get_objects():
        if type(file) in (io.TextIOWrapper, io.BufferedWriter, io.BufferedRandom):
            with contextlib.suppress(OSError, ValueError):
                file.flush()


def _answer(request: bytes) -> bytes | str:
    """An error comes back as text, since the parent may not know its class."""
    try:
        return _load().answer(request)
    except BaseException as error:
        return str(error) if isinstance(error, RuntimeError) else f"{type(error).__name__}: {error}"
