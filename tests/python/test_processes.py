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


def test_ctrl_c_stops_a_run_whose_thread_is_still_being_started():
    script = """
playing = threading.Event()
@croupier.agent("stuck")
def stuck(view, question, random):
    playing.set()
    while True:
        pass
start = threading.Thread.start
def start_until_ctrl_c(thread):
    start(thread)
    playing.wait()
    raise KeyboardInterrupt
threading.Thread.start = start_until_ctrl_c
try:
    croupier.run({"game": "uno", "agents": ["stuck", "greedy"]}, threads=1)
except KeyboardInterrupt:
    print("interrupted", threading.active_count())
"""
    assert output_of(script) == "interrupted 1\n"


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


def test_agents_play_in_other_processes_which_end_with_the_run():
    script = """
import multiprocessing, pathlib
@croupier.agent("signer")
def signer(view, question, random):
    pathlib.Path(f"{os.getpid()}.pid").touch()
    return question.legal[0]
croupier.run({"game": "uno", "agents": ["signer", "greedy"]}, games=400, threads=2)
print(len(list(pathlib.Path().glob("*.pid"))), multiprocessing.active_children())
"""
    assert output_of(script) == "3 []\n"  # The parent asks the agent too, for the signature.


@pytest.mark.parametrize("fail", ["1 / 0", "os._exit(1)"])
def test_a_run_goes_on_with_a_warning_if_its_forks_fail(fail):
    script = """
import warnings
parent, tournament = os.getpid(), {"game": "uno", "agents": ["homebody", "greedy"], "games": 100}
croupier.agent("homebody")(lambda v, q, r: q.legal[0] if os.getpid() == parent else eval(sys.argv[1]))
with warnings.catch_warnings(record=True) as caught:
    same = croupier.run(tournament, threads=2).data == croupier.run(tournament, threads=1).data
print(same, [str(each.message).partition(",")[0] for each in caught if each.category is UserWarning])
"""
    assert output_of(script, fail) == "True ['the games go on in one process']\n"


def test_a_daemon_process_plays_by_itself():
    script = """
import multiprocessing
def games(_):
    return croupier.run({"game": "uno", "agents": ["mine", "greedy"]}, games=10, threads=2).data["complete"]
with multiprocessing.get_context("fork").Pool(1) as pool:
    print(pool.map(games, [0]))
"""
    assert output_of(script) == "[True]\n"


@pytest.mark.parametrize("sent", ["SIGINT", "SIGKILL"])
def test_a_stuck_fork_ends_when_its_parent_is_stopped(sent):
    """The forks hold the script's output open, so that ends only once they have."""
    script = """
parent = os.getpid()
@croupier.agent("stuck")
def stuck(view, question, random):
    if os.getpid() != parent and not os.path.exists("sent"):
        try:
            os.mkdir("sent")
            os.kill(parent, getattr(signal, sys.argv[1]))
        except FileExistsError:
            pass
    while os.getpid() != parent:
        pass
    return question.legal[0]
try:
    croupier.run({"game": "uno", "agents": ["stuck", "greedy"]}, threads=2)
except KeyboardInterrupt:
    print("interrupted")
"""
    ended = subprocess.run(
        [sys.executable, "-c", PRELUDE + script, sent], capture_output=True, text=True, timeout=120
    )
    assert (ended.returncode, ended.stdout) == ((0, "interrupted\n") if sent == "SIGINT" else (-9, ""))
