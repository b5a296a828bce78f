"""A Spades bot that picks at random among the moves that OpenSpiel allows too."""

import json
import random
import sys

for message in map(json.loads, sys.stdin):
    if message["type"] == "start":
        random.seed(message["seed"])
    elif message["type"] == "act":
        view, moves = message["view"], message["legal"]
        if message["question"] == "bid":
            partner = view["bids"][(view["seat"] + 1) % 4] or 0
            moves = [bid for bid in moves if int(bid) + partner <= 13]
        elif not view["trick"]:
            moves = [card for card in moves if card[1] != "S"] or moves
        print(json.dumps({"action": random.choice(moves)}), flush=True)
