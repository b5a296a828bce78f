"""What an agent in Python can and cannot do with its view."""

import copy
import enum
import gc
import json
import pickle

import pytest

import croupier


def test_standard_cards_are_cards_in_a_built_in_game_and_still_text():
    seen = []
    croupier.agent("noting")(lambda view, question, random: seen.append(view) or question.legal[0])
    for game in ("uno", "holdem"):
        croupier.run({"game": game, "agents": ["noting"]}, games=1)
        assert {type(card) for card in seen[-1].hand} == {str if game == "uno" else croupier.Card}
    card = seen[-1].hand[0]
    assert card[0] + card[1] == card.rank + card.suit == json.loads(json.dumps(card)) == card.lower().upper()


class Mood(enum.Enum):
    CALM = 1


class Costly:
    shown = 0

    def __str__(self):
        Costly.shown += 1
        return "costly"


def play_pile(decide):
    class Pick(croupier.Answer):
        actions = "left", "right"

    @croupier.game
    class Pile:
        """a pile that must stay as it is"""

        name, seats, Event = "pile", 1, Pick

        def __init__(self):
            self.fields = {"pile": [["AS"], {1: (2, 3)}], "mood": Mood.CALM, "costly": Costly()}

        @staticmethod
        def describe():
            return croupier.GameInfo(croupier.Score("points", 0, 1))

        def start(self, table):
            table.ask(Pick, 1)

        def on_pick(self, pick, table):
            assert self.fields["pile"] == [["AS"], {1: (2, 3)}] and len(self.fields) == 3
            self.fields["pile"].clear()
            table.finish(1)

        def score(self, seat):
            return 0

        def view(self, seat):
            return self.fields

    croupier.agent("reader")(lambda view, question, random: (decide(view), "left")[1])
    croupier.run({"game": "pile", "agents": ["reader"]}, games=2)


WHOLE = {"pile": [["AS"], {1: [2, 3]}], "mood": "CALM", "costly": "costly"}


@pytest.mark.parametrize(
    "reach",
    [
        lambda view: view.pile,
        lambda view: view["pile"],
        lambda view: view.get("pile"),
        lambda view: view.pop("pile"),
        lambda view: next(iter(view.values())),
        lambda view: dict(view)["pile"],
        lambda view: {**view}["pile"],
        lambda view: (view | {})["pile"],
        lambda view: ({} | view)["pile"],
        lambda view: view.copy()["pile"],
        lambda view: copy.copy(view)["pile"],
        lambda view: (lambda pile, **others: pile)(**view),
    ],
)
def test_no_way_to_a_field_reaches_the_games_own(reach):
    def meddle(view):
        pile = reach(view)
        assert pile == WHOLE["pile"] and pile[0][0].rank == "A"
        pile[0].clear()
        pile[1].clear()

    play_pile(meddle)


@pytest.mark.parametrize(
    "reach",
    [
        lambda view: dict.get(view, "pile"),
        lambda view: dict.__getitem__(view, "pile"),
        lambda view: next(iter(dict.values(view))),
    ],
)
def test_going_around_the_views_methods_finds_nothing_of_the_games(reach):
    found = []
    play_pile(lambda view: found.extend([reach(view), *gc.get_referents(view, reach(view))]))
    assert found and not any(isinstance(each, list | Costly) for each in found)


def test_a_built_in_games_view_is_converted_as_far_as_it_is_read():
    converted, kept = set(), []

    @croupier.agent("hand_only")
    def hand_only(view, question, random):
        assert view.hand is view["hand"] is view.get("hand") and view.get("foot", 0) == 0
        assert list(view.keys()) == list(view) and not isinstance(view, list)
        converted.update(name for name, item in dict.items(view) if isinstance(item, list))
        kept.append(view)
        return question.legal[0]

    croupier.run({"game": "uno", "agents": ["hand_only"]}, games=1)
    assert converted == {"hand"}
    assert all(view.cards_held[view.seat - 1] == len(view.hand) for view in kept)
    assert json.loads(json.dumps(kept[-1])) == kept[-1]


@pytest.mark.parametrize(
    "show",
    [
        repr,
        json.dumps,
        copy.deepcopy,
        lambda view: pickle.loads(pickle.dumps(view)),
        lambda view: view == WHOLE,
    ],
)
def test_a_view_is_whole_for_whatever_reads_all_of_it(show):
    shown = []
    play_pile(lambda view: shown.append(show(view)))
    assert shown[0] == show(WHOLE)


def test_a_field_is_converted_only_if_it_is_read_and_once():
    counts = []
    play_pile(
        lambda view: counts.append([(view[name], Costly.shown)[1] for name in ("pile", "costly", "costly")])
    )
    first, second = counts[-2:]
    assert first == [first[0], first[0] + 1, first[0] + 1] and second[1] == second[0] + 1


def test_a_view_that_is_kept_stays_as_it_was():
    kept = []
    play_pile(kept.append)
    assert kept[0] == WHOLE
