"""Sends the user's games and agents to another process."""

import contextlib
import sys
from collections.abc import Iterable

import cloudpickle

from ._catalog import Entry
from ._reach import Reach


def pickled(item: object, with_code: Iterable[Entry]) -> bytes:
    """The modules that those use go along as they are now, since a script may have changed them."""
    modules = {
        name for each in with_code for name in Reach(each.target, each.file).modules if name in sys.modules
    }
    with contextlib.ExitStack() as restore:
        for name in modules - cloudpickle.list_registry_pickle_by_value():
            cloudpickle.register_pickle_by_value(sys.modules[name])
            restore.callback(cloudpickle.unregister_pickle_by_value, sys.modules[name])
        dumped: bytes = cloudpickle.dumps(item)
    return dumped
