"""What the operations return."""

import dataclasses
import functools
import html
import json
import tempfile
from pathlib import Path
from typing import TYPE_CHECKING, Any

from . import _core
from ._errors import needing
from ._jobs import wait_for

if TYPE_CHECKING:
    import pandas


class Results:
    """A tournament's results. Printing them gives the command's summary, and a notebook shows the report."""

    __module__ = "croupier"

    def __init__(self, results: _core.Results) -> None:
        self._results = results

    @functools.cached_property
    def data(self) -> dict[str, Any]:
        """The content of results.json."""
        data: dict[str, Any] = json.loads(self._results.json())
        return data

    @property
    def cautions(self) -> list[str]:
        """What a reader of the figures must not miss, such as unfinished games and forfeits."""
        return self._results.cautions()

    def table(self, name: str = "standings") -> "pandas.DataFrame":
        """Returns a CSV file, such as "standings", "pairs", "seats" or "splits", as a DataFrame."""
        with needing("pandas"):
            import pandas
        columns, *rows = self._results.table(name)
        cells = [[float("nan") if cell is None else cell for cell in row] for row in rows]
        return pandas.DataFrame(cells, columns=columns)

    def report(self) -> str:
        """Returns the report as one page of HTML, with its charts in it. This needs gnuplot."""
        with tempfile.TemporaryDirectory() as folder:
            return wait_for(lambda job: self._results.draw(Path(folder), job)).read_text("utf-8")

    def __getstate__(self) -> tuple[str, Any]:
        return self._results.json(), self._results.charts

    def __setstate__(self, state: tuple[str, Any]) -> None:
        self._results = _core.parse_results(state[0])
        self._results.charts = state[1]

    def __repr__(self) -> str:
        warnings = [f"warning: {caution}" for caution in self.cautions]
        return "\n".join([self._results.summary(), *warnings, *self._results.verdicts()]).rstrip()

    def _repr_html_(self) -> str:
        try:
            page = html.escape(self.report())
        except (OSError, RuntimeError, ValueError) as error:
            text = f"{self}\n\nThe report was not drawn: {error}"
            return f"<pre>{html.escape(text)}</pre>"
        return f'<iframe sandbox srcdoc="{page}" style="width: 100%; height: 40em; border: 0"></iframe>'


@dataclasses.dataclass(frozen=True)
class Checked:
    """What a valid tournament holds."""

    __module__ = "croupier"
    name: str
    game: str
    agents: list[str]
    variants: list[str]
    matches: int
    games: int
    """Under `stop`, this is the most that it plays."""
    trainings: int
    """Those that its `learned` agents need first."""
    cautions: list[str]


@dataclasses.dataclass(frozen=True, repr=False)
class Tuned:
    """What a search for an agent's best parameters found. Printing it gives the command's summary."""

    __module__ = "croupier"
    agent: str
    params: dict[str, Any]
    tournament: dict[str, Any]
    """The tournament with those parameters, which `run` takes."""
    start: dict[str, float]
    """The agent's measure before the search, as `mean`, `low` and `high`, on deals that were not searched."""
    best: dict[str, float]
    """Its measure with the tuned parameters, on the same deals."""
    gain: dict[str, float]
    """The change from `start` to `best`."""
    cautions: list[str]
    summary: str

    def __repr__(self) -> str:
        return "\n".join([self.summary, *(f"warning: {caution}" for caution in self.cautions)]).rstrip()


class Figures(dict[str, Any]):
    """The fields of a command's `--json`. Printing it gives the command's summary."""

    def __init__(self, fields: dict[str, Any], summary: str) -> None:
        super().__init__(fields)
        self._summary = summary

    def __str__(self) -> str:
        return self._summary


class Comparison(Figures):
    """The fields of `croupier compare --json`, such as "changes". Printing it gives the summary."""

    __module__ = "croupier"


class Exploit(Figures):
    """The fields of `croupier exploit --json`. It prints as the summary. `results` has the run."""

    __module__ = "croupier"

    def __init__(self, results: _core.Results) -> None:
        fields, summary = results.exploits()
        self.results = Results(results)
        cautions = [f"warning: {caution}" for caution in self.results.cautions]
        super().__init__(fields, "\n".join([summary, *cautions]).rstrip())
