"""The operations on tournaments. Each does what the command of the same name does."""

import os
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

from . import _core
from ._catalog import StrPath, new_registry
from ._errors import GameError, InputError
from ._jobs import OnProgress, ProgressBar, wait_for, warn
from ._results import Checked, Comparison, Exploit, Figures, Results, Tuned

Source = Mapping[str, Any] | StrPath
Changes = Mapping[str, Any] | None


def run(
    tournament: Source,
    *,
    games: float | None = None,
    seed: int | None = None,
    set: Changes = None,
    out: StrPath | None = None,
    threads: int | None = None,
    resume: bool = False,
    force: bool = False,
    allow_changes: bool = False,
    quiet: bool = False,
    no_report: bool = False,
    progress: OnProgress | None = None,
) -> Results:
    """Plays a tournament, which is a dict, the path of a file, or a game's name for its example.

    `set` maps paths in it to new values. Without `out`, nothing is written. With it, a run that Ctrl-C has
    stopped can go on with `resume=True`. `progress(games, total)` takes the place of the progress bar.

    >>> results = run("uno", games=1000, set={"rules.stacking": True})
    """
    loaded = _load(tournament, games, seed, set)
    return Results(_play(loaded, out, threads, resume, force, allow_changes, quiet, no_report, progress))


def exploit(
    tournament: Source,
    agent: str,
    *,
    decisions: float | None = None,
    games: float | None = None,
    seed: int | None = None,
    set: Changes = None,
    out: StrPath | None = None,
    threads: int | None = None,
    resume: bool = False,
    force: bool = False,
    allow_changes: bool = False,
    quiet: bool = False,
    no_report: bool = False,
    progress: OnProgress | None = None,
) -> Exploit:
    """Says by how much that agent can be beaten: exactly in a small game, and otherwise at least. See `run`.

    >>> found = exploit("holdem", "caller", decisions=200_000, games=2000)
    >>> found["variants"][0]["gain"]["low"] > 0
    True
    """
    length = None if decisions is None else int(decisions)
    loaded = _load(tournament, games, seed, set)
    return Exploit(
        _play(loaded, out, threads, resume, force, allow_changes, quiet, no_report, progress, agent, length)
    )


def tune(
    tournament: Source,
    *,
    games: float | None = None,
    seed: int | None = None,
    set: Changes = None,
    out: StrPath | None = None,
    threads: int | None = None,
    quiet: bool = False,
    no_report: bool = False,
    progress: OnProgress | None = None,
) -> Tuned:
    """Searches for an agent's best parameters, as the tournament's `tune` key says. See also `run`."""
    loaded, folder, count = _load(tournament, games, seed, set), _folder(out), _thread_count(threads)
    with ProgressBar(quiet) as bar:
        tuned = wait_for(lambda job: loaded.tune(job, count, folder), progress or bar)
    if folder and not no_report:
        _try_to_draw("the search", lambda job: tuned.draw(folder, job))
    return Tuned(**tuned.fields())


def check(
    tournament: Source,
    *,
    games: float | None = None,
    seed: int | None = None,
    set: Changes = None,
    bots: bool = False,
    suite: bool = False,
) -> Checked:
    """Validates a tournament. Raises RuntimeError if `bots` or `suite` finds a fault by playing.

    >>> check("uno", games=500).games
    500
    """
    loaded = _load(tournament, games, seed, set)
    if faults := wait_for(lambda job: loaded.find_faults(job, bots, suite)):
        raise RuntimeError("\n".join(faults))
    return Checked(**loaded.fields())


def solve(
    tournament: Source,
    *,
    set: Changes = None,
    hand: str | Sequence[str] | None = None,
    strategy: bool = False,
    precision: float | None = None,
    out: StrPath | None = None,
    threads: int | None = None,
    quiet: bool = False,
    no_report: bool = False,
) -> dict[str, Any]:
    """Returns exact figures, as `croupier solve --json` prints them. Printing them gives the summary.

    `strategy` adds the solution itself, and `out` gets a chart. With `hand`, video poker ranks the holds.

    >>> solve("video_poker", hand="AS KS QS JS 9S")["variants"][0]["holds"][0]["hold"]
    ['AS', 'KS', 'QS', 'JS']
    """
    cards = hand.replace(",", " ").split() if isinstance(hand, str) else hand
    loaded, folder, count = _load(tournament, None, None, set), _folder(out), _thread_count(threads)
    with ProgressBar(quiet) as bar:
        solution = wait_for(lambda job: loaded.solve(job, count, folder, cards, precision, strategy), bar)
    figures, cautions, summary = solution.fields()
    _warn_of(cautions)
    if folder and not no_report and solution.has_iterated():
        _try_to_draw("the chart", lambda job: solution.draw(folder, job))
    return Figures(figures, summary) if summary else figures


