"""Cooperative games, and the tutorial Hanabi."""

from pathlib import Path

import pytest

import croupier

HANABI = Path(__file__).parents[2] / "tutorials/python_games/hanabi.py"


@pytest.fixture
def guess():
    """Each seat sees the other's coin, and all win if both name the coin that they see."""

    @croupier.game
    class Guess:
        name, seats = "guess", 2

        class Event(croupier.Answer):
            actions = "heads", "tails", "stall"

        @staticmethod
        def describe():
            return croupier.GameInfo(croupier.Score("points", 0, 2), teams=1)

        def start(self, table):
            self.coins = {seat: table.deck.choice(["heads", "tails"]) for seat in table.seats}
            self.points = 0
            table.ask(self.Event, 1)

        def on_event(self, answer, table):
            self.points += answer.action == self.coins[3 - answer.seat]
            if answer.action == "stall":
                return table.abandon()
            table.ask(self.Event, 2) if answer.seat == 1 else table.finish(
                table.seats if self.points == 2 else []
            )

        def view(self, seat):
            return {"coin": self.coins[3 - seat]}

        def score(self, seat):
            return self.points

    @croupier.agent("looker", game="guess")
    def looker(view, question, random, looks=croupier.param(1.0, min=0, max=1)):
        return view.coin if random.random() < looks else "heads"

    croupier.agent("staller", game="guess")(lambda view, question, random: "stall")
    return {"game": "guess"}


def looker(looks):
    return {"type": "looker", "params": {"looks": looks}}


def wins(results):
    return {one["agent"]: one["win_rate"]["mean"] for one in results.data["variants"][0]["standings"]}


def test_tables_are_compared_on_the_same_deals_without_ratings_or_seats(guess):
    agents = {
        "Blind": looker(0),
        "Twin": looker(0),
        "Mixed": {"team": [looker(1), looker(0)]},
        "Stuck": "staller",
    }
    results = croupier.run(guess | {"agents": agents}, games=2000)
    (variant,) = results.data["variants"]
    assert wins(results) == pytest.approx({"Blind": 0.25, "Twin": 0.25, "Mixed": 0.5, "Stuck": 0}, abs=0.04)
    assert [one["games"] for one in variant["standings"]] == [2000] * 4
    pairs = {(pair["a"], pair["b"]): pair for pair in variant["pairs"]}
    assert (pairs["Blind", "Twin"]["ties"], pairs["Blind", "Twin"]["difference"]["mean"]) == (2000, 0)
    assert (pairs["Blind", "Mixed"]["better"], pairs["Blind", "Mixed"]["wins"]) == ("Mixed", 0)
    assert (
        variant["standings"][0]["rating"]["mean"] is None and variant["fair"] is None and "mix" not in variant
    )
    assert "Elo" not in str(results) and "seat" not in str(results)


@pytest.mark.parametrize("keys", [{}, {"format": "gauntlet"}])
def test_more_tables_than_a_match_holds_meet_in_pairs(guess, keys):
    agents = {f"t{i}": looker(i / 11) for i in range(12)}
    standings = croupier.run(guess | keys | {"agents": agents}, games=100).data["variants"][0]["standings"]
    assert len(standings) == 12 and standings[0]["agent"] == "t11"


def test_a_broken_or_stalling_table_costs_the_others_nothing(guess):
    broken = {"type": "external", "params": {"command": ["./missing"]}}
    agents = {"A": looker(1), "B": looker(0), "Stuck": "staller", "Bot": broken}
    keys = {
        "on_bot_failure": "disqualify",
        "rank_by": "score",
        "expect": {"agent": "A", "better_than": "Stuck"},
    }
    results = croupier.run(guess | keys | {"agents": agents}, games=200)
    assert wins(results).keys() == {"A", "B", "Stuck"} and results.data["expectations"][0]["met"]


def test_a_lone_table_is_answered_with_its_result(guess):
    assert "A table of looker gets a win rate of 100" in str(
        croupier.run(guess | {"agents": ["looker"]}, games=50)
    )
    with pytest.raises(croupier.InputError, match="a cooperative game has no places"):
        croupier.check(guess | {"agents": ["looker"], "rank_by": "place"})


def test_stop_tune_and_learned_go_by_the_common_result(guess):
    stopped = croupier.run(guess | {"agents": {"A": looker(1), "B": looker(0)}, "stop": {"decided": True}})
    assert stopped.data["variants"][0]["matches"][0]["ended"] == "decided"
    search = {"agent": "looker", "params": {"looks": {"from": 0, "to": 1}}, "budget": 20_000}
    assert croupier.tune(guess | {"agents": [looker(0.3)], "tune": search}).params["looks"] > 0.8
    assert wins(
        croupier.run(guess | {"agents": [{"type": "learned", "params": {"decisions": 20_000}}]}, games=100)
    ) == {"learned": 1}
    found = croupier.exploit(guess | {"agents": [looker(0)]}, "looker", decisions=20_000, games=2000)
    assert found["variants"][0]["gain"]["mean"] == pytest.approx(0.75, abs=0.04)


@pytest.mark.parametrize("seats", [2, 5])
def test_hanabi_passes_the_suite_and_its_agent_plays_it(seats):
    tournament = {"plugins": [HANABI], "game": "hanabi", "seats": seats, "agents": ["careful", "random"]}
    croupier.check(tournament, suite=True)
    assert (
        croupier.run(tournament, games=30, threads=1).data["variants"][0]["pairs"][0]["better"] == "careful"
    )


def test_the_suite_finds_a_seat_that_sees_its_own_hand():
    Path("leaky.py").write_text(
        HANABI.read_text().replace("self.hands.items() if other != seat", "self.hands.items()")
    )
    with pytest.raises(RuntimeError, match=r"the view of seat . holds [a-z]+ \d under `hands`"):
        croupier.check({"plugins": ["leaky.py"], "game": "hanabi", "agents": ["random"]}, suite=True)


def test_ismcts_and_an_environment_play_hanabi_with_a_partner():
    team = {"name": "Pair", "team": [{"type": "ismcts", "params": {"iterations": 3}}, "careful"]}
    assert croupier.run({"plugins": [HANABI], "game": "hanabi", "agents": [team]}, games=2, threads=1).data[
        "complete"
    ]
    env = croupier.gym.make("hanabi", plugins=[HANABI], partner="careful")
    _, info = env.reset(seed=1)
    over = False
    while not over:
        _, reward, over, _, info = env.step(info["action_mask"].nonzero()[0][-1])
    assert reward > 0
