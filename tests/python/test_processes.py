"""Threads, forks and signals. Each script has a process of its own, since a fault would end that."""

import subprocess
import sys

import pytest

PRELUDE = """
import os, signal, sys, threading
import croupier
croupier.agent("mine")(lambda view, question, random: question.legal[0])
"""


def output_of(script, *arguments):
    ended = subprocess.run(
        [sys.executable, "-c", PRELUDE + script, *arguments], capture_output=True, text=True, timeout=120
    )
    assert (ended.returncode, ended.stderr) == (0, "")
    return ended.stdout


@pytest.mark.parametrize("opponent, threads", [("greedy", "1"), ("mine", "1"), ("mine", "2")])
def test_python_may_exit_while_a_daemon_thread_steps(opponent, threads):
    script = """
envs = croupier.gym.make_vec("uno", 256, [sys.argv[1]], threads=int(sys.argv[2]))
started = threading.Event()
def act():
    _, info = envs.reset()
    while True:
        started.set()
        *_, info = envs.step(info["action_mask"].argmax(axis=1))
threading.Thread(target=act, daemon=True).start()
print(started.wait())
"""
    assert output_of(script, opponent, threads) == "True\n"


def test_ctrl_c_stops_an_agent_that_is_stuck():
    script = """
@croupier.agent("stuck")
def stuck(view, question, random):
    os.kill(os.getpid(), signal.SIGINT)
    while True:
        pass
try:
    croupier.run({"game": "uno", "agents": ["stuck", "greedy"]}, threads=1)
except KeyboardInterrupt:
    print("interrupted")
"""
    assert output_of(script) == "interrupted\n"


def test_a_fork_neither_ends_our_bots_nor_holds_up_closing(root):
    script = """
import warnings
warnings.simplefilter("ignore", DeprecationWarning)
bot = {"type": "external", "params": {"command": [sys.executable, sys.argv[1]]}}
env = croupier.gym.make("uno", [bot])
def steps():
    _, info = env.reset(seed=0)
    for count in range(1000):
        _, _, over, _, info = env.step(info["action_mask"].argmax())
        if over:
            return count
before = steps()
if os.fork() == 0:
    sys.exit()
os.wait()
print(steps() == before)
reading, writing = os.pipe()
if os.fork() == 0:
    os.close(writing)
    os._exit(len(os.read(reading, 1)))
env.close()
"""
    assert output_of(script, root / "tournaments/examples/bot.py") == "True\n"
