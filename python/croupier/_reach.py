"""Finds what a game's or an agent's code can reach: the user's other code, and the data that it shares."""

import collections
import dis
import enum
import functools
import hashlib
import inspect
import random
import sys
import sysconfig
import types
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from ._parameters import signature_of


class Shared(NamedTuple):
    place: str  # Where it is first used, as in " (hearts.py, line 31)".
    read: Callable[[], object]


class Reach:
    """Follows the names in a function or a class, and in the user's functions and classes that those name."""

    def __init__(self, target: Any, file: str) -> None:
        self.code: list[types.CodeType] = []
        self.shared: dict[str, Shared] = {}  # Variables, class attributes and default arguments, by name.
        self.modules: dict[str, str] = {}  # The file of each of the user's modules, other than the script.
        self.first_use: dict[str, str] = {}  # The place of the first use of each library.
        self._folder = Path(file).parent
        self._seen: dict[int, object] = {}
        self._visit(getattr(target, "__name__", "self"), "", lambda: target)

    def uses_sets(self) -> bool:
        words = {word for code in self.code for step in _steps_of(code) for word in _words_of(step)}
        held = {type(each.read()).__name__ for each in self.shared.values()}
        return not (words | held).isdisjoint({"set", "frozenset", "BUILD_SET", "keys", "hash"})

    def _visit(self, name: str, place: str, read: Callable[[], Any]) -> None:
        value = read()
        if not (callable(value) or isinstance(value, types.ModuleType | property | classmethod)):
            self.shared.setdefault(name, Shared(place, read))
        if id(value) in self._seen:
            return
        self._seen[id(value)] = value
        if isinstance(value, types.ModuleType):
            self.first_use.setdefault(value.__name__.partition(".")[0], place)
            if self._note_module(vars(value)):
                self._visit_members(value.__name__, place, value)
        elif isinstance(getattr(value, "__self__", None), random.Random):
            self.first_use.setdefault("random", place)
        elif isinstance(value, type):
            for base in filter(self._is_users_class, value.__mro__):
                self._visit_members(base.__name__, place, base)
        elif inspect.isfunction(value) and self._is_users_file(value.__code__.co_filename):
            self._visit_function(value)
        else:
            self._visit_wrapper(name, place, value)

    def _visit_members(self, name: str, place: str, owner: object) -> None:
        for member, item in list(vars(owner).items()):
            if not member.startswith("__annotate") and (callable(item) or not member.startswith("__")):
                self._visit(f"{name}.{member}", place, functools.partial(vars(owner).get, member))

    def _visit_wrapper(self, name: str, place: str, value: Any) -> None:
        """Looks into methods, properties, decorated functions, the user's objects and tables of functions."""
        inner = [inspect.getattr_static(value, "__wrapped__", None)]
        if isinstance(value, types.MethodType | staticmethod | classmethod):
            inner = [value.__func__, getattr(value, "__self__", None)]
        elif isinstance(value, property):
            inner = [value.fget]
        elif isinstance(value, functools.partial):
            inner = [value.func, value.args, value.keywords]
        elif isinstance(value, dict | list | tuple):
            inner = list(filter(callable, value.values() if isinstance(value, dict) else value))
        elif self._is_users_class(type(value)):
            inner = [type(value)]
            self.shared.setdefault(name, Shared(place, _constant(value)))
        for number, item in enumerate(inner):
            if item is not None:
                self._visit(f"{name}[{number}]", place, _constant(item))

    def _visit_function(self, function: types.FunctionType) -> None:
        code = function.__code__
        self.code.append(code)
        self._note_module(function.__globals__)
        place = _place(code, code.co_firstlineno)
        for name, parameter in signature_of(function).parameters.items():
            self._visit(f"{name}=", place, _constant(parameter.default))
        for name, cell in zip(code.co_freevars, function.__closure__ or (), strict=True):
            self._visit(name, place, functools.partial(_content_of, cell))
        for name, line in _globals_in(code):
            if name in function.__globals__:
                self._visit(name, _place(code, line), functools.partial(function.__globals__.get, name))

    def _note_module(self, namespace: dict[str, Any]) -> bool:
        name, file = namespace.get("__name__", ""), namespace.get("__file__")
        is_users = isinstance(file, str) and self._is_users_file(file)
        if is_users and namespace.get("__spec__") is not None and name != "__main__":
            self.modules[name] = str(file)
        return is_users

    def _is_users_file(self, file: str) -> bool:
        return Path(file).parent == self._folder or not _is_installed(file)

    def _is_users_class(self, kind: type) -> bool:
        module = sys.modules.get(kind.__module__)  # A plugin's modules are no longer there.
        if module is None or kind.__module__ == "__main__":
            return True
        return self._note_module(vars(module))


