import itertools
import math
import multiprocessing.process
import os
import subprocess
import sys
import threading
import time
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import grimp
import psutil
import pytest

from game.bots import progress
from game.bots.progress import Patience, Progress
from game.bots.worker import FAILED, Answer, ProcessThinker
from game.files.log_file import log_path, logging_to_file

PATIENT_S = 60


@pytest.fixture
def thinker():
    with logging_to_file(), closing(ProcessThinker()) as thinker:
        yield thinker


def answer_to(thinker, function, argument):
    thinker.ask(function, argument)
    while (answer := thinker.poll()) is None:
        time.sleep(0.005)
    return answer


def test_it_answers_the_latest_question_and_survives_a_bot_that_raises(thinker):
    assert answer_to(thinker, math.sqrt, -1) == FAILED
    assert "ValueError" in log_path().read_text()
    thinker.ask(math.sqrt, 4)
    thinker.poll()
    assert answer_to(thinker, math.sqrt, 9) == Answer(3)


def test_an_answer_stays_until_the_next_question(thinker):
    assert answer_to(thinker, math.sqrt, 4) == thinker.poll() == Answer(2)
    assert not log_path().parent.exists()


def test_a_worker_that_died_between_questions_costs_no_answer(thinker):
    answer_to(thinker, math.sqrt, 4)
    thinker.process.kill()
    thinker.process.join()
    assert answer_to(thinker, math.sqrt, 4) == Answer(2)


def test_a_worker_that_dies_over_a_question_is_logged_and_replaced(thinker):
    assert answer_to(thinker, os._exit, 7) == FAILED
    assert "ended with code 7" in log_path().read_text()
    assert answer_to(thinker, math.sqrt, 4) == Answer(2)


@pytest.mark.parametrize(
    ("question", "patience", "cause"),
    [
        ((time.sleep, 600), Patience(idle_looks=3, between_looks_s=0.02), "stopped using"),
        ((exec, "while True: pass"), Patience(work_s=0.2), "processor time"),
    ],
    ids=["blocked", "endless"],
)
def test_a_stuck_worker_is_stopped_and_logged(question, patience, cause):
    with logging_to_file(), closing(ProcessThinker(patience)) as thinker:
        assert answer_to(thinker, *question) == FAILED
        assert not thinker.process.is_alive()
    assert cause in log_path().read_text()


def test_a_starved_worker_is_waited_for_however_long_it_takes(monkeypatch):
    """A minute passes between looks, and it gets a hundredth of a second at every tenth."""
    looks, clock = itertools.count(), itertools.count(step=60)
    monkeypatch.setattr(progress, "time", SimpleNamespace(monotonic=lambda: next(clock)))
    monkeypatch.setattr(
        psutil.Process,
        "cpu_times",
        lambda _: SimpleNamespace(user=next(looks) // 10 / 100, system=0),
    )
    watched = Progress(os.getpid(), Patience())
    assert {watched.why_stuck() for _ in range(1000)} == {None}


def test_the_worker_has_the_apps_own_priority(thinker):
    answer_to(thinker, math.sqrt, 4)
    assert psutil.Process(thinker.process.pid).nice() == psutil.Process().nice()


def test_asking_polling_and_closing_do_not_wait_for_the_worker_to_start(thinker, monkeypatch):
    starting, may_start, started = threading.Event(), threading.Event(), []
    start = multiprocessing.process.BaseProcess.start

    def start_slowly(process):
        starting.set()
        may_start.wait(PATIENT_S)
        start(process)
        started.append(process)

    monkeypatch.setattr(multiprocessing.process.BaseProcess, "start", start_slowly)
    thinker.ask(time.sleep, 600)
    assert starting.wait(PATIENT_S)
    assert thinker.poll() is None
    thinker.close()
    assert not started
    may_start.set()
    for thread in threading.enumerate():
        if thread.name.startswith("bots"):
            thread.join(PATIENT_S)
    assert not started[0].is_alive()
    assert not log_path().exists()


def test_no_bot_can_read_a_clock():
    graph = grimp.build_graph("game", include_external_packages=True, cache_dir=None)
    bots = [name for name in graph.modules if ".bots." in name and not name.startswith("game.bots")]
    reached = set(bots).union(*map(graph.find_upstream_modules, bots))
    assert "game.engine.chance" in reached
    assert not reached & {"time", "datetime", "signal", "threading"}


def test_a_busy_worker_does_not_outlive_a_killed_app():
    script = """
import time
from game.bots.worker import ProcessThinker
thinker = ProcessThinker()
thinker.ask(abs, 1)
while not thinker.poll():
    time.sleep(0.01)
thinker.ask(exec, "print('busy', flush=True); import time; time.sleep(600)")
time.sleep(600)
"""
    root = Path(__file__).parents[2]
    app = subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE, cwd=root)
    assert app.stdout.readline().strip() == b"busy"
    app.kill()
    # The worker shares the app's output, so the pipe closes only once both are gone.
    assert app.communicate(timeout=PATIENT_S)[0] == b""
