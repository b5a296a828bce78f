import doctest
import importlib
import importlib.metadata
import json
import pkgutil
import re
import shutil
import subprocess
import sys
import urllib.request
from pathlib import Path

import pytest

import croupier


@pytest.fixture
def tutorial(root):
    shutil.copytree(root / "tutorials/python_agents", ".", dirs_exist_ok=True)


def test_python_plugins_serve_every_command(command, tutorial):
    assert command("run", "tournament.yaml", "--games", "50", "--out", "out", "--no-report").returncode == 0
    assert json.loads(Path("out/results.json").read_text()) == croupier.run("tournament.yaml", games=50).data
    assert "thrifty" in command("replay", "out", "v2m1g3").stdout
    assert "thrift: 0.9  (0 to 1)" in command("list", "uno", "--plugin", "agents.py").stdout
    assert "thrifty" not in croupier.games()["uno"].agents


def test_play_seats_a_python_agent(tutorial):
    program = [Path(sys.executable).with_name("croupier"), "play", "tournament.yaml"]
    with subprocess.Popen(program, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = re.search(r"http://\S+", server.stdout.readline())[0]
            with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(address) as page:
                assert b"<html" in page.read()
        finally:
            server.terminate()


def test_a_plugin_may_also_be_imported(tutorial, monkeypatch):
    monkeypatch.syspath_prepend(Path.cwd())
    importlib.import_module("agents")
    assert croupier.check("tournament.yaml").agents == ["thrifty", "first"]


def test_each_plugin_gets_the_modules_beside_it():
    for depth in (1, 2):
        Path(f"{depth}").mkdir()
        Path(f"{depth}/helper.py").write_text(
            f"import croupier\ncroupier.agent('mine')(lambda v, q, r, depth={depth}: 0)"
        )
        Path(f"{depth}/mine.py").write_text("import helper")
        assert croupier.games(f"{depth}/mine.py")["uno"].agents["mine"] == {"depth": depth}


def test_a_plugin_that_loads_itself_is_refused():
    Path("mine.py").write_text("import croupier\ncroupier.games('mine.py')")
    with pytest.raises(croupier.InputError, match="it loads itself"):
        croupier.games("mine.py")


def test_the_native_program_says_how_to_run_python(native, tutorial):
    refused = native("run", "tournament.yaml")
    assert (
        refused.returncode == 2
        and "tournament.yaml:2" in refused.stderr
        and "pip install ." in refused.stderr
    )


def test_a_plugins_mistakes_name_its_file_and_line(command):
    Path("t.yaml").write_text("{game: uno, plugins: [mine.py], agents: [mine, random]}")
    Path("mine.py").write_text("import croupier\nif True\n")
    refused = command("run", "t.yaml")
    assert refused.returncode == 2 and "mine.py, line 2" in refused.stderr

    Path("mine.py").write_text("import croupier\n@croupier.agent('mine')\ndef mine(v, q, r):\n    v.hnd\n")
    failed = command("run", "t.yaml", "--threads", "1")
    assert (
        failed.returncode == 1
        and "game v1m1g1 failed: AttributeError: there is no field 'hnd'" in failed.stderr
    )
    assert re.search(r'mine\.py", line 4', failed.stderr) and "croupier replay" in failed.stderr


def test_the_wheel_needs_only_numpy_and_loky_and_carries_its_libraries():
    required = [each for each in importlib.metadata.requires("croupier") if "extra" not in each]
    assert required == ["cloudpickle>=3", "loky>=3.5", "numpy>=1.23"]
    linked = subprocess.run(["ldd", croupier._core.__file__], capture_output=True, text=True).stdout
    own = [line for line in linked.splitlines() if re.search("yaml|fmt|boost|utf8proc", line)]
    assert own and all("croupier.libs" in line for line in own)


def test_the_stub_names_what_the_compiled_module_has():
    stub = Path(croupier.__file__).with_name("_core.pyi").read_text()
    members = [
        vars(croupier._core),
        *(vars(each) for each in vars(croupier._core).values() if isinstance(each, type)),
    ]
    names = {name for each in members for name in each if not name.startswith("_")}
    assert names - {"version"} == set(re.findall(r"(?:def|class) ([^_]\w+)", stub))


@pytest.mark.parametrize(
    "name", ["croupier", *(each.name for each in pkgutil.walk_packages(croupier.__path__, "croupier."))]
)
def test_the_docstrings_examples_hold(name):
    assert doctest.testmod(importlib.import_module(name)).failed == 0


def test_the_tutorials_policy_learns(root):
    script = root / "tutorials/uno_policy/train.py"
    assert len(script.read_text().splitlines()) < 100
    printed = subprocess.run(
        [sys.executable, script, "1000"], capture_output=True, text=True, check=True
    ).stdout
    assert "trained beats greedy" in printed


def test_a_tournament_whose_name_begins_as_an_exploits_does_is_an_ordinary_one(command):
    agents = "agents=[{type: learned, params: {decisions: 1000}}, random]"
    flags = ["--games", "100", "--no-report", "--set", agents, "--set", "name=How far can luck go?"]
    printed = command("run", "uno", *flags).stdout
    assert printed.startswith("How far can luck go?") and "win rate" in printed
    assert "can be beaten" not in printed and "way to beat" not in printed
