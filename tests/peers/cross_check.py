"""Usage: cross_check.py PROGRAM [HANDS]. Replays random hands through PokerKit and OpenSpiel.

The legal moves and the payouts must agree. Each difference that is traced to a rule is counted under that
rule, and any other makes the check fail.
"""

import collections
import csv
import json
import pathlib
import random
import subprocess
import sys
import tempfile
import warnings

import pokerkit
import pyspiel

CARDS = [rank + suit for suit in "CDHS" for rank in "23456789TJQKA"]  # In OpenSpiel's order.
MOST_VARIANTS = 1000
TUTORIALS = pathlib.Path(__file__).resolve().parents[2] / "tutorials/python_games"
DIRECTIONS = ["none", "left", "across", "right"]  # Of the pass in Hearts, in OpenSpiel's order.


class Traced(Exception):
    """A difference that a stated rule explains, and after which the hand cannot be compared further."""


def random_hands(program, game, agent, count, make_setup):
    """Yields the setup, the decisions and the scores of that many hands between random players."""
    for first in range(0, count, MOST_VARIANTS):
        seeds = range(first, min(count, first + MOST_VARIANTS))
        setups = [{"seed": seed, **make_setup(random.Random(seed))} for seed in seeds]
        variants = {f"v{setup['seed']}": setup for setup in setups}
        plugins = [str(path) for path in TUTORIALS.glob(f"{game}.py")]
        tournament = {"plugins": plugins, "game": game, "games": 1, "agents": [agent], "record": "decisions"}
        with tempfile.TemporaryDirectory() as scratch:
            folder = pathlib.Path(scratch)
            (folder / "t.json").write_text(json.dumps({**tournament, "variants": variants}))
            command = [program, "run", "t.json", "--out", "o", "--quiet", "--no-report"]
            subprocess.run(command, cwd=folder, check=True, capture_output=True)
            decisions, scores = collections.defaultdict(list), collections.defaultdict(list)
            for decision in map(json.loads, (folder / "o/decisions.jsonl").read_text().splitlines()):
                decisions[decision["game"]].append(decision)
            for row in csv.DictReader((folder / "o/games.csv").read_text().splitlines()):
                scores[row["game"]].append(int(row["score"]))
        for number, setup in enumerate(setups, 1):
            yield setup["rules"], decisions[f"v{number}m1g1"], scores[f"v{number}m1g1"]


def holdem_setup(chance):
    seats = chance.randint(2, 6)
    stacks = [chance.randint(3, 60) for _ in range(seats)]
    deck = chance.sample(CARDS, 2 * seats + 5)
    betting = chance.choice(["no_limit", "pot_limit", "limit"])
    ante = chance.randint(0, 1)
    return {"seats": seats, "rules": {"stacks": stacks, "deck": deck, "betting": betting, "ante": ante}}


def pokerkit_table(rules):
    auto = pokerkit.Automation
    manual = {auto.HOLE_DEALING, auto.BOARD_DEALING, auto.CARD_BURNING}
    common = (tuple(set(auto) - manual), True, rules["ante"], (1, 2))
    stacks = rules["stacks"]
    if rules["betting"] == "limit":
        return pokerkit.FixedLimitTexasHoldem.create_state(*common, 2, 4, stacks, len(stacks))
    state = pokerkit.NoLimitTexasHoldem.create_state(*common, 2, stacks, len(stacks))
    if rules["betting"] == "pot_limit":
        state.betting_structure = pokerkit.BettingStructure.POT_LIMIT
    return state


