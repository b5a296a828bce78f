"""Replaying from a record, and names that hide built-in ones."""

from pathlib import Path

import pytest

import croupier

AGENT = """
import croupier
@croupier.agent("Mine", game="holdem")
def mine(view, question, random, size=9):
    bets = question.amounts and random.random() < 0.5
    return ("raise", max(size, question.amounts["raise"]["min"])) if bets else "call"
"""


@pytest.fixture
def source(root):
    return (root / "tutorials/python_games/kuhn.py").read_text()


@pytest.mark.parametrize(
    "edit", [AGENT.replace("size=9", "other=1").replace("(size", "(4"), "no Python", None]
)
def test_a_recorded_game_replays_after_its_agent_was_edited_or_deleted(edit, recwarn):
    Path("mine.py").write_text(AGENT)
    tournament = {"game": "holdem", "plugins": ["mine.py"], "agents": ["Mine", "odds"], "record": "decisions"}
    croupier.run(
        tournament | {"sweep": {"agents.Mine.params.size": [6, 30]}},
        games=6,
        out="out",
        threads=1,
        no_report=True,
    )
    games = [f"v{variant}m1g{game}" for variant in (1, 2) for game in range(1, 7)]
    played = [croupier.replay("out", game) for game in games]
    Path("mine.py").write_text(edit) if edit else Path("mine.py").unlink()
    assert [croupier.replay("out", game) for game in games] == played
    assert any(event.get("amount") == 30 for game in played for event in game)
    assert not recwarn.list


def test_a_users_agent_hides_a_built_in_one_only_in_its_own_game():
    croupier.agent("random", game="holdem")(lambda view, question, random: "call")
    results = croupier.run({"game": "holdem", "agents": ["random", "caller"]}, games=20)
    assert results.data["variants"][0]["pairs"][0]["difference"]["mean"] == 0
    assert croupier.run({"game": "uno", "agents": ["random"]}, games=2).data["complete"]


def test_a_users_game_hides_a_built_in_one_with_its_agents(source):
    Path("game.py").write_text(source.replace('"kuhn"', '"uno"'))
    assert set(croupier.games("game.py")["uno"].agents) == {"external", "learned", "random", "solved"}
    tournament = {"game": "uno", "plugins": ["game.py"], "games": 2}
    assert croupier.run(tournament | {"agents": ["random"]}, threads=1).data["score_unit"] == "chips"
    with pytest.raises(croupier.InputError, match="compiled for another game of that name"):
        croupier.run(tournament | {"agents": ["greedy"]})
