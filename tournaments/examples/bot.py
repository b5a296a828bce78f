"""A bot for any game, in plain Python. At UNO it saves its wilds; elsewhere it plays at random."""

import json
import random
import sys
from typing import Any


def choose(question: str, view: dict[str, Any], legal: list[str]) -> str:
    if question == "color":
        initials: list[str] = [card[0].lower() for card in view["hand"]]
        return max(legal, key=lambda color: initials.count(color[0]))
    tame = [action for action in legal if not action.startswith("wild")]
    return random.choice(tame or legal)


def main() -> None:
    for line in sys.stdin:
        message = json.loads(line)
        if message["type"] == "start":
            random.seed(message["seed"])  # So that a game can be replayed.
        elif message["type"] == "act":
            action = choose(message["question"], message["view"], message["legal"])
            sys.stdout.write(json.dumps({"action": action}) + "\n")
            sys.stdout.flush()


if __name__ == "__main__":
    main()
