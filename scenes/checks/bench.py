"""`saltdeck --bench`: how long each scene's frames take while it animates."""

import json
import statistics
import time
from argparse import Namespace
from collections.abc import Callable, Iterable
from contextlib import closing

import pygame

from game.bots.worker import ProcessThinker
from game.engine.moves import parse_move
from game.files.settings import Settings
from scenes.checks.autoplayer import make_move, play_on, reach_decision
from scenes.checks.sandbox import window
from scenes.checks.tables import SHOWCASES, sit_down_at
from scenes.launch import SCREENSHOT_SIZE
from scenes.stage.app.app import App
from scenes.stage.app.input_driver import InputDriver
from scenes.stage.draw import shapes
from scenes.stage.draw.brush import art_path

FRAME_S = 1 / 60
BASELINE_CARDS = 40
CARD_AT_1080P = (200, 280)


class _TimedApp(App):
    """Cuts the pilot's time into real frames, and times each one that is drawn."""

    times: list[float]

    def step(self, dt: float, events: Iterable[pygame.Event] = (), *, draw: bool = True) -> bool:
        drew = False
        for _ in range(max(1, round(dt / FRAME_S))):
            started = time.perf_counter()
            if super().step(min(dt, FRAME_S), events, draw=draw):
                self.times.append(time.perf_counter() - started)
                drew = True
            events = ()
        return drew


def bench(options: Namespace) -> int:
    size = options.size or SCREENSHOT_SIZE
    settings = Settings(muted=True, rule_notes=False)
    with (
        window(settings, size, options.lang, _TimedApp) as app,
        closing(ProcessThinker()) as worker,
    ):
        assert isinstance(app, _TimedApp)
        app.thinker = worker
        baselines, scenes = [], {}
        for name, (arrive, animate) in _SCENES.items():
            baselines += _baseline(app)
            app.times = []
            app.navigator.to_title()
            arrive(InputDriver(app))
            started = time.perf_counter()
            app.paint()
            first = time.perf_counter() - started
            animate(InputDriver(app, draw=True))
            scenes[name] = _summary(app.times) | {"first_ms": _ms(first)}
    report = {"size": size, "baseline_ms": _ms(statistics.median(baselines)), "scenes": scenes}
    print(json.dumps(report))
    return 0


def _ms(seconds: float) -> float:
    return round(1000 * seconds, 2)


def _summary(times: list[float]) -> dict[str, float]:
    cuts = statistics.quantiles(times, n=100, method="inclusive")
    return {
        "p50_ms": _ms(cuts[49]),
        "p99_ms": _ms(cuts[98]),
        "max_ms": _ms(max(times)),
        "frames": len(times),
    }


def _baseline(app: App) -> list[float]:
    screen = app.window.get_surface()
    background = screen.copy()
    width, height = (round(side * screen.height / 1080) for side in CARD_AT_1080P)
    back = shapes.from_file(art_path("seas/back"), (width, height))
    places = [
        (i % 8 * (screen.width - width) // 7, i // 8 * (screen.height - height) // 4)
        for i in range(BASELINE_CARDS)
    ]
    cards = [(back.copy(), place) for place in places]
    times = []
    for _ in range(20):
        started = time.perf_counter()
        screen.blit(background)
        screen.blits(cards)
        times.append(time.perf_counter() - started)
    return times


def _browse(driver: InputDriver, prefix: str = "", rounds: int = 3) -> None:
    """Run the pointer over the controls."""
    for control in driver.enabled(prefix) * rounds:
        if not driver.controls[control].mouse_only:
            driver.point(control)
            driver.wait(0.2)


def _menus(driver: InputDriver) -> None:
    for _ in range(3):
        for control in "title.new", "game.seas", "back", "back", "title.settings", "back":
            _browse(driver, rounds=1)
            driver.press(control)
            driver.rest()


def _crowded_table(driver: InputDriver) -> None:
    driver.settle()
    _browse(driver, "hand.", rounds=1)
    _moves(4)(driver)


def _curtain(driver: InputDriver) -> None:
    for _ in range(8):
        driver.press("curtain.open", hold=0.4)  # Let go too soon, so that it stays.
        driver.wait(0.3)


def _moves(count: int) -> Callable[[InputDriver], object]:
    def play(driver: InputDriver) -> None:
        for _ in range(count):
            play_on(driver)
        reach_decision(driver)

    return play


def _showdown(driver: InputDriver) -> None:
    reach_decision(driver)
    make_move(driver, parse_move("shoot 2"))
    reach_decision(driver)


def _rest(driver: InputDriver) -> None:
    driver.rest()
    _browse(driver)


def _at(game: str, showcase: str, people: int = 1) -> Callable[[InputDriver], object]:
    def arrive(driver: InputDriver) -> None:
        sit_down_at(driver.app, SHOWCASES[game][showcase], people)

    return arrive


_SCENES: dict[str, tuple[Callable[[InputDriver], object], Callable[[InputDriver], object]]] = {
    "menus": (lambda driver: None, _menus),
    "seas": (_at("seas", "crowded"), _crowded_table),
    "seas_result": (_at("seas", "finished"), _rest),
    "curtain": (_at("boat", "night", 5), _curtain),
    "boat_talk": (_at("boat", "night"), _moves(2)),
    "boat_dawn": (_at("boat", "dawn"), _moves(0)),
    "boat_island": (_at("boat", "showdown"), _showdown),
    "boat_result": (_at("boat", "finished"), _rest),
}
