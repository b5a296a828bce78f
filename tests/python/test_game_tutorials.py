"""The tutorials' games in Python get all that a game in C++ gets."""

import collections
import csv
import random
import runpy
import shutil
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test

import croupier


@pytest.fixture(autouse=True)
def tutorials(root):
    shutil.copytree(root / "tutorials/python_games", ".", dirs_exist_ok=True)


def hearts(*agents, **keys):
    entries = [{"name": f"a{i}", **each} for i, each in enumerate(agents)]
    return {"plugins": ["hearts.py"], "game": "hearts", "agents": entries, **keys}


@pytest.mark.parametrize(
    "name, lines", [("kuhn", 50), ("hearts", 150), ("slapjack", 60), ("leduc", 80), ("hanabi", 180)]
)
def test_each_is_short_and_passes_the_suite(name, lines):
    assert len(Path(f"{name}.py").read_text().splitlines()) < lines
    assert croupier.check(f"{name}.yaml", suite=True).game == name


def test_kuhn_poker_is_the_same_in_both_languages(kuhn):
    agents = [
        {"name": "a", "type": "equilibrium"},
        {"name": "b", "type": "equilibrium", "params": {"bluff": 0}},
    ]
    keys = {"game": "kuhn", "agents": [*agents, "random"], "games": 1000, "record": "decisions"}
    keys["reaction"] = {"mean": "1s", "sd": "200ms"}
    data = {}
    for out, plugins in [("cpp", [kuhn]), ("python", ["kuhn.py", "equilibrium.py"])]:
        data[out] = croupier.run({**keys, "plugins": plugins}, out=out, no_report=True).data
        del data[out]["tournament"]["plugins"]
    assert data["cpp"] == data["python"]
    for file in ["games.csv", "decisions.jsonl"]:
        assert Path("cpp", file).read_bytes() == Path("python", file).read_bytes()
    for game in ["v1m1g1", "v1m2g7", "v1m3g1000"]:
        assert croupier.replay("cpp", game) == croupier.replay("python", game)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("name", ["hearts", "slapjack"])
def test_any_number_of_processes_writes_the_same_bytes(name):
    for threads in (1, 3):
        changes = {"record": "decisions"}
        croupier.run(f"{name}.yaml", games=60, set=changes, threads=threads, out=str(threads), no_report=True)
    for file in ["results.json", "games.csv", "decisions.jsonl"]:
        assert Path("1", file).read_bytes() == Path("3", file).read_bytes()


def test_the_command_runs_lists_reports_and_replays(command):
    assert command("run", "hearts.yaml", "--games", "40", "--out", "out").returncode == 0
    assert "passing=across" in Path("out/report.html").read_text()
    assert "takes the trick" in command("replay", "out", "v2m1g3").stdout
    listed = command("list", "hearts", "--plugin", "hearts.py").stdout
    assert (
        "passing: left  (left, across, right, none)" in listed
        and "standing, cards, imagine, encode" in listed
    )


def test_hearts_imagines_no_seat_with_a_suit_that_it_has_failed_to_follow():
    tutorial = runpy.run_path("hearts.py")
    positions = []
    croupier.agent("noting")(lambda view, question, random: positions.append(view) or question.legal[0])
    croupier.run({"game": "hearts", "agents": ["noting"], "rules": {"passing": "none"}}, games=20)
    assert any("".join(view.lacks.values()) for view in positions)
    table = SimpleNamespace(seats=[1, 2, 3, 4], deck=random.Random(1), ask=lambda *question: None)
    for view in positions:
        game = tutorial["Hearts"](tutorial["Hearts"].Rules())
        game.imagine(view, table)
        assert sorted(game.cards()) == sorted(croupier.DECK)
        assert not [
            card for seat, hand in game.hands.items() for card in hand if card.suit in view.lacks[seat]
        ]


def test_cautious_drops_the_queen_of_spades_under_the_ace():
    view = SimpleNamespace(trick={1: croupier.Card("AS")})
    question = SimpleNamespace(kind="play", legal=["2S", "QS", "KS"])
    assert runpy.run_path("hearts.py")["cautious"](view, question, None) == "QS"


