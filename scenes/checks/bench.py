"""`saltdeck --bench`: how long each scene's frames take while it animates, and `couch`."""

import json
import statistics
from argparse import Namespace
from collections.abc import Callable, Mapping
from contextlib import closing

from game.bots.worker import ProcessThinker
from game.engine.moves import parse_move
from game.files.settings import Settings
from game.words.catalogue import languages
from scenes.checks import logbook
from scenes.checks.autoplayer import make_move, play_on, reach_decision
from scenes.checks.couch import count_couch
from scenes.checks.frame_timer import TimedApp, in_ms
from scenes.checks.sandbox import window
from scenes.checks.screens import SCREENS
from scenes.checks.tables import SHOWCASES, sit_down_at
from scenes.launch import SCREENSHOT_SIZE
from scenes.stage.app.input_driver import InputDriver
from scenes.stage.draw import text

Play = Callable[[InputDriver], object]


def bench(options: Namespace) -> int:
    size = options.size or SCREENSHOT_SIZE
    times = measure(SCENES, size, options.lang)
    with window(Settings(muted=True), size, options.lang) as app:
        print(json.dumps(times | {"couch": count_couch(app)}))
    return 0


def measure(
    scenes: Mapping[str, tuple[Play, Play]], size: tuple[int, int], language: str | None
) -> dict[str, object]:
    """Each scene is a way to arrive there, and something to do."""
    with (
        window(Settings(muted=True), size, language, TimedApp) as app,
        closing(ProcessThinker()) as worker,
    ):
        assert isinstance(app, TimedApp)
        app.thinker = worker
        app.background.enable()
        driver, baselines, times = InputDriver(app, draw=True), [], {}
        for name, (arrive, play) in scenes.items():
            app.start_timing()
            app.navigator.to_title()
            driver.rest()
            _empty_caches(app)
            baselines += app.baseline()
            app.start_timing()
            arrive(driver)
            driver.send()
            play(driver)
            _disturb(driver)
            times[name] = app.summary()
    return {"size": size, "baseline_ms": in_ms(statistics.median(baselines)), "scenes": times}


def _empty_caches(app: TimedApp) -> None:
    app.background.cancel()
    app.cache.clear()
    text.fit.cache_clear()
    app.settings.seen = []  # so that every rule note shows


def _disturb(driver: InputDriver) -> None:
    """Another size and another language, and back."""
    app = driver.app
    size, language = app.window.size, app.words.language
    other = next(code for code in [*languages(), language] if code != language)
    for window_size in (size[0] * 5 // 6, size[1] * 5 // 6), size:
        app.window.size = window_size
        driver.wait(0.2)
    for code in other, language:
        app.change_settings(language=code)
        driver.wait(0.2)


def _every_screen(driver: InputDriver) -> None:
    for screen in SCREENS:
        screen.go_to(driver)
        driver.wait(0.5)


def browse(driver: InputDriver, prefix: str = "", rounds: int = 3) -> None:
    """Run the pointer over the controls."""
    for control in driver.enabled(prefix) * rounds:
        if not driver.controls[control].mouse_only:
            driver.point(control)
            driver.wait(0.2)


def _menus(driver: InputDriver) -> None:
    for _ in range(3):
        for control in "title.new", "game.seas", "back", "back", "title.settings", "back":
            browse(driver, rounds=1)
            driver.press(control)
            driver.rest()


def _crowded_table(driver: InputDriver) -> None:
    driver.settle()
    browse(driver, "hand.", rounds=1)
    _moves(4)(driver)


def _haggle(driver: InputDriver) -> None:
    driver.settle()
    browse(driver, "bargain.", rounds=1)
    for control in "bargain.M9", "amount.less", "amount.less", "propose", "accept":
        driver.press(control)
        driver.settle()


def _curtain(driver: InputDriver) -> None:
    for _ in range(8):
        driver.press("curtain.open", hold=0.4)  # Let go too soon, so that it stays.
        driver.wait(0.3)


def _moves(count: int) -> Play:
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
    browse(driver)


def _review(driver: InputDriver) -> None:
    driver.rest()
    driver.press("result.review")
    _rest(driver)


def _title(driver: InputDriver) -> None:
    driver.app.navigator.to_title()


def _logbook(driver: InputDriver) -> None:
    driver.app.navigator.logbook()


def _turn_pages(driver: InputDriver) -> None:
    driver.settle()
    for page in driver.enabled("logbook.page."):
        driver.press(page)
        for stop in driver.enabled("stop."):
            driver.press(stop)


def _deduce(driver: InputDriver) -> None:
    driver.settle()
    browse(driver, rounds=1)
    for control in "line.1", "square.married.2", "square.married.4", "puzzle.answer":
        driver.press(control)
    driver.rest()


def _at(game: str, showcase: str, people: int = 1) -> Play:
    def arrive(driver: InputDriver) -> None:
        sit_down_at(driver.app, SHOWCASES[game][showcase], people)

    return arrive


SCENES: dict[str, tuple[Play, Play]] = {
    "menus": (_title, _menus),
    "seas": (_at("seas", "crowded"), _crowded_table),
    "seas_haggle": (_at("seas", "standing"), _haggle),
    "seas_result": (_at("seas", "finished"), _rest),
    "curtain": (_at("boat", "night", 5), _curtain),
    "boat_talk": (_at("boat", "night"), _moves(2)),
    "boat_dawn": (_at("boat", "dawn"), _moves(0)),
    "boat_island": (_at("boat", "showdown"), _showdown),
    "boat_result": (_at("boat", "finished"), _rest),
    "logbook": (_logbook, _turn_pages),
    "deduction": (logbook.ask("one_vote_too_many"), _deduce),
    "review": (_at("seas", "finished"), _review),
    "every_screen": (_title, _every_screen),
}
