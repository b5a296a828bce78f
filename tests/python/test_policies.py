import re
from pathlib import Path

import numpy as np
import pytest

import croupier


def play(name, game, out, **keys):
    tournament = {"name": "t", "game": game, "agents": [name, "random"], "games": 30, "record": "decisions"}
    croupier.run({**tournament, **keys}, out=out, no_report=True)
    return [Path(out, file).read_bytes() for file in ("results.json", "decisions.jsonl")]


def uneven_chances(observations, masks):
    return 1.0 + (np.arange(masks.shape[1]) + np.count_nonzero(observations, axis=1)[:, None]) % 5


SHORT = {
    "war": {"max_turns": 60},
    "heart_attack": {"max_flips": 60, "blind_slaps": True},
    "blackjack": {"rounds": 5},
}


def test_results_do_not_depend_on_the_size_of_the_batch(game):
    stored = []
    for size in (1, 7, 1024):
        croupier.policy("net", batch_size=size)(uneven_chances)
        stored.append(play("net", game, f"out{size}", rules=SHORT.get(game)))
    assert stored[0] == stored[1] == stored[2]


def test_two_policies_race_beside_an_observing_agent_as_they_would_alone():
    keys = {
        "agents": ["net", "other", "expert"],
        "seats": 3,
        "rules": {"jump_in": True, "uno_call": True, "seven_zero": True},
        "reaction": {"model": "lognormal", "mean": "1s", "sd": "500ms"},
    }
    stored = []
    for size in (1, 16):
        croupier.policy("net", batch_size=size)(uneven_chances)
        croupier.policy("other", batch_size=size)(lambda observations, masks: masks)
        stored.append(play("net", "uno", f"out{size}", **keys))
    assert stored[0] == stored[1]


def test_it_is_called_for_many_tables_with_arrays_that_it_may_keep():
    kept = []

    @croupier.policy("keeper", game="uno", batch_size=256)
    def keeper(observations, masks):
        kept.append((observations, masks, observations.copy(), masks.copy()))
        return masks.argmax(axis=1)

    croupier.run({"game": "uno", "agents": ["keeper", "greedy"], "games": 1000})
    assert 200 < max(len(masks) for _, masks, _, _ in kept) <= 256
    for observations, masks, observations_then, masks_then in kept:
        assert (observations.dtype, masks.dtype) == (np.float32, np.bool_)
        assert (observations == observations_then).all() and (masks == masks_then).all()
        assert (masks.sum(axis=1) > 1).all()


def test_chances_are_scaled_over_the_legal_actions_and_drawn_from():
    actions = croupier.encoding("holdem").actions

    @croupier.policy("shy", game="holdem")
    def shy(observations, masks, fold=0.5):
        chances = np.zeros(masks.shape)
        chances[:, [actions.index("fold"), actions.index("call"), actions.index("pass")]] = fold, 3, 100
        return chances

    agents = ["caller", {"type": "shy", "params": {"fold": 1}}]
    tournament = {
        "game": "holdem",
        "agents": agents,
        "seating": "fixed",
        "games": 4000,
        "record": "decisions",
    }
    croupier.run(tournament, out="out", no_report=True)
    assert Path("out/decisions.jsonl").read_text().count('"action":"fold"') == pytest.approx(1000, abs=110)


@pytest.mark.parametrize(
    "answer, message",
    [
        (lambda masks: None, "but it returned NoneType"),
        (lambda masks: (masks.argmax(axis=1), None), "but it returned tuple"),
        (lambda masks: masks[:, 1:], "must return integer actions of shape"),
        (lambda masks: masks.argmax(axis=1) + 0.0, "but it returned float64 of shape"),
        (lambda masks: np.full(len(masks), 99), "chose action 99, but the actions are 0 to 73"),
        (lambda masks: np.full(len(masks), -1), "chose action -1"),
        (lambda masks: np.full(len(masks), 0), "chose action 0 (pass), which its mask rules out"),
        (lambda masks: masks * np.nan, "a chance of nan"),
        (lambda masks: masks - 2.0, "a chance of -"),
        (lambda masks: ~masks, "every legal action a chance of 0"),
        (lambda masks: {}["key"], "KeyError: 'key'"),
    ],
)
def test_a_wrong_answer_is_explained(answer, message):
    croupier.policy("wrong", game="uno")(lambda observations, masks: answer(masks))
    with pytest.raises(croupier.GameError, match=r"game v1m1g\d+ failed: .*" + re.escape(message)):
        croupier.run({"game": "uno", "agents": ["wrong", "greedy"], "games": 100})


def test_an_exception_names_a_game_that_raises_it_alone():
    hand = croupier.encoding("uno").features["hand"]

    @croupier.policy("fragile", game="uno")
    def fragile(observations, masks):
        assert observations[:, hand].sum(axis=1).max() < 14
        return masks

    with pytest.raises(croupier.GameError) as raised:
        croupier.run({"game": "uno", "agents": ["fragile", "greedy"]}, out="out")
    with pytest.raises(AssertionError):
        croupier.replay("out", raised.value.game_id)
