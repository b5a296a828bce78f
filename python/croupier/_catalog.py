"""The games and agents that tournaments can name: those built in, those registered here, and plugins."""

import contextvars
import dataclasses
import os
import runpy
import sys
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, Protocol

from . import _core

StrPath = str | os.PathLike[str]

_PLUGIN = "__croupier_plugin__"  # The `__name__` under which a plugin runs.


class Entry(Protocol):
    """A game or an agent, as the engine takes it."""

    @property
    def key(self) -> tuple[str, str, str]:
        """Whether it is a game or an agent, the game that an agent plays, and its own name."""

    @property
    def name(self) -> str: ...

    @property
    def target(self) -> Any:
        """The user's function or class."""

    @property
    def file(self) -> str:
        """Where it was registered."""


# A plugin's own games and agents serve only the tournament that names it.
_Entries = dict[tuple[str, str, str], Entry]
_registered: _Entries = {}
on_new_game: list[Callable[[str], None]] = []  # These get the name of each game that a script registers.
_loading: contextvars.ContextVar[tuple[str, _Entries]] = contextvars.ContextVar("loading")


def register(definition: Entry, module: str) -> None:
    """Replaces an earlier definition of that name, as when a notebook's cell is run again."""
    key = definition.key
    plugin, defined = _loading.get(("", {}))
    defined[key] = definition
    if not (plugin and _belongs_to(plugin, module)):
        registry_with(_registered | {key: definition})  # This raises if the name is taken.
        _registered[key] = definition
        for tell in on_new_game if key[0] == "game" else []:
            tell(definition.name)


def registered() -> list[Entry]:
    return list(_registered.values())


def new_registry() -> _core.Registry:
    return registry_with(_registered)


def registry_with(definitions: _Entries) -> _core.Registry:
    known = {(key, os.path.realpath(each.file)) for key, each in definitions.items()}
    loaded: set[str] = set()

    def load_file(path: str) -> list[Entry]:
        file = os.path.realpath(path)
        if file in loaded:
            return []
        loaded.add(file)
        # The user may have imported this file too.
        defined = _run_plugin(file).items()
        return [each for key, each in defined if (key, os.path.realpath(each.file)) not in known]

    registry = _core.Registry(load_file)
    for definition in list(definitions.values()):
        registry.add(definition)
    return registry


def _run_plugin(file: str) -> _Entries:
    """The modules beside the file are forgotten afterwards, so that no other plugin gets them for its own."""
    if _loading.get(("", {}))[0] == file:
        raise RuntimeError('it loads itself; put what runs the tournament under `if __name__ == "__main__":`')
    defined: _Entries = {}
    folder, earlier = os.path.dirname(file), set(sys.modules)
    token = _loading.set((file, defined))
    sys.path.insert(0, folder)
    try:
        runpy.run_path(file, run_name=_PLUGIN)
    finally:
        _loading.reset(token)
        sys.path.remove(folder)
        for module in [name for name in set(sys.modules) - earlier if _belongs_to(file, name)]:
            del sys.modules[module]
    return defined


def _belongs_to(plugin: str, module: str) -> bool:
    top = sys.modules.get(module.partition(".")[0])
    beside = Path(plugin).parent / module.partition(".")[0]
    origins = (str(beside) + ".py", str(beside / "__init__.py"))
    return module == _PLUGIN or getattr(top, "__file__", None) in origins


@dataclasses.dataclass(frozen=True)
class GameType:
    """One of the games. `croupier list GAME` explains its rules and its agents' parameters."""

    __module__ = "croupier"
    name: str
    summary: str
    min_seats: int
    max_seats: int
    rules: dict[str, Any]
    """Each rule with its default."""
    agents: dict[str, dict[str, Any]]
    """Each agent that can play it, with the defaults of its parameters."""


def games(plugins: Iterable[StrPath] = ()) -> dict[str, GameType]:
    """Returns the games by name, with those of any plugins.

    >>> games()["uno"].rules["hand_size"]
    7
    """
    registry = new_registry()
    for plugin in [plugins] if isinstance(plugins, str | os.PathLike) else plugins:
        registry.add_plugin(os.fspath(plugin))
    return {fields["name"]: GameType(**fields) for fields in registry.games()}
