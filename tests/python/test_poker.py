"""The evaluator in Python, and hands that are exported as Poker Hand History."""

import csv
import itertools
import pickle
import sys
from pathlib import Path
from random import Random

import numpy as np
import pytest
import tomli

import croupier
from croupier.poker import best_hand, equity


def test_hands_compare_and_have_a_kind():
    names = ["AS KH 9D 4C 2S", "2S 2H", "2S 2H 3D 3C", "AS 2H 3D 4C 5S KD", "a♠ ks qs js 10s 2D 3C"]
    hands = [best_hand(cards.split()) for cards in names]
    assert [hand.kind for hand in hands] == ["high_card", "pair", "two_pair", "straight", "royal_flush"]
    assert sorted(reversed(hands)) == hands
    assert best_hand("AS AH KD QC JS 3H 2D".split()) == best_hand("AD AC KS QH JH".split())
    assert pickle.loads(pickle.dumps(hands[1])).kind == "pair"


def test_aces_against_kings():
    kings = [*itertools.combinations(["KC", "KD", "KH", "KS"], 2)]
    mean = sum(equity(["AS", "AH"], against=[pair]) for pair in kings) / 6
    assert mean == pytest.approx((50_371_344 + 285_228 / 2) / (50_371_344 + 10_986_372 + 285_228), abs=1e-12)


def test_a_sample_agrees_with_counting_and_repeats():
    hand, board = ["AS", "9H"], ["9S", "KD", "2C", "7H"]
    others = [*itertools.combinations(sorted(set(croupier.DECK) - {*hand, *board}), 2)]
    exact = sum(equity(hand, board, [other]) for other in others) / len(others)
    sampled = equity(hand, board, 1, random=Random(1), samples=400_000)
    assert sampled == pytest.approx(exact, abs=0.003)
    assert sampled == equity(hand, board, 1, random=Random(1), samples=400_000)
    assert equity(["2C", "3D"], ["AS", "KS", "QS", "JS", "TS"], [["2D", "3C"], ["4C", "4D"]]) == 1 / 3


@pytest.mark.parametrize(
    "call, message",
    [
        (lambda: equity(["AS", "AH"], against=[["KS", "as"]]), "the card AS is given twice"),
        (lambda: equity(["AS"], against=[["KS", "KH"]]), "2 cards in a hand, not 1"),
        (lambda: equity(["AS", "AH"], croupier.DECK[10:16], [["KS", "KH"]]), "0 to 5 cards on the board"),
        (lambda: equity(["AS", "AH"], against=["KS", "KH"]), "give a list of cards"),
        (lambda: equity(["AS", "AH"], against=[]), "from 1 to 22 rivals"),
        (lambda: equity(["AS", "AH"], against=23, random=Random()), "from 1 to 22 rivals"),
        (lambda: equity(["AS", "AH"], against=2), "pass `random`"),
        (lambda: equity(["AS", "AH"], against=np.int64(2), random=1), "pass `random`"),
        (lambda: best_hand(["AS", "1X"]), "there is no card"),
        (lambda: best_hand(croupier.DECK[:8]), "from 1 to 7 cards, not 8"),
    ],
)
def test_bad_cards_are_refused(call, message):
    with pytest.raises(croupier.InputError, match=message):
        call()


def exported(agents, folder="out", games=30, resume=False, **keys):
    tournament = {"game": "holdem", "agents": agents, **keys}
    croupier.run(tournament, games=games, out=folder, resume=resume, no_report=True)
    count = croupier.export(folder, "hands.phhs")
    hands = [*tomli.loads(Path("hands.phhs").read_text()).values()]
    assert count == len(hands)
    return hands


def test_a_hand_is_written_in_the_formats_order():
    deck = "KS AS QS KH AH QH 2C 7D 9H 3S JC".split()
    names = ['a "b" \\ é', "it's", "[x] # y"]
    agents = [{"name": name, "type": "raiser"} for name in names]
    rules = {"deck": deck, "stacks": [9, 5, 7], "ante": 1}
    [hand] = exported(agents, games=1, seats=3, seating="fixed", rules=rules)
    assert hand["actions"] == [
        *["d dh p1 KsKh", "d dh p2 AsAh", "d dh p3 QsQh", "p3 cbr 4", "p1 cbr 6", "p2 cc", "p3 cc"],
        *["p1 sm KsKh", "p2 sm AsAh", "p3 sm QsQh", "d db 2c7d9h", "d db 3s", "d db Jc"],
    ]
    assert (hand["antes"], hand["blinds_or_straddles"], hand["min_bet"]) == ([1, 1, 1], [1, 2, 0], 2)
    assert (hand["starting_stacks"], hand["finishing_stacks"]) == ([9, 5, 7], [6, 15, 0])
    assert hand["players"] == names