def open_results(folder: StrPath) -> Results:
    """Reads a results folder. This runs no code of its plugins or bots."""
    return Results(_core.open_results(Path(folder)))


def compare(old: StrPath, new: StrPath) -> Comparison:
    """Says what changed from one results folder to another. This runs no code of their plugins or bots."""
    fields, summary = _core.compare(Path(old), Path(new))
    _warn_of(fields["cautions"])
    return Comparison(fields, summary)


def replay(folder: StrPath, game_id: str, *, trust: bool = False) -> list[dict[str, Any]]:
    """Plays one game of a stored run again, and returns the lines of `croupier replay --json`.

    Its agents must be registered, or come from its plugins. An agent's exception is raised as it is.
    The plugins and bots of someone else's folder run only with `trust`.
    """
    registry = new_registry()
    events, cautions = wait_for(lambda job: _core.replay(Path(folder), str(game_id), registry, trust, job))
    _warn_of(cautions)
    return events


def export(
    folder: StrPath, out: StrPath, *, format: str = "phh", trust: bool = False, quiet: bool = False
) -> int:
    """Writes the hands of a stored run of hold'em as Poker Hand History, and returns how many there are.

    It plays the games again, so what `replay` says of agents and of `trust` holds here too.
    """
    registry = new_registry()
    with ProgressBar(quiet) as bar:
        return wait_for(lambda job: _core.export(Path(folder), Path(out), format, registry, trust, job), bar)


def _play(
    loaded: _core.Tournament,
    out: StrPath | None,
    threads: int | None,
    resume: bool,
    force: bool,
    allow_changes: bool,
    quiet: bool,
    no_report: bool,
    progress: OnProgress | None,
    victim: str | None = None,
    decisions: int | None = None,
) -> _core.Results:
    if resume and force:
        raise InputError("`resume` and `force` exclude each other")
    if allow_changes and not resume:
        raise InputError("`allow_changes` needs `resume`")
    folder, count = _folder(out), _thread_count(threads)
    try:
        with ProgressBar(quiet) as bar:
            results = wait_for(
                lambda job: loaded.run(job, count, folder, resume, force, allow_changes, victim, decisions),
                progress or bar,
            )
    except GameError as error:
        if folder:
            call = f"croupier.replay({str(_core.working_folder(folder))!r}, {error.game_id!r})"
            error.args = (f"{error}\nTo see it again: {call}",)
        raise
    if folder and not no_report:
        _try_to_draw("the report", lambda job: results.draw(folder, job))
    return results


def _load(tournament: Source, games: float | None, seed: int | None, changes: Changes) -> _core.Tournament:
    if not isinstance(tournament, Mapping | str | os.PathLike):
        raise TypeError(f"a tournament is a dict, a path or a game's name, and not {tournament!r}")
    if not isinstance(changes, Mapping | None):
        raise TypeError('`set` maps paths to values, as in {"rules.stacking": True}')
    flags = {name: value for name, value in [("games", games), ("seed", seed)] if value is not None}
    source = tournament if isinstance(tournament, Mapping) else os.fspath(tournament)
    return _core.load(source, {**(changes or {}), **flags}, new_registry())


def _folder(out: StrPath | None) -> Path | None:
    return None if out is None else Path(out)


def _thread_count(threads: int | None) -> int:
    if threads is not None and not (isinstance(threads, int) and 1 <= threads <= 1024):
        raise InputError(f"threads: {threads!r} is not an integer from 1 to 1024")
    return threads or 0


def _try_to_draw(what: str, draw: Callable[[_core.Job], Path]) -> None:
    """The results are safe by now, so a chart that cannot be drawn fails nothing."""
    try:
        wait_for(draw)
    except (InputError, OSError, RuntimeError) as error:
        warn(f"{what} was not drawn: {error}")


def _warn_of(cautions: list[str]) -> None:
    for caution in cautions:
        warn(caution)
