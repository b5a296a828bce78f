"""The games and agents that tournaments can name: those built in, those registered here, and plugins."""

import contextvars
import dataclasses
import os
import runpy
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from . import _core
from ._definitions import Definition

StrPath = str | os.PathLike[str]

# Both hold definitions by game and name. A plugin's own agents serve only the tournament that names it.
_Definitions = dict[tuple[str, str], Definition]
_registered: _Definitions = {}
_loading: contextvars.ContextVar[tuple[str, _Definitions]] = contextvars.ContextVar("loading")


def register(definition: Definition) -> None:
    """Replaces an earlier definition of that name, as when a notebook's cell is run again."""
    key = (definition.game, definition.name)
    plugin, defined = _loading.get(("", {}))
    defined[key] = definition
    if definition.file != plugin:
        _registry_with(_registered | {key: definition})  # This raises if the name is taken.
        _registered[key] = definition


def new_registry() -> _core.Registry:
    return _registry_with(_registered)


def _registry_with(definitions: _Definitions) -> _core.Registry:
    known = {(key, os.path.realpath(each.file)) for key, each in definitions.items()}
    loaded: set[str] = set()

    def load_file(path: str) -> list[Definition]:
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


def _run_plugin(file: str) -> _Definitions:
    if (folder := str(Path(file).parent)) not in sys.path:
        sys.path.append(folder)  # It may import the modules beside it, as a script may.
    defined: _Definitions = {}
    token = _loading.set((file, defined))
    try:
        runpy.run_path(file, run_name="__croupier_plugin__")
    finally:
        _loading.reset(token)
    return defined


@dataclasses.dataclass(frozen=True)
class Game:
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


def games(plugins: Iterable[StrPath] = ()) -> dict[str, Game]:
    """Returns the games by name, with those of any plugins.

    >>> games()["uno"].rules["hand_size"]
    7
    """
    registry = new_registry()
    for plugin in [plugins] if isinstance(plugins, str | os.PathLike) else plugins:
        registry.add_plugin(os.fspath(plugin))
    return {fields["name"]: Game(**fields) for fields in registry.games()}
