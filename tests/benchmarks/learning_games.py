"""For `./dev bench learning`: the tutorials' Hearts without its `encode`, and Leduc with a simple victim."""

import re
from pathlib import Path

import croupier

for name in ("hearts.py", "leduc.py"):
    source = (Path(__file__).parents[2] / "tutorials/python_games" / name).read_text()
    exec(re.sub(r"    def encode\(.*?\n\n", "", source, flags=re.DOTALL))


@croupier.agent("last", game="leduc")
def last(view, question, random):
    return question.legal[-1]
