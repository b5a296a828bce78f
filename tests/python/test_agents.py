import dataclasses
import json
import re
import traceback
from pathlib import Path

import pytest

import croupier


def against_random(agent, game="uno", **keys):
    return {"game": game, "agents": [agent, "random"], "games": 40, **keys}


def lines_of(path):
    return [json.loads(line) for line in Path(path).read_text().splitlines()]


def test_an_agent_gets_what_bots_get_in_every_game(game):
    asked = []

    @croupier.agent("last")
    def last(view, question, random):
        asked.append((view, question.kind, question.legal, question.amounts, question.time))
        return question.legal[-1]

    croupier.run(
        against_random("last", game, games=2, record="decisions"), out="out", no_report=True, threads=1
    )
    recorded = [line for line in lines_of("out/decisions.jsonl") if line["agent"] == "last"]
    assert recorded
    for line in recorded:
        assert (line["view"], line["question"], line["legal"], line["amounts"], line["time"]) in asked
        assert line["action"] == line["legal"][-1]


def test_chance_comes_from_the_seat_so_threads_and_replays_agree():
    @croupier.agent("moody", game="uno")
    def moody(view, question, random):
        return random.choice(question.legal) if random.gauss(0, 1) > 0 else question.legal[0]

    tournament = against_random("moody", games=300, record="decisions")
    assert croupier.run(tournament, threads=1).data == croupier.run(tournament, threads=3, out="out").data
    recorded = [line["action"] for line in lines_of("out/decisions.jsonl") if line["game"] == "v1m1g290"]
    played = [event["card"] for event in croupier.replay("out", "v1m1g290") if event["event"] == "plays"]
    cards = iter(played)
    assert all(card in cards for card in recorded if card[0] in "RYGBw")


def test_a_class_is_new_for_each_game_and_sees_only_what_its_seat_saw():
    games = []

    @croupier.agent("watcher", game="uno")
    class Watcher:
        def prepare(self, rules):
            self.hand_size, self.dealt = rules.hand_size, []
            games.append(self)

        def observe(self, event):
            if event.event == "is dealt":
                self.dealt.append(event)

        def decide(self, view, question, random):
            assert [(event.seat, len(event.hand)) for event in self.dealt] == [(view.seat, self.hand_size)]
            return question.legal[0]

    croupier.run(against_random("watcher", rules={"hand_size": 5}), threads=1)
    assert len(games) >= 40


def test_parameters_are_listed_checked_and_swept():
    seen = set()

    @croupier.agent("picky", game="uno")
    @dataclasses.dataclass
    class Picky:
        share: float = croupier.param(1, min=0, max=1)
        side: str = croupier.param("left", choices=["left", "right"])
        depth: int = 3
        bold: bool = False
        weights: tuple = (1, 2)

        def decide(self, view, question, random):
            seen.add(repr(dataclasses.astuple(self)))
            return question.legal[0]

    defaults = {"share": 1.0, "side": "left", "depth": 3, "bold": False, "weights": [1, 2]}
    assert croupier.games()["uno"].agents["picky"] == defaults
    entry = {"type": "picky", "params": {"side": "right", "bold": "yes"}}
    croupier.run(against_random(entry, sweep={"agents.picky.params.share": ["25%", 1]}), threads=1)
    assert seen == {"(0.25, 'right', 3, True, [1, 2])", "(1.0, 'right', 3, True, [1, 2])"}
    for params, message in [({"share": 2}, "params.share"), ({"dept": 1}, 'did you mean "depth"')]:
        with pytest.raises(croupier.InputError, match=message):
            croupier.check(against_random({"type": "picky", "params": params}))


def test_the_items_of_a_list_take_the_type_of_its_default():
    seen = []

    @croupier.agent("listy")
    def listy(view, question, random, weights=(1.0, 2.0), names=("a",), anything=None):
        seen.append((weights, names, anything))
        return question.legal[0]

    def run(params):
        Path("t.yaml").write_text(f"game: uno\nagents: [{{type: listy, params: {params}}}, random]")
        croupier.run("t.yaml", games=2, threads=1)

    run("{weights: [3, 4.5, 5%], names: [7, J], anything: {a: [1, true, x]}}")
    assert seen[-1] == ([3, 4.5, 0.05], ["7", "J"], {"a": [1, True, "x"]})
    for params in ["{weights: [1, heavy]}", "{weights: 3}"]:
        with pytest.raises(croupier.InputError, match=r"t.yaml:2:\d+: weights: "):
            run(params)