def fingerprint(value: object) -> str:
    """A hash of the content, which is the same in every process. Files, locks and the like have none."""
    digest = hashlib.sha256()
    seen: dict[int, object] = {}
    pending = [value]
    while pending:
        text, parts = _take_apart(item := pending.pop())
        digest.update(f"{text} {len(parts)};".encode(errors="replace"))
        if parts and (isinstance(item, tuple) or id(item) not in seen):
            seen[id(item)] = item
            pending += parts
    return digest.hexdigest()[:16]


def _take_apart(item: Any) -> tuple[str, list[Any]]:
    if isinstance(item, str | int | float | enum.Enum):
        return repr(item), []
    if isinstance(item, dict):
        return "dict", [*item, *item.values()]
    if isinstance(item, set | frozenset):
        return str(sorted(map(fingerprint, item))), []
    if isinstance(item, list | tuple | collections.deque):
        return "list", list(item)
    if isinstance(item, types.CodeType):
        return str((item.co_code, item.co_names)), [item.co_consts]
    if isinstance(item, random.Random):
        return "" if type(item) is not random.Random else str(item.getstate()), []
    if isinstance(item, np.ndarray) and item.dtype != object:
        return str(item.shape) + hashlib.sha256(item.tobytes()).hexdigest(), []
    if hasattr(type(item), "tolist"):
        return "array", [item.tolist()]
    module = sys.modules.get(type(item).__module__)
    if hasattr(item, "__dict__") and not _is_library(module):
        return type(item).__name__, [vars(item)]
    text = repr(item)
    return type(item).__name__ if "<" in text else text, []  # Such a text may hold an address.


def _is_library(module: types.ModuleType | None) -> bool:
    if module is None or module.__name__ == "__main__":
        return False
    return _is_installed(getattr(module, "__file__", None) or "<frozen>")


@functools.cache
def _is_installed(file: str) -> bool:
    parents = Path(file).parents
    folders = [Path(sysconfig.get_path("stdlib")), Path(__file__).parent]
    return (
        file.startswith("<frozen")
        or any(folder in parents for folder in folders)
        or any(parent.name in ("site-packages", "dist-packages") for parent in parents)
    )


def _constant(value: object) -> Callable[[], object]:
    return lambda: value


def _content_of(cell: types.CellType) -> object:
    try:
        return cell.cell_contents
    except ValueError:
        return None  # The variable has not been assigned yet.


def _place(code: types.CodeType, line: int | None) -> str:
    return f" ({Path(code.co_filename).name}, line {line})"


def _steps_of(code: types.CodeType) -> Iterator[dis.Instruction]:
    for step in dis.get_instructions(code):
        yield from _steps_of(step.argval) if isinstance(step.argval, types.CodeType) else [step]


def _words_of(step: dis.Instruction) -> list[str]:
    return [step.opname, step.argval if isinstance(step.argval, str) else type(step.argval).__name__]


def _globals_in(code: types.CodeType) -> Iterator[tuple[str, int | None]]:
    for step in dis.get_instructions(code):
        if step.opname in ("LOAD_GLOBAL", "STORE_GLOBAL"):
            yield (
                step.argval,
                next(line for start, end, line in code.co_lines() if start <= step.offset < end),
            )
        elif isinstance(step.argval, types.CodeType):
            yield from _globals_in(step.argval)


def parts_of(target: Any, file: str, is_plugin: bool) -> list[tuple[str, str | Callable[[], str], bool]]:
    """Names each part of the code, with its file or a function that hashes it, and whether it is data."""
    reach = Reach(target, file)
    # A script is not known by its file, which also holds the call that resumes the run.
    own = [] if is_plugin else [("the code", functools.partial(fingerprint, reach.code), False)]
    files = [(name.replace(".", "/") + ".py", path, False) for name, path in reach.modules.items()]
    data = [
        (f"`{name}`", functools.partial(_read_and_hash, each), True) for name, each in reach.shared.items()
    ]
    return [*own, *files, *data]


def _read_and_hash(shared: Shared) -> str:
    return fingerprint(shared.read())