def test_a_hand_of_hearts_has_26_points_unless_the_moon_is_shot():
    croupier.run(hearts({"type": "random"}, record="games"), games=1500, out="out", no_report=True)
    scores = collections.defaultdict(list)
    for row in csv.DictReader(Path("out/games.csv").read_text().splitlines()):
        scores[row["game"]].append(int(row["score"]))
    others = {tuple(sorted(each)) for each in scores.values() if sum(each) != 26}
    assert others == {(0, 26, 26, 26)}


@pytest.mark.parametrize(
    "agent, games", [({"type": "cautious"}, 100), ({"type": "ismcts", "params": {"iterations": 20}}, 160)]
)
def test_an_agent_takes_fewer_points_than_random_play(agent, games):
    tournament = hearts(agent, {"type": "random", "copies": 3}, rules={"passing": "none"})
    pair = croupier.run(tournament, games=games).data["variants"][0]["pairs"][0]
    assert pair["better"] == "a0" and pair["difference"]["high"] < 0


def test_the_faster_hand_takes_every_jack_and_a_late_one_none():
    def standings(quick, slow):
        agents = [{"name": name, "type": "random", "reaction": name} for name in (quick, slow)]
        results = croupier.run("slapjack.yaml", games=20, set={"agents": agents, "sweep": {}})
        return {each["agent"]: each["score"]["mean"] for each in results.data["variants"][0]["standings"]}

    assert standings("200ms", "201ms") == {"200ms": 4, "201ms": 0}
    assert standings("601ms", "700ms") == {"601ms": 0, "700ms": 0}


def test_a_bot_plays_and_its_forfeit_gets_the_worst_score():
    Path("bot.py").write_text(
        "import json, sys\n"
        "for message in map(json.loads, sys.stdin):\n"
        "    if message['type'] == 'act':\n"
        "        print(json.dumps({'action': sys.argv[1] or message['legal'][0]}), flush=True)\n"
    )
    for action, forfeits in [("", 0), ("no card", 8)]:
        bot = {"type": "external", "params": {"command": [sys.executable, "bot.py", action]}}
        variant = croupier.run(hearts(bot, {"type": "cautious", "copies": 3}), games=8).data["variants"][0]
        standing = next(each for each in variant["standings"] if each["agent"] == "a0")
        assert standing["forfeits"] == forfeits and (standing["score"]["mean"] == 26) == bool(forfeits)


def test_the_chips_that_a_forfeit_costs_go_to_the_other_seat():
    bot = {"type": "external", "params": {"command": ["sh", "-c", "while read line; do echo nonsense; done"]}}
    results = croupier.run({"plugins": ["kuhn.py"], "game": "kuhn", "agents": ["random", bot]}, games=8)
    scores = {each["agent"]: each["score"]["mean"] for each in results.data["variants"][0]["standings"]}
    assert scores == {"random": 2, "external": -2}


def test_hearts_is_an_environment_and_takes_policies():
    check_env(croupier.gym.make("hearts", ["cautious"], seats=4, plugins=["hearts.py"]))
    api_test(croupier.pettingzoo.env("hearts", plugins=["hearts.py"]))
    encoding = croupier.encoding("hearts", ["hearts.py"])
    assert encoding.actions == ["pass", *croupier.DECK] and encoding.size == 3 * 52 + 2

    croupier.policy("first")(lambda observations, masks: masks.argmax(axis=1))
    croupier.agent("plain")(lambda view, question, random: question.legal[0])
    results = [
        croupier.run(hearts({"type": name}, {"type": "cautious", "copies": 3}), games=40)
        for name in ("first", "plain")
    ]
    assert results[0].data["variants"] == results[1].data["variants"]


def test_metrics_measure_a_game_in_python_and_a_policy():
    croupier.policy("first")(lambda observations, masks: masks.argmax(axis=1))
    metrics = ["choices", "lead_changes", {"name": "queens", "event": "plays", "where": {"card": "Q♠"}}]
    tournament = hearts({"type": "first"}, {"type": "cautious", "copies": 3}, metrics=metrics)
    variant = croupier.run(tournament, games=20).data["variants"][0]
    assert (variant["metrics"]["queens"]["min"], variant["metrics"]["queens"]["max"]) == (1, 1)
    assert variant["metrics"]["lead_changes"]["max"] > 0
    assert all(3 < each["metrics"]["choices"]["mean"] < 15 for each in variant["standings"])
