"""These tests run against the installed wheel. `./dev test-python` sets the two variables."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

import croupier

ROOT = Path(__file__).resolve().parents[2]

# A shell starts a background job with Ctrl-C ignored, but these tests and their processes need it.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(autouse=True)
def own_folder_and_agents(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path / ".state"))
    monkeypatch.setattr(croupier._catalog, "_registered", {})


@pytest.fixture
def root():
    return ROOT


@pytest.fixture
def kuhn():
    return os.environ["KUHN_PLUGIN"]


def runner_of(program):
    return lambda *arguments: subprocess.run([program, *arguments], capture_output=True, text=True)


@pytest.fixture
def native():
    return runner_of(os.environ["CROUPIER"])


@pytest.fixture
def command():
    return runner_of(Path(sys.executable).with_name("croupier"))


@pytest.fixture(params=list(croupier.games()))
def game(request):
    return request.param
