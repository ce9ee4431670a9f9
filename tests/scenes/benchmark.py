"""Memory over ten games and the cost of a still window, on Linux:

python -m tests.scenes.benchmark [WIDTH HEIGHT]
"""

import sys
import threading
import time
from contextlib import closing
from pathlib import Path

import pygame

from game.bots.worker import ProcessThinker
from game.files.settings import Settings
from scenes.checks.autoplayer import play_on, reach_decision
from scenes.checks.sandbox import window
from scenes.checks.tables import SHOWCASES, sit_down_at
from scenes.stage.app import loop
from scenes.stage.app.input_driver import InputDriver

STILL_S = 10
DEALS = {"seas": {"game": "seas", "players": 4, "preset": "quick"}, "boat": {"game": "boat"}}


def megabytes(pid="self", field="VmRSS"):
    lines = Path(f"/proc/{pid}/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith(field)) * 1024 / 1e6


def share_of_a_core(app):
    threading.Timer(STILL_S, app.quit).start()
    wall, cpu = time.perf_counter(), time.process_time()
    loop.run(app)
    app.running = True
    return (time.process_time() - cpu) / (time.perf_counter() - wall)


def ten_games(app):
    driver = InputDriver(app, draw=True)
    for number in range(10):
        game = ("seas", "boat")[number % 2]
        sit_down_at(app, DEALS[game] | {"seed": number}, deal=True)
        driver.send()
        while play_on(driver):
            pass
        print(f"game {number + 1} ({game}): {megabytes():.0f} MB", flush=True)
    worker = megabytes(app.thinker.process.pid, "VmHWM")
    print(f"peak: window {megabytes(field='VmHWM'):.0f} MB, worker {worker:.0f} MB")


def still_tables(app):
    driver = InputDriver(app, draw=True)
    for game, showcase in ("seas", "crowded"), ("boat", "talk"):
        sit_down_at(app, SHOWCASES[game][showcase])
        driver.send()
        reach_decision(driver)
        driver.rest()
        driver.until(lambda: not app.background.painting)
        print(f"still, {game}: {share_of_a_core(app):.1%} of a core")
    sit_down_at(app, DEALS["seas"], deal=True)
    driver.send()
    app.paint()
    driver.send(pygame.Event(pygame.WINDOWMINIMIZED))
    print(f"minimised during the deal: {share_of_a_core(app):.1%} of a core")


if __name__ == "__main__":
    settings = Settings(speed="fast", muted=True, rule_notes=False)
    size = tuple(map(int, sys.argv[1:])) or (1920, 1080)
    with window(settings, size, "en") as app, closing(ProcessThinker()) as app.thinker:
        app.background.enable()
        ten_games(app)
        still_tables(app)