def compare_raise(state, decision, rules, notes):
    ours = decision["amounts"].get("raise")
    seat, highest = state.actor_index, max(state.bets)
    short_all_in = any(bet > 0 and stack == 0 for bet, stack in zip(state.bets, state.stacks, strict=True))
    if bool(ours) != state.can_complete_bet_or_raise_to():
        if rules["betting"] == "limit" and not ours and not state.board_cards and highest >= 8:
            notes["limit: the big blind is one of the four bets"] += 1
        elif short_all_in:
            notes["whether a short all-in reopens the betting, or counts as a limit bet"] += 1
            if decision["action"] == "raise":
                raise Traced
        else:
            raise AssertionError(f"the right to raise differs: {decision}")
    elif ours:
        least = state.min_completion_betting_or_raising_to_amount
        most = state.max_completion_betting_or_raising_to_amount
        if (ours["min"], ours["max"]) == (least, most):
            return
        rivals = [i for i, live in enumerate(state.statuses) if live and i != seat]
        assert least == max(state.bets[i] + state.stacks[i] for i in rivals) < ours["min"], decision
        notes["a raise is full even if no rival can call all of it"] += 1
        if decision["action"] == "raise" and decision["amount"] > most:
            decision["amount"] = most  # The rest would come back uncalled.


def check_holdem(rules, decisions, scores, notes):
    state = pokerkit_table(rules)
    seats = len(scores)
    deck = [card[0] + card[1].lower() for card in rules["deck"]]
    for card in deck[: 2 * seats]:
        state.deal_hole(card)
    board = iter(deck[2 * seats :])

    def go_to_next_decision():
        while state.can_burn_card("??"):
            state.burn_card("??")
            state.deal_board("".join(next(board) for _ in range(1 if state.board_cards else 3)))

    def skip_idle_check(seat):
        """PokerKit asks a seat to check even when all the others are all in."""
        while state.status and state.actor_index != seat:
            assert state.checking_or_calling_amount == 0 and not state.can_complete_bet_or_raise_to()
            notes["a seat with nothing to decide is not asked"] += 1
            state.check_or_call()
            go_to_next_decision()

    for decision in decisions:
        skip_idle_check(decision["seat"] - 1)
        assert state.checking_or_calling_amount == decision["view"]["to_call"], decision
        assert state.can_fold() == ("fold" in decision["legal"]), decision
        compare_raise(state, decision, rules, notes)
        if decision["action"] == "raise":
            state.complete_bet_or_raise_to(decision["amount"])
        else:
            state.fold() if decision["action"] == "fold" else state.check_or_call()
        go_to_next_decision()
    skip_idle_check(None)
    if list(state.payoffs) != scores:
        pushes = [step for step in state.operations if isinstance(step, pokerkit.ChipsPushing)]
        odd = sum(sum(amount > 0 for amount in push.amounts) - 1 for push in pushes)
        assert all(abs(a - b) <= odd for a, b in zip(state.payoffs, scores, strict=True)), (
            rules,
            scores,
            state.payoffs,
        )
        notes["odd chips go one each, pot by pot"] += 1


def spades_setup(chance):
    return {"rules": {"deck": chance.sample(CARDS, 52)}}


def check_spades(rules, decisions, scores, notes):
    state = pyspiel.load_game("spades").new_initial_state()
    for card in rules["deck"]:
        state.apply_action(CARDS.index(card))
    bids = []
    for decision in decisions:
        bidding = decision["question"] == "bid"
        number = (lambda name: 52 + int(name)) if bidding else CARDS.index
        ours, theirs = set(map(number, decision["legal"])), set(state.legal_actions())
        assert state.current_player() == decision["seat"] - 1, decision
        if bidding and ours != theirs:
            assert theirs == set(range(52, 52 + 14 - bids[-2])), decision
            notes["partners may bid more than 13 together"] += 1
        elif ours != theirs:
            assert decision["view"]["spades_broken"] and not decision["view"]["trick"], decision
            assert theirs == {card for card in ours if CARDS[card][1] != "S"}, decision
            notes["a spade may be led once one has been played"] += 1
        bids += [int(decision["action"])] if bidding else []
        state.apply_action(number(decision["action"]))
    assert [round(points) for points in state.returns()] == scores, (bids, state.returns(), scores)


def hearts_setup(chance):
    return {"rules": {"passing": chance.choice(DIRECTIONS)}}