def test_tune_finds_a_better_parameter():
    """Against an agent that never bets, it cannot pay to give up the small blind."""

    @croupier.agent("timid", game="holdem")
    def timid(view, question, random, fear=croupier.param(0.9, min=0, max=1)):
        return "fold" if "fold" in question.legal and random.random() < fear else "call"

    tuned = croupier.tune(
        {
            "game": "holdem",
            "rules": {"betting": "limit"},
            "agents": ["timid", "caller"],
            "tune": {"agent": "timid", "params": {"fear": {"from": 0, "to": 1}}, "budget": 20_000},
        }
    )
    assert tuned.params["fear"] < 0.3 and tuned.gain["low"] > 0
    assert croupier.check(tuned.tournament).agents == ["timid", "caller"]


def test_an_amount_is_bet():
    @croupier.agent("seven", game="holdem")
    def seven(view, question, random):
        allowed = question.amounts.get("raise")
        return ("raise", 7) if allowed and allowed.min <= 7 <= allowed["max"] else "call"

    croupier.run(against_random("seven", "holdem", record="decisions"), out="out", no_report=True)
    assert {line["amount"] for line in lines_of("out/decisions.jsonl") if line["agent"] == "seven"} == {
        7,
        None,
    }


def test_an_exception_keeps_its_traceback_and_names_a_game_that_replays_it():
    @croupier.agent("fragile", game="uno")
    def fragile(view, question, random):
        return question.legal[0 // (len(view.hand) - 12)]

    with pytest.raises(croupier.GameError, match=r"game v1m1g\d+ failed: ZeroDivisionError") as raised:
        croupier.run(against_random("fragile", games=2000), out="out")
    assert traceback.extract_tb(raised.value.__cause__.__traceback__)[-1].name == "fragile"
    assert f"croupier.replay('out', '{raised.value.game_id}')" in str(raised.value)
    with pytest.raises(ZeroDivisionError):
        croupier.replay("out", raised.value.game_id)


@pytest.mark.parametrize(
    "answer, message",
    [
        (None, "wrong answered the question `bet` with None, but it must return one of ['fold', 'call'"),
        (1, "with 1, but it must"),
        ("check", "with 'check', but it must"),
        (("raise", 3), "must be an int from 4 to 200"),
        (("raise", 2**40), "must be an int from 4 to 200"),
        (("raise", 4.5), "must be an int from 4 to 200"),
    ],
)
def test_a_wrong_answer_is_explained(answer, message):
    croupier.agent("wrong")(lambda view, question, random: answer)
    with pytest.raises(croupier.GameError, match=re.escape(message)):
        croupier.run(against_random("wrong", "holdem"), threads=1)


def test_a_wrong_definition_is_refused_at_once():
    with pytest.raises(TypeError, match="needs a name"):
        croupier.agent(lambda view, question, random: 0)
    with pytest.raises(TypeError, match=r"takes \(view, question, random\)"):
        croupier.agent("short")(lambda view: 0)
    with pytest.raises(TypeError, match="`depth` of deep needs a default"):
        croupier.agent("deep")(lambda view, question, random, depth: 0)
    croupier.agent("twice")(lambda view, question, random: 0)
    with pytest.raises(croupier.InputError, match="already an agent type named .twice"):
        croupier.agent("twice", game="uno")(lambda view, question, random: 0)
    assert croupier.check("uno").matches == 1


def test_a_name_that_is_registered_again_gets_the_new_agent():
    for game, depth in [("UNO", 1), ("uno", 2)]:
        croupier.agent("mine", game=game)(lambda view, question, random, depth=depth: 0)
    assert croupier.games()["uno"].agents["mine"] == {"depth": 2}


def test_an_agent_can_be_called_directly_and_a_wrong_game_is_pointed_out():
    @croupier.agent("twice", game="unoo")
    def twice(view, question, random, depth=croupier.param(2, max=5), bold=croupier.param(False)):
        return 2 * depth, bool(bold)

    assert twice(None, None, None) == (4, False)
    with pytest.raises(croupier.InputError, match="the agent of that name plays unoo"):
        croupier.check(against_random("twice"))
