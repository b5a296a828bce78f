import re

import numpy as np
import pytest

import croupier


def first_look(game, rules, seats=2):
    env = croupier.pettingzoo.env(game, seats, rules=rules)
    env.reset(seed=1)
    return env, env.last()[0]["observation"]


def cards(text):
    return text.split()


SPADES = [rank + suit for rank in "A23456789TJQK" for suit in "CDHS"]


# Each row has a deck, two cards in it that the first seat to choose cannot see, and two that it tells apart.
@pytest.mark.parametrize(
    "game, rules, deck, hidden, seen",
    [
        ("uno", {"hand_size": 2}, cards("R1 G1 R2 G2 R3 B4"), (1, 5), (0, 5)),
        ("holdem", {}, cards("AS 2C KS 3C 7H 8H 9H TH JH"), (0, 4), (1, 4)),
        ("spades", {}, SPADES, (1, 2), (0, 1)),
        ("blackjack", {}, cards("5S 9H 6S 7H 2C"), (3, 4), (1, 4)),
        ("video_poker", {}, cards("AS KS QS JS 9S 2C 3C"), (5, 6), (0, 5)),
        ("war", {}, cards("KS 2C 5H 6H"), (2, 3), (0, 2)),
        ("heart_attack", {}, cards("KS 2C 5H 6H"), (1, 2), (0, 2)),
    ],
)
def test_an_observation_does_not_change_when_hidden_cards_do(game, rules, deck, hidden, seen):
    def look(a, b):
        swapped = list(deck)
        swapped[a], swapped[b] = deck[b], deck[a]
        return first_look(game, {**rules, "deck": swapped}, None)[1]

    assert (look(*hidden) == look(0, 0)).all()
    assert (look(*seen) != look(0, 0)).any()


def test_features_count_the_seats_from_the_viewing_one():
    env, _ = first_look("holdem", {"stacks": [200, 400, 600]}, 3)
    stacks = env.encoding.features["stacks"]
    seen = [env.observe(agent)["observation"][stacks] for agent in env.agents]
    assert seen[0] * 200 == pytest.approx([199, 398, 600] + [0] * 7)
    assert [each[:3].tolist() for each in seen] == [np.roll(seen[0][:3], -i).tolist() for i in range(3)]


def test_a_swap_counts_from_the_seat_too():
    deck = cards("R1 R7 G1 G2 G3 B1 B2 B3 Y1 R5")
    env, _ = first_look("uno", {"hand_size": 3, "seven_zero": True, "deck": deck}, 3)
    actions = env.encoding.actions
    assert env.agent_selection == "seat_2"
    assert [actions[i] for i in np.flatnonzero(env.last()[4]["action_mask"])] == ["swap +1", "swap +2"]
    env.step(actions.index("swap +2"))
    hand = env.observe("seat_2")["observation"][env.encoding.features["hand"]]
    assert {"G2", "B2"} <= {actions[1 + i] for i in np.flatnonzero(hand)}


@pytest.mark.parametrize(
    "action, total", [("raise least", 4), ("raise half pot", 4), ("raise pot", 6), ("all in", 200)]
)
def test_amounts_are_actions_of_their_own(action, total):
    env, _ = first_look("holdem", {})
    env.step(env.encoding.actions.index(action))
    bets = env.observe("seat_2")["observation"][env.encoding.features["bets"]]
    assert bets[0] * 200 == pytest.approx(total)


def test_the_manual_lists_each_feature_with_its_size(game, root):
    section = (root / "docs/encodings.md").read_text().split(f"## `{game}`")[1].split("\n## ")[0]
    listed = [(name, int(size)) for name, size in re.findall(r"^\| `(\w+)` \| (\d+) ", section, re.MULTILINE)]
    encoding = croupier.encoding(game)
    own = {name: at for name, at in encoding.features.items() if not name.startswith("asked_")}
    assert listed == [(name, at.stop - at.start) for name, at in own.items()]
    assert f"{encoding.size} floats and {len(encoding.actions)} actions" in section