def check_hearts(rules, decisions, scores, notes):
    """OpenSpiel has the seats pass one after the other, where ours all choose at once."""
    number = lambda card: 4 * "23456789TJQKA".index(card[0]) + "CDHS".index(card[1])  # noqa: E731
    state = pyspiel.load_game("hearts").new_initial_state()
    state.apply_action(DIRECTIONS.index(rules["passing"]))
    hands = [
        next(each["view"]["hand"] for each in decisions if each["seat"] == seat) for seat in (1, 2, 3, 4)
    ]
    for round_of_cards in zip(*hands, strict=True):
        for card in round_of_cards:
            state.apply_action(number(card))
    for decision in sorted(decisions, key=lambda each: each["seat"] if each["question"] == "give" else 5):
        assert state.current_player() == decision["seat"] - 1, decision
        assert sorted(map(number, decision["legal"])) == state.legal_actions(), decision
        state.apply_action(number(decision["action"]))
    assert state.is_terminal() and [26 - round(points) for points in state.returns()] == scores, scores
    notes["of them shot the moon"] += sum(scores) == 78


def hanabi_setup(chance):
    cards = [f"{color} {rank}" for color in "red yellow green white blue".split() for rank in "1112233445"]
    return {"seats": chance.randint(2, 5), "rules": {"deck": chance.sample(cards, 50)}}


def check_hanabi(rules, decisions, scores, notes):
    state = pyspiel.load_game("hanabi", {"players": len(scores)}).new_initial_state()
    deck = (card[0].upper() + card[-1] for card in rules["deck"])

    def theirs(action):
        verb, number, *clue = action.split()
        if verb != "hint":
            return f"({verb.title()} {int(number) - 1})"
        return (
            f"(Reveal player +{number[-1]} {'rank' if clue[0].isdigit() else 'color'} {clue[0][0].upper()})"
        )

    def legal():
        return {state.action_to_string(action): action for action in state.legal_actions()}

    for decision in decisions:
        while state.is_chance_node():
            state.apply_action(legal()[f"(Deal {next(deck)})"])
        assert state.current_player() == decision["seat"] - 1, decision
        assert set(map(theirs, decision["legal"])) == set(legal()), decision
        state.apply_action(legal()[theirs(decision["action"])])
    assert state.is_terminal() and [round(points) for points in state.returns()] == scores, scores
    notes["of them used up the stock"] += decisions[-1]["view"]["stock"] == 0


def cross_check(program, game, agent, wanted, make_setup, check):
    notes = collections.Counter()
    whole = 0
    for rules, decisions, scores in random_hands(program, game, agent, 2 * wanted, make_setup):
        try:
            check(rules, decisions, scores, notes)
            whole += 1
        except Traced:
            notes["hands that could not be followed to their end"] += 1
        if whole == wanted:
            break
    print(f"{game}: {whole:,} hands were replayed to their end")
    for rule, count in notes.most_common():
        print(f"  {count:7,}  {rule}")


if __name__ == "__main__":
    warnings.simplefilter("ignore")  # PokerKit warns of dealing cards that it did not choose.
    croupier = str(pathlib.Path(sys.argv[1]).resolve())
    hands = int(sys.argv[2]) if len(sys.argv) > 2 else 10_000
    cross_check(croupier, "holdem", "random", hands, holdem_setup, check_holdem)
    command = [sys.executable, str(pathlib.Path(__file__).with_name("spades_bot.py").resolve())]
    bot = {"type": "external", "params": {"command": command}}
    cross_check(croupier, "spades", bot, hands, spades_setup, check_spades)
    with_python = str(pathlib.Path(sys.executable).with_name("croupier"))
    cross_check(with_python, "hearts", "random", hands // 10, hearts_setup, check_hearts)
    for player in ("random", "careful"):  # Random play seldom gets through the stock.
        cross_check(with_python, "hanabi", player, hands // 10, hanabi_setup, check_hanabi)
