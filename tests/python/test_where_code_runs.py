"""A script's code runs on the caller's thread, and a plugin's in workers that load it afresh."""

import cProfile
import os
import pstats
import sqlite3
import subprocess
import sys
import threading
from pathlib import Path

import numpy as np
import pytest

import croupier


def against_greedy(agent="mine", **keys):
    return {"game": "uno", "agents": [agent, "greedy"], "games": 300, **keys}


def standings(results):
    return results.data["variants"][0]["standings"]


def test_an_agent_gets_its_own_replies_from_a_helper_program():
    echo = "import sys\nfor line in sys.stdin: print(line.split()[-1], flush=True)"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "bufsize": 1}
    with subprocess.Popen([sys.executable, "-c", echo], **pipes) as helper:

        @croupier.agent("mine")
        def mine(view, question, random):
            print(*range(len(question.legal)), file=helper.stdin)
            return question.legal[int(helper.stdout.readline())]

        over_pipe = croupier.run(against_greedy())
    croupier.agent("mine")(lambda view, question, random: question.legal[-1])
    assert standings(over_pipe) == standings(croupier.run(against_greedy(), threads=1))


def test_a_scripts_log_gets_every_line_once_and_in_the_order_of_one_thread():
    def log_of(**options):
        with open("log", "w") as log:
            print("header", file=log)

            @croupier.agent("mine")
            def mine(view, question, random):
                print(*view.hand, file=log)
                return question.legal[0]

            croupier.run(against_greedy(), **options)
        return Path("log").read_text()

    assert log_of() == log_of(threads=1)


def test_a_policy_may_reuse_a_buffer():
    buffer = np.zeros((64, len(croupier.encoding("uno").actions)))

    @croupier.policy("mine", game="uno", batch_size=64)
    def mine(observations, masks):
        buffer[: len(masks)] = masks * np.arange(masks.shape[1]) ** 3 + masks
        os.sched_yield()
        return buffer[: len(masks)]

    tournament = against_greedy(games=4000)
    assert croupier.run(tournament).data == croupier.run(tournament, threads=1).data


@pytest.mark.parametrize("threads", [None, 1])
def test_what_belongs_to_the_callers_thread_works_in_an_agent(threads):
    database, seen = sqlite3.connect(":memory:"), set()

    @croupier.agent("mine")
    def mine(view, question, random):
        seen.add((threading.get_ident(), np.geterr()["divide"]))
        return question.legal[database.execute("select 0").fetchone()[0]]

    with np.errstate(divide="raise"), cProfile.Profile() as profile:
        croupier.run(against_greedy(games=20), threads=threads)
    database.close()
    assert seen == {(threading.get_ident(), "raise")}
    assert any(name == "mine" for _, _, name in pstats.Stats(profile).stats)


def test_the_debugger_stops_in_an_agent_and_sees_who_called_it():
    script = """
import croupier
@croupier.agent("mine")
def mine(view, question, random, stops=[True]):
    if not hasattr(mine, "stopped"):
        mine.stopped = breakpoint()
    return question.legal[0]
def my_study():
    croupier.run({"game": "uno", "agents": ["mine", "greedy"]}, games=2)
my_study()
"""
    ended = subprocess.run(
        [sys.executable, "-c", script], input="where\ncontinue\n", capture_output=True, text=True
    )
    assert ended.returncode == 0 and "my_study()" in ended.stdout


def test_an_environment_calls_a_scripts_opponent_on_the_callers_thread():
    seen = set()
    croupier.agent("mine")(
        lambda view, question, random: seen.add(threading.get_ident()) or question.legal[0]
    )
    croupier.gym.make_vec("uno", 64, ["mine"], threads=2).reset(seed=1)
    assert seen == {threading.get_ident()}


def test_each_game_gets_its_own_parameters_and_rules():
    seen = set()

    @croupier.agent("mine")
    class Mine:
        def __init__(self, plan=(1, 2)):
            self.plan = plan
            seen.add(("class", plan.pop()))

        def prepare(self, rules):
            seen.add(("rules", len(rules.deck)))
            rules.deck.append("R1")

        def decide(self, view, question, random):
            return question.legal[0]

    @croupier.agent("tallier")
    def tallier(view, question, random, turns={"hands": []}):  # noqa: B006
        turns["hands"].append(question.time)
        seen.add(("function", turns["hands"] == sorted(turns["hands"])))
        return question.legal[0]

    croupier.run({"game": "uno", "agents": ["mine", "tallier"], "games": 10})
    assert seen == {("class", 2), ("rules", 0), ("function", True)}


PLUGIN = """
import os, croupier
log = open(f"{os.getpid()}.log", "a")
print("loaded", file=log)
@croupier.agent("logger")
def logger(view, question, random):
    print("decided", file=log)
    return question.legal[0]
"""


def test_a_plugin_is_loaded_afresh_in_workers_that_flush_its_files():
    Path("mine.py").write_text(PLUGIN)
    croupier.run(
        against_greedy("logger", plugins=["mine.py"], record="decisions"),
        threads=2,
        out="out",
        no_report=True,
    )
    logs = [log.read_text() for log in Path().glob("*.log") if log.stem != str(os.getpid())]
    assert logs and all(log.startswith("loaded\n") and log.endswith("\n") for log in logs)
    decisions = Path("out/decisions.jsonl").read_text().count('"agent":"logger"')
    assert sum(log.count("decided") for log in logs) >= decisions


def test_a_plugin_and_a_script_share_a_tournament():
    Path("mine.py").write_text(PLUGIN)
    seen = set()
    croupier.agent("mine")(
        lambda view, question, random: seen.add(threading.get_ident()) or question.legal[-1]
    )
    tournament = {"game": "uno", "plugins": ["mine.py"], "agents": ["logger", "mine", "greedy"], "games": 60}
    assert croupier.run(tournament).data == croupier.run(tournament, threads=1).data
    assert seen == {threading.get_ident()}


def test_workers_get_a_module_as_the_script_has_changed_it(monkeypatch):
    monkeypatch.syspath_prepend(Path.cwd())
    Path("my_settings.py").write_text("index = 0")
    import my_settings

    my_settings.index = -1
    croupier.agent("mine")(lambda view, question, random: question.legal[my_settings.index])
    assert croupier.run(against_greedy(), threads=2).data == croupier.run(against_greedy()).data


def test_a_search_finds_the_same_in_workers():
    @croupier.agent("mine")
    def mine(view, question, random, odds=0.5):
        return question.legal[-(random.random() < odds)]

    tournament = against_greedy(
        tune={"agent": "mine", "params": {"odds": {"from": 0, "to": 1}}, "budget": 1000}
    )
    assert croupier.tune(tournament, threads=2) == croupier.tune(tournament)
