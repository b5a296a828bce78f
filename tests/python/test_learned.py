"""`learned` and `exploit`, with games and agents in Python."""

import re
import threading
from pathlib import Path

import pytest

import croupier

GAMES = Path(__file__).parents[2] / "tutorials/python_games"
BRIEF = {"type": "learned", "params": {"decisions": 2000}}


def test_a_scripts_agent_is_trained_against_on_the_callers_thread():
    threads = set()

    @croupier.agent("always_bets", game="kuhn")
    def always_bets(view, question, random):
        threads.add(threading.current_thread())
        return question.legal[-1]

    tournament = {"plugins": [GAMES / "kuhn.py"], "game": "kuhn", "agents": ["always_bets"]}
    tournament["agents"].append(
        {"type": "learned", "params": {"against": "always_bets", "decisions": 30_000}}
    )
    best = croupier.run(tournament, games=20_000).data["variants"][0]["standings"][0]
    assert best["agent"] == "learned"
    assert best["score"]["mean"] == pytest.approx(1 / 3, abs=0.05)  # The exact best response.
    assert threads == {threading.current_thread()}


def test_exploit_trains_in_a_large_game_and_leaves_an_unfinished_run_alone():
    def interrupt(games, total):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        croupier.run("holdem", games=1e9, out="out", progress=interrupt)
    arguments = {"decisions": 40_000, "games": 2000, "out": "out", "no_report": True}
    with pytest.raises(croupier.InputError, match="holds an unfinished run"):
        croupier.exploit("holdem", "caller", **arguments)
    with pytest.warns(match="The unfinished run"):
        found = croupier.exploit("holdem", "caller", force=True, **arguments)
    assert not found["variants"][0]["exact"]


def test_workers_play_by_the_weights_that_the_run_trained():
    tournament = {"plugins": [GAMES / "leduc.py"], "game": "leduc", "agents": [BRIEF, "random"]}
    alone, together = (croupier.run(tournament, games=400, threads=threads).data for threads in (1, 2))
    assert alone == together
    assert croupier.check(tournament, suite=True).trainings == 1


def test_a_game_that_has_no_score_until_its_end_is_learned_too():
    @croupier.game
    class Late:
        name, seats = "late", 1

        class Event(croupier.Answer):
            actions = "good", "bad"

        @staticmethod
        def describe():
            return croupier.GameInfo(croupier.Score("points", 0, 1), ranked_by_score=True)

        def start(self, table):
            table.ask(self.Event, 1)

        def on_event(self, answer, table):
            self.points = int(answer.action == "good")
            table.finish(1)

        def view(self, seat):
            return {"log": list(range(300))}

        def score(self, seat):
            return self.points

    results = croupier.run(
        {"game": "late", "agents": [{"type": "learned", "params": {"decisions": 1000}}]}, games=20
    )
    assert results.data["variants"][0]["standings"][0]["score"]["mean"] == 1


def test_it_serves_as_an_environments_opponent():
    env = croupier.gym.make("uno", opponents=[BRIEF])
    _, info = env.reset(seed=1)
    over = False
    while not over:
        _, reward, over, _, info = env.step(info["action_mask"].argmax())
    assert reward in (0, 1) and not info["illegal"]


def test_an_exploits_report_gives_the_gain_and_leaves_self_play_out_of_the_standings():
    found = croupier.exploit("holdem", "caller", decisions=100_000, games=2000, out="out")
    verdict = str(found).splitlines()[0]
    assert "can be beaten by at least" in verdict and verdict in Path("out/report.html").read_text()
    scores = re.findall(
        r"(?:exploiter|caller) +2,000 .* (-?[\d.]+) ± [\d.]+$", str(found.results), re.MULTILINE
    )
    assert len(scores) == 2 and float(scores[0]) == -float(scores[1])
