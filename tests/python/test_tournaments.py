import datetime
import json
import os
import pickle
import re
import signal
import sys
import threading
from pathlib import Path

import numpy as np
import pandas
import pytest

import croupier

UNO = {"game": "uno", "agents": ["greedy", "random"], "games": 200}


def test_run_writes_the_same_results_as_the_native_program(game, native):
    assert native("run", game, "--games", "60", "--out", "native", "--no-report").returncode == 0
    results = croupier.run(game, games=60, out="python", no_report=True)
    assert Path("python/results.json").read_bytes() == Path("native/results.json").read_bytes()
    assert results.data == json.loads(Path("native/results.json").read_text())


def test_without_a_folder_nothing_is_written():
    results = croupier.run(UNO)
    assert "<iframe" in results._repr_html_() and "data:image/svg+xml" in results.report()
    assert os.listdir() == []


def test_printing_gives_the_summary_with_its_cautions(native):
    results = croupier.run("uno", games=50, set={"rules.max_turns": 5})
    printed = native("run", "uno", "--games", "50", "--set", "rules.max_turns=5", "--no-report")
    assert results.cautions and printed.stderr.strip() in str(results)
    assert str(results).splitlines()[:7] == printed.stdout.splitlines()[:7]


@pytest.mark.parametrize("name", ["standings", "pairs", "seats", "matches", "metrics"])
def test_tables_are_the_csv_files(name):
    results = croupier.run({**UNO, "sweep": {"rules.hand_size": range(3, 5)}}, out="out", no_report=True)
    pandas.testing.assert_frame_equal(
        results.table(name), pandas.read_csv(f"out/{name}.csv"), check_dtype=False
    )


def test_names_stay_text():
    names = ["007", "NA", '=1+"<b>牌']
    results = croupier.run({**UNO, "agents": [{"name": name, "type": "random"} for name in names]})
    assert sorted(results.table("standings").agent) == sorted(names)
    assert "<b>牌" not in results._repr_html_()


def test_numpy_values_paths_and_tuples_mean_what_plain_ones_do():
    Path("t.yaml").write_text(json.dumps({**UNO, "name": "n", "rules": {"hand_size": 3}}))
    written = {"name": "n", "game": np.str_("uno"), "agents": ("greedy", "random"), "games": np.int64(200)}
    results = croupier.run({**written, "rules": {"hand_size": np.int8(3)}})
    assert results.data == croupier.run(Path("t.yaml"), games=2e2).data


def holding_itself():
    agents = []
    agents.append(agents)
    return {**UNO, "agents": agents}


@pytest.mark.parametrize(
    "tournament, keywords, message",
    [
        (
            {**UNO, "agents": ["gredy"]},
            {},
            'agents.1: unknown agent type "gredy" for uno; did you mean "greedy"',
        ),
        ({**UNO, "rules": {"hand_size": 0}}, {}, "tournament: rules.hand_size: "),
        ({**UNO, "agents": [len]}, {}, "agents.1: a builtin_function_or_method cannot stand here"),
        ({**UNO, "seed": 2**70}, {}, "seed: this number is too large"),
        ({**UNO, "reaction": datetime.date.today()}, {}, "reaction: a date cannot stand here"),
        (holding_itself(), {}, "nested too deeply"),
        ("missing.yaml", {}, "missing.yaml"),
        (UNO, {"games": -1}, "games=-1: "),
        (UNO, {"games": float("nan")}, "games="),
        (UNO, {"threads": 0}, "threads: 0 is not"),
        (UNO, {"resume": True}, "resuming needs a results folder"),
    ],
)
def test_bad_input_names_its_place(tournament, keywords, message):
    with pytest.raises(croupier.InputError, match=re.escape(message)) as raised:
        croupier.run(tournament, **keywords)
    assert isinstance(raised.value, ValueError)


def test_ctrl_c_leaves_a_run_that_resumes_to_the_same_results():
    tournament = {**UNO, "games": 1_000_000}

    def interrupt(games, total):
        if games > 0:
            os.kill(os.getpid(), signal.SIGINT)

    with pytest.raises(KeyboardInterrupt):
        croupier.run(tournament, out="out", threads=1, progress=interrupt)
    assert not croupier.open_results("out").data["complete"]
    resumed = croupier.run(tournament, out="out", resume=True, no_report=True)
    assert resumed.data == croupier.run(tournament).data


def test_other_threads_run_while_games_are_played():
    class Enough(Exception):
        pass

    def run_a_thread(games, total):
        if games > 0:
            thread = threading.Thread(target=seen.append, args=[games])
            thread.start()
            thread.join()
            raise Enough

    seen = []
    with pytest.raises(Enough):
        croupier.run(UNO, games=10**10, progress=run_a_thread)
    assert 0 < seen[0] < 10**10


def test_the_progress_bar_shows_in_a_terminal_and_is_cleared(capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    clock = iter(range(100))
    monkeypatch.setattr(croupier._jobs.time, "monotonic", lambda: next(clock))
    with croupier._jobs.ProgressBar(quiet=False) as bar:
        bar(500, 2000)
    assert re.fullmatch(r"\r\[#{7} {23}\]  25%  500 of 2,000 games\r +\r", capsys.readouterr().err)


def test_replay_and_solve_give_the_commands_json(native):
    croupier.run(UNO, out="out")
    assert Path("out/report.html").exists()
    lines = native("replay", "out", "v1m1g7", "--json").stdout.splitlines()
    assert croupier.replay("out", "v1m1g7") == [json.loads(line) for line in lines]
    printed = native("solve", "video_poker", "--hand", "AS KS QS JS 9S", "--json").stdout
    assert croupier.solve("video_poker", hand="AS KS QS JS 9S") == json.loads(printed)


def test_check_counts_games_and_tries_bots():
    assert croupier.check({**UNO, "agents": ["greedy", "random", "expert"]}, suite=True).games == 600
    broken = {"name": "Broken", "type": "external", "params": {"command": ["false"]}}
    with pytest.raises(RuntimeError, match="Broken failed"):
        croupier.check({**UNO, "agents": ["random", broken]}, bots=True)


def test_games_lists_plugins_too(kuhn):
    assert "kuhn" not in croupier.games()
    assert croupier.games(plugins=[kuhn])["kuhn"].agents["equilibrium"] == {"bluff": 0.2}


def test_a_missing_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "pandas", None)
    with pytest.raises(ModuleNotFoundError, match="pip install pandas"):
        croupier.run(UNO).table("standings")


def test_results_can_be_pickled():
    for charts in [{}, {"charts": [{"name": "mine", "y": "win_rate"}]}]:
        results = croupier.run(UNO | charts)
        copy = pickle.loads(pickle.dumps(results))
        assert copy.data == results.data
        assert ("Your charts" in copy.report()) == bool(charts)


def test_compare_gives_what_the_command_prints(native):
    for out, size in [("old", 7), ("new", 3)]:
        croupier.run(UNO, games=400, set={"rules.hand_size": size}, out=out, no_report=True)
    comparison = croupier.compare("old", "new")
    assert comparison == json.loads(native("compare", "old", "new", "--json").stdout)
    assert str(comparison) == native("compare", "old", "new").stdout
    assert comparison["edits"] == [{"path": "rules.hand_size", "old": 7, "new": 3}]
