import os
import subprocess
import sys
from concurrent.futures.process import BrokenProcessPool

import pytest

from lobby.work import processes
from tests.server import ROOT

KILLED_SERVER = """
import os, signal
from lobby.work import processes
print(processes.BACKGROUND.run(os.nice, 0), flush=True)
os.kill(os.getpid(), signal.SIGKILL)
"""


def test_the_work_has_a_low_priority_and_its_process_ends_with_a_killed_server():
    # The pipe is shared with the other process, so this returns only when that has ended too.
    command = [sys.executable, "-c", KILLED_SERVER]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=60)
    assert int(done.stdout) == min(os.nice(0) + processes.BACKGROUND.niceness, 19)


def test_a_process_that_dies_fails_its_job_and_is_replaced():
    with pytest.raises(BrokenProcessPool):
        processes.BACKGROUND.run(os._exit, 1)
    assert processes.BACKGROUND.run(os.getpid) != os.getpid()


def test_a_call_that_never_ends_is_stopped_and_its_process_serves_the_next(monkeypatch):
    pool = processes.BACKGROUND
    process = pool.run(os.getpid)
    monkeypatch.setattr(pool, "cpu_seconds", 0.1)
    with pytest.raises(processes.OutOfTime):
        pool.run(exec, "while True: pass")
    assert pool.run(os.getpid) == process


def test_other_work_gives_way_to_the_experts_and_has_a_process_of_its_own():
    experts, other = processes.FOREGROUND, processes.BACKGROUND
    assert experts.niceness < other.niceness
    assert experts.run(os.getpid) != other.run(os.getpid)