def test_the_hands_of_a_freezeout_follow_on_and_give_its_scores():
    rules = {"freezeout": True, "blinds_double": 2, "stack": 40, "big_blind_ante": 2}
    stacks = {}
    for hand in exported(["odds", "random", "caller"], seats=3, rules=rules, record="games"):
        for seat, before, after in zip(
            hand["seats"], hand["starting_stacks"], hand["finishing_stacks"], strict=True
        ):
            assert stacks.get((hand["_game"], seat), 40) == before
            stacks[hand["_game"], seat] = after
    rows = csv.DictReader(Path("out/games.csv").read_text().splitlines())
    assert stacks == {(row["game"], int(row["seat"])): 40 + int(row["score"]) for row in rows}


def test_any_record_gives_the_same_hands_also_after_a_resume():
    agents, keys = ["odds", "random", "caller"], {"sweep": {"rules.stack": [1, 50]}}
    plain = exported(agents, "plain", **keys)
    exported(agents, games=10, record="decisions", **keys)
    with pytest.warns(UserWarning, match="earlier results"):
        recorded = exported(agents, resume=True, record="decisions", **keys)
    in_order = lambda hands: sorted(({**hand, "hand": 0} for hand in hands), key=lambda hand: hand["_game"])  # noqa: E731
    assert len(plain) == 180 and in_order(plain) == in_order(recorded)


MOODY = """
import json, pathlib, sys
for message in map(json.loads, sys.stdin):
    if message["type"] == "act":
        action = message["legal"][0 if pathlib.Path("tired").exists() else -1]
        print(json.dumps({"action": action}), flush=True)
"""


def test_a_bot_that_now_plays_otherwise_is_exported_only_from_its_records():
    Path("moody.py").write_text(MOODY)
    agents = ["caller", {"type": "external", "params": {"command": [sys.executable, "moody.py"]}}]
    hands = exported(agents, "kept", record="decisions")
    assert exported(agents, "lost") == hands
    Path("tired").touch()
    before = Path("hands.phhs").read_text()
    with pytest.raises(croupier.InputError, match="do not come out as they were played"):
        croupier.export("lost", "hands.phhs")
    assert Path("hands.phhs").read_text() == before and not [*Path().glob(".hands*")]
    croupier.export("kept", "again.phhs")
    assert Path("again.phhs").read_text() == before


def test_a_record_that_is_cut_short_is_named():
    exported(["odds", "random"], record="decisions")
    lines = Path("out/decisions.jsonl").read_text().splitlines(keepends=True)
    for kept, message in [
        (lines[:40], r"game v1m1g\d+: the stored moves"),
        ([*lines[:40], lines[40][:50]], "decisions.jsonl:41"),
    ]:
        Path("out/decisions.jsonl").write_text("".join(kept))
        with pytest.raises(croupier.InputError, match=message):
            croupier.export("out", "hands.phhs")


def test_the_command_refuses_what_it_cannot_write(command):
    for game in ["uno", "holdem"]:
        croupier.run(game, games=2, out=game, no_report=True)
    for arguments, message in [
        (["uno", "--out", "x.phhs"], "this is a run of uno"),
        (["holdem", "--out", "x.phhs", "--format", "csv"], 'unknown format "csv"'),
        (["holdem", "--out", "uno/results.json"], "only a .phhs file may replace"),
        (["holdem", "--out", "holdem/decisions.jsonl"], "among those of the run"),
        (["holdem", "--out", "holdem"], "no ordinary file"),
        (["holdem", "--out", "no/x.phhs"], "does not exist"),
    ]:
        refused = command("export", *arguments)
        assert refused.returncode == 2 and message in refused.stderr
    assert not Path("x.phhs").exists()
    assert command("export", "holdem", "--format", "phh", "--out", "x.phhs").stdout.startswith("Wrote ")
