"""Threads, workers and signals. Each script has a process of its own, since a fault would end that."""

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


@pytest.mark.parametrize("stuck", ["while True: pass", "__import__('time').sleep(1000)"])
def test_ctrl_c_stops_an_agent_that_is_stuck(stuck):
    script = f"""
@croupier.agent("stuck")
def stuck(view, question, random):
    threading.Timer(0.1, os.kill, (os.getpid(), signal.SIGINT)).start()
    {stuck}
try:
    croupier.run({{"game": "uno", "agents": ["stuck", "greedy"]}})
except KeyboardInterrupt:
    print("interrupted")
"""
    assert output_of(script) == "interrupted\n"


def test_ctrl_c_stops_a_run_while_no_python_code_runs():
    script = """
threading.Timer(0.5, os.kill, (os.getpid(), signal.SIGINT)).start()
try:
    croupier.run({"game": "uno", "agents": [{"type": "ismcts", "params": {"iterations": 10**6}}, "greedy"]})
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


def test_a_script_may_use_a_library_whose_threads_hold_locks():
    """A fork would copy the lock while the library's thread holds it, as it does in Polars and JAX."""
    script = """
import concurrent.futures
library = concurrent.futures.ThreadPoolExecutor(1)
library.submit(int).result()
croupier.agent("user")(lambda view, question, random: library.submit(min, question.legal).result())
print(croupier.run({"game": "uno", "agents": ["user", "greedy"]}, games=40).data["complete"])
"""
    assert output_of(script) == "True\n"


def test_with_threads_a_scripts_agent_plays_in_workers_which_end_with_the_run():
    script = """
import multiprocessing, pathlib
@croupier.agent("signer")
def signer(view, question, random):
    pathlib.Path(f"{os.getpid()}.pid").touch()
    return question.legal[0]
croupier.run({"game": "uno", "agents": ["signer", "greedy"]}, games=400, threads=2)
others = {int(file.stem) for file in pathlib.Path().glob("*.pid")} - {os.getpid()}
print(len(others) in (1, 2), any(os.path.exists(f"/proc/{pid}") for pid in others))
"""
    assert output_of(script) == "True False\n"


@pytest.mark.parametrize(
    "body, cause",
    [
        ("os.getpid() == parent or 1 / 0", "ZeroDivisionError"),
        ("os.getpid() == parent or os._exit(1)", "TerminatedWorkerError"),
        ("lock.locked()", "cannot pickle '_thread.lock'"),
    ],
)
def test_a_run_goes_on_at_home_and_says_why_if_workers_cannot_play(body, cause):
    script = f"""
import warnings
parent, lock = os.getpid(), threading.Lock()
@croupier.agent("homebody")
def homebody(view, question, random):
    {body}
    return question.legal[0]
tournament = {{"game": "uno", "agents": ["homebody", "greedy"], "games": 100}}
with warnings.catch_warnings(record=True) as caught:
    same = croupier.run(tournament, threads=2).data == croupier.run(tournament).data
print(same, *[each.message for each in caught if each.category is UserWarning], sep="\\n")
"""
    same, warning = output_of(script).splitlines()
    assert same == "True" and warning.startswith("the games go on in one process") and cause in warning


def test_a_daemon_process_plays_by_itself():
    script = """
import multiprocessing
def games(_):
    return croupier.run({"game": "uno", "agents": ["mine", "greedy"]}, games=10).data["complete"]
with multiprocessing.get_context("fork").Pool(1) as pool:
    print(pool.map(games, [0]))
"""
    assert output_of(script) == "[True]\n"


@pytest.mark.parametrize("sent", ["SIGINT", "SIGKILL"])
def test_a_stuck_worker_ends_when_its_parent_is_stopped(sent):
    """The workers hold the script's output open, so that ends only once they have."""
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
