"""Usage: exported_hands.py PROGRAM [HANDS]. Has PokerKit read random hands that `croupier export` wrote.

It must arrive at the same stacks. Where it does not, it is given the published rules that it lacks, and the
hand is counted under those with which it agrees. A hand that none explains fails the check.
"""

import collections
import contextlib
import json
import pathlib
import random
import subprocess
import sys
import tempfile
import warnings
from unittest import mock

import pokerkit
from pokerkit import State

HANDS_OF_A_VARIANT = 20


def random_rules(chance):
    seats = chance.randint(2, 9)
    return {
        "seats": seats,
        "seed": chance.getrandbits(31),
        "rules": {
            "betting": chance.choice(["no_limit", "pot_limit", "limit"]),
            "small_blind": 2,
            "big_blind": 4,
            chance.choice(["ante", "big_blind_ante"]): chance.choice([0, 1, 4]),
            "stacks": [chance.randint(1, chance.choice([12, 60, 300, 300])) for _ in range(seats)],
            "hands": HANDS_OF_A_VARIANT,
        },
    }


def exported_hands(program, count):
    variants = {f"v{seed}": random_rules(random.Random(seed)) for seed in range(count // HANDS_OF_A_VARIANT)}
    agents = [{"type": name, "copies": 9} for name in ("random", "caller")]
    for variant in variants.values():
        variant.update(format="random_tables", matches=1, seating="shuffle")
    with tempfile.TemporaryDirectory() as scratch:
        folder = pathlib.Path(scratch)
        tournament = {"game": "holdem", "games": 1, "agents": agents, "variants": variants}
        (folder / "t.json").write_text(json.dumps(tournament))
        for command in ("run t.json --out o --quiet --no-report", "export o --format phh --out o.phhs"):
            subprocess.run([program, *command.split()], cwd=folder, check=True, capture_output=True)
        with (folder / "o.phhs").open("rb") as file:
            return list(pokerkit.HandHistory.load_all(file))


def gaps(hand):
    """How far PokerKit's stacks are from ours, and how many odd chips its split pots can have had."""
    try:
        *_, state = hand
    except (ValueError, AssertionError):
        return None
    if sum(isinstance(step, pokerkit.Folding) for step in state.operations) > sum(
        action.endswith(" f") for action in hand.actions
    ):
        return None  # It has folded a hand, to get past an action that it refuses.
    pushes = [step for step in state.operations if isinstance(step, pokerkit.ChipsPushing)]
    odd = sum(sum(amount > 0 for amount in push.amounts) - 1 for push in pushes)
    return max(abs(a - b) for a, b in zip(state.stacks, hand.finishing_stacks, strict=True)), odd


def whole_big_blind():
    """A short big blind counts as a whole one for the calls and raises of the others, as in tournaments."""
    begin, end, usual = State._begin_betting, State._end_betting, State.checking_or_calling_amount.fget

    def lend(state, sign):
        seat = 0 if state.player_count == 2 else 1
        if state.street_index == 0:
            state.bets[seat] += sign * (
                state.blinds_or_straddles[1] - state.get_effective_blind_or_straddle(seat)
            )

    def to_call(state):
        """The last seat with chips need not match what the big blind does not have."""
        amount, able = (
            usual(state),
            [seat for seat in state.player_indices if state.statuses[seat] and state.stacks[seat]],
        )
        lend(state, -1)
        covered = amount and len(able) == 1 and state.bets[able[0]] == max(state.bets)
        lend(state, 1)
        return 0 if covered else amount

    return mock.patch.multiple(
        State,
        _begin_betting=lambda state: (lend(state, 1), begin(state)),
        _end_betting=lambda state: (lend(state, -1), end(state)),
        checking_or_calling_amount=property(to_call),
    )


def raises_after_an_all_in():
    """A seat may raise if it has not acted, or faces a full raise. Under a limit, half a bet is one, and less
    is none of the four (TDA rule 47). PokerKit counts every all-in, and lets nobody raise a short one."""
    usual = State.verify_completion_betting_or_raising_to

    def verify(state, amount=None):
        all_in = any(bet > 0 and stack == 0 for bet, stack in zip(state.bets, state.stacks, strict=True))
        seat, limit = state.actor_index, state.betting_structure == pokerkit.BettingStructure.FIXED_LIMIT
        if not all_in or seat is None:
            return usual(state, amount)
        full = max(
            state.street.min_completion_betting_or_raising_amount, state.completion_betting_or_raising_amount
        )
        faces = (max(state.bets) - state.bets[seat]) * (2 if limit else 1)
        if seat in state.acted_player_indices and faces < full:
            raise ValueError("the betting is closed")
        return amount

    return mock.patch.multiple(State, verify_completion_betting_or_raising_to=verify)


RULES = {
    "the others call the whole of a short big blind": whole_big_blind,
    "who may raise after a short all-in": raises_after_an_all_in,
}


def verdict(hand):
    for rules in ([], *([rule] for rule in RULES), list(RULES)):
        with contextlib.ExitStack() as patches:
            for rule in rules:
                patches.enter_context(RULES[rule]())
            found = gaps(hand)
        if found and found[0] <= found[1]:
            return "; ".join(rules + ["odd chips go one each"] * (found[0] > 0)) or "the same stacks"
    raise AssertionError(f"no rule explains this hand:\n{hand.dumps()}")


if __name__ == "__main__":
    warnings.simplefilter("ignore")  # PokerKit warns of dealing cards that it did not choose.
    hands = exported_hands(
        pathlib.Path(sys.argv[1]).resolve(), int(sys.argv[2]) if len(sys.argv) > 2 else 10_000
    )
    print(f"export: PokerKit read {len(hands):,} hands")
    for rule, count in collections.Counter(map(verdict, hands)).most_common():
        print(f"  {count:7,}  {rule}")
