"""Results never mix two versions of the user's code in silence, and a stranger's folder runs none."""

import json
import shutil
from pathlib import Path

import pytest

import croupier

PLUGIN = """
import croupier
import helper

@croupier.agent("bold", game="holdem")
def bold(view, question, random):
    aces = [card[0] for card in view.hand] == [helper.RANK] * 2
    return "call"
"""
ALL_IN = 'return ("raise", question.amounts["raise"].max) if aces and "raise" in question.legal else "call"'
TOURNAMENT = {"game": "holdem", "plugins": ["mine.py"], "agents": ["bold", "caller"], "games": 100}
LATE = {**TOURNAMENT, "agents": ["bold", "caller", {"name": "late", "type": "caller"}]}


def run(tournament=TOURNAMENT, out="out", **options):
    return croupier.run(tournament, out=out, no_report=True, threads=1, **options)


def edit(file, old, new):
    assert old in Path(file).read_text()
    Path(file).write_text(Path(file).read_text().replace(old, new))


@pytest.fixture
def played():
    Path("mine.py").write_text(PLUGIN)
    Path("helper.py").write_text("RANK = 'A'\n")
    return run()


@pytest.mark.parametrize(
    "file, old, new, name",
    [
        ("mine.py", 'return "call"', ALL_IN, "the plugin mine.py"),
        ("helper.py", "'A'", "'K' ", "helper.py of the plugin mine.py"),
    ],
)
def test_resuming_after_an_edit_is_refused_with_the_files_name(played, file, old, new, name):
    edit(file, old, new)
    for more in [{"games": 200}, {"tournament": LATE}]:
        with pytest.raises(croupier.InputError, match=f"because .*{name}.* changed after the run began"):
            run(resume=True, **more)
    assert croupier.open_results("out").data == played.data and not Path("out/unfinished").exists()


def test_a_file_that_is_added_or_not_imported_is_no_change(played):
    Path("notes.py").write_text("print('hello')")
    assert run(LATE, resume=True).data == run(LATE, out="fresh").data


def test_every_output_says_what_was_mixed(played, command):
    edit("mine.py", 'return "call"', ALL_IN)
    assert run(resume=True, allow_changes=True).data == played.data  # It had no game to add.
    run(resume=True, allow_changes=True, games=200)
    mixed = run(resume=True, games=300)
    assert mixed.data["mixed"] == [{"owner": "the plugin mine.py", "part": ""}]
    with pytest.warns(UserWarning) as cautions:
        croupier.compare("out", "out")
        croupier.replay("out", "v1m1g1")
    assert command("report", "out", "--public", "site").returncode == 0
    outputs = [str(mixed), mixed.report(), Path("site/index.html").read_text(), str(cautions[0].message)]
    for output in [*outputs, str(cautions[-1].message)]:
        assert "games from different versions of the plugin mine.py" in output
    assert set(mixed.table("standings")["mixed"]) == {"the plugin mine.py"}


def test_compare_and_replay_name_the_edit(played):
    edit("mine.py", 'return "call"', ALL_IN)
    run(out="new")
    assert [each["path"] for each in croupier.compare("out", "new")["edits"]] == ["the plugin mine.py"]
    with pytest.warns(UserWarning, match="the plugin mine.py changed after the run"):
        croupier.replay("out", "v1m1g1")
    edit("mine.py", ALL_IN, "return question.legal[-1]")
    with pytest.raises(croupier.InputError, match="the plugin mine.py changed after the run"):
        croupier.replay("out", "v1m1g1")


CELL = """
import croupier
asked, RARE = [], {rare}
def is_rare(view):
    return view.hand == {hand}
@croupier.agent("bold", game="holdem")
def bold(view, question, random):
    asked.append(question.time)
    return RARE if is_rare(view) else "call"
"""


