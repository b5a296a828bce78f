"""The `croupier` command. It is the native program, with plugins in Python as well."""

import signal
import sys

from . import _core
from ._catalog import new_registry


def main() -> int:
    # Python would notice Ctrl-C only once the command had returned.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    return _core.run_command(["croupier", *sys.argv[1:]], new_registry())


if __name__ == "__main__":
    sys.exit(main())
