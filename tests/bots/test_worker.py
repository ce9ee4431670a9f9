import math
import subprocess
import sys
import time
from pathlib import Path

import pytest

from game.bots.worker import FAILED, Answer, ProcessThinker

PATIENT_S = 60


@pytest.fixture
def thinker():
    thinker = ProcessThinker(PATIENT_S)
    yield thinker
    thinker.close()


def answer_to(thinker, function, argument):
    thinker.ask(function, argument)
    while (answer := thinker.poll()) is None:
        time.sleep(0.005)
    return answer


def test_it_answers_the_latest_question_and_survives_a_bot_that_raises(thinker):
    assert answer_to(thinker, math.sqrt, -1) == FAILED
    thinker.ask(math.sqrt, 4)
    thinker.poll()
    assert answer_to(thinker, math.sqrt, 9) == Answer(3)


def test_a_dead_worker_fails_once_and_is_replaced(thinker):
    answer_to(thinker, math.sqrt, 4)
    thinker.process.kill()
    thinker.process.join()
    assert answer_to(thinker, math.sqrt, 4) == FAILED
    assert answer_to(thinker, math.sqrt, 4) == Answer(2)


def test_a_worker_past_its_deadline_is_stopped(thinker):
    answer_to(thinker, math.sqrt, 4)
    process, thinker.deadline_s = thinker.process, 0.05
    assert answer_to(thinker, time.sleep, PATIENT_S) == FAILED
    assert not process.is_alive()


def test_a_busy_worker_does_not_outlive_a_killed_app():
    script = """
import time
from game.bots.worker import ProcessThinker
thinker = ProcessThinker(600)
thinker.ask(abs, 1)
while not thinker.poll():
    time.sleep(0.01)
thinker.ask(time.sleep, 600)
thinker.poll()
print("busy", flush=True)
time.sleep(600)
"""
    root = Path(__file__).parents[2]
    app = subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE, cwd=root)
    assert app.stdout.readline().strip() == b"busy"
    app.kill()
    # The worker shares the app's output, so the pipe closes only once both are gone.
    assert app.communicate(timeout=PATIENT_S)[0] == b""