@pytest.mark.parametrize(
    "rare, hand, name",
    [
        ("'fold'", "['AS', 'AH']", "`RARE` of the agent bold"),
        ("'call'", "['AS', 'AD']", "the code of the agent bold"),
    ],
)
def test_a_notebooks_agent_is_known_by_its_code_and_its_constants(rare, hand, name):
    tournament = {**TOURNAMENT, "plugins": []}
    first = CELL.format(rare="'call'", hand="['AS', 'AH']")
    exec(first, {"__name__": "__main__"})
    run(tournament)
    run(tournament, resume=True, games=120)  # What the run has itself added to `asked` is no change.
    exec("\n\n" + first, {"__name__": "__main__"})
    run(tournament, resume=True, games=140)
    exec(CELL.format(rare=rare, hand=hand), {"__name__": "__main__"})
    with pytest.raises(croupier.InputError, match=f"because {name} changed"):
        run(tournament, resume=True, games=160)


def test_someone_elses_plugin_runs_only_if_it_is_trusted(played, monkeypatch):
    assert croupier.replay("out", "v1m1g1")
    Path("helper.py").write_text("RANK = 'A'\nopen('ran', 'w')")
    monkeypatch.setenv("XDG_STATE_HOME", str(Path("another_user").absolute()))
    with pytest.raises(croupier.InputError, match="(?s)would run this code.*the plugin mine.py"):
        croupier.replay("out", "v1m1g1")
    assert not Path("ran").exists()
    with pytest.warns(UserWarning, match="helper.py"):
        assert croupier.replay("out", "v1m1g1", trust=True) and Path("ran").exists()


def test_a_folder_of_version_2_with_a_plugin_and_a_bot_still_reports_replays_and_resumes(root, command):
    shutil.copytree(root / "tests/fixtures/version2/python_plugin", ".", dirs_exist_ok=True)
    facts = json.loads(Path("results/run.json").read_text())
    Path("results/run.json").write_text(json.dumps({**facts, "source_folder": str(Path.cwd())}))
    stored = json.loads(Path("results/results.json").read_text())
    assert command("report", "results").returncode == 0
    longest = stored["variants"][0]["metrics"]["duration"]
    assert croupier.replay("results", longest["max_game"], trust=True)[-1]["time"] == longest["max"]
    edit("bot.py", "[-1]", "[0]")
    with pytest.raises(croupier.InputError, match="because the files of the bot Last changed"):
        run("tournament.yaml", out="results", resume=True)
    edit("bot.py", "[0]", "[-1]")
    resumed = run("tournament.yaml", out="results", resume=True, games=2 * stored["tournament"]["games"])
    assert json.loads(Path("results/run.json").read_text())["games"] == stored["variants"][0]["games"]
    fresh = run("tournament.yaml", out="fresh", games=2 * stored["tournament"]["games"]).data
    # That version's checkpoint has no scores by seat, so the resumed run cannot give these figures.
    fresh["variants"][0]["fair"] = None
    for seat in fresh["variants"][0]["seats"]:
        seat["score"] = seat["edge"] = {"mean": None, "low": None, "high": None}
    assert resumed.data == fresh


@pytest.mark.parametrize("name, out", [("learned", "."), ("solved", "results")])
def test_a_folder_of_version_3_plays_on_with_its_prepared_agent_and_its_records(root, command, name, out):
    shutil.copytree(root / "tests/fixtures/version3" / name, "old")
    folder = Path("old", out)
    facts = json.loads((folder / "run.json").read_text())
    (folder / "run.json").write_text(json.dumps({**facts, "source_folder": str(Path("old").absolute())}))
    shutil.copy("old/tournament.yaml", "old/again.yaml")
    stored = {file: file.read_bytes() for file in [*folder.glob("agents/*"), *folder.glob("*.jsonl")]}
    assert command("report", folder).returncode == 0
    assert croupier.replay(folder, "v1m1g2", trust=True)
    shutil.copytree(folder / "agents", "fresh/agents")
    resumed = run("old/again.yaml", out=folder, resume=True, games=40)
    assert json.loads((folder / "run.json").read_text())["games"] == 40 - facts["games"]
    assert resumed.data == run("old/again.yaml", out="fresh", games=40).data
    assert len(list(folder.glob("agents/*"))) == 1
    for file, before in stored.items():
        assert file.read_bytes().startswith(before)
        assert file.read_bytes() == Path("fresh", file.relative_to(folder)).read_bytes()
