"""`saltdeck --self-test`: every game from the title screen to the result, worker included."""

import time
from argparse import Namespace
from collections.abc import Callable
from contextlib import closing

from game.bots.worker import Answer, ProcessThinker
from game.engine.errors import SaltdeckError
from game.files.packs.loading import find_packs
from game.files.packs.slow_checks import fully_checked
from game.files.saves.library import list_saves
from game.files.settings import Settings
from game.words.catalogue import FALLBACK_LANGUAGE, languages
from scenes.checks.autoplayer import play_on, play_to_the_result
from scenes.checks.phones import check_the_page
from scenes.checks.sandbox import window
from scenes.checks.tables import sit_down_at
from scenes.games import GAME_UIS
from scenes.stage.app.input_driver import DriverError, InputDriver
from scenes.stage.voice.synthesizer import SystemSynthesizer


class _WatchedThinker(ProcessThinker):
    """The table hides a failed worker behind a fallback move. Here it must show."""

    answers = 0

    def poll(self) -> Answer | None:
        answer = super().poll()
        if answer is None:
            time.sleep(0.001)  # The driver would spin, and take the core that the worker needs.
        elif answer.failed:
            raise DriverError("the bots' worker failed")
        else:
            self.answers += 1
        return answer


def self_test(options: Namespace) -> int:
    settings = Settings(speed="instant", muted=True)
    with (
        window(settings, options.size or (1280, 720), options.lang) as app,
        closing(_WatchedThinker()) as thinker,
    ):
        app.thinker = thinker
        for game in GAME_UIS:
            for name, check in _CHECKS.items():
                try:
                    check(InputDriver(app), game)
                except DriverError as error:
                    raise SaltdeckError(f"self-test failed: {game}, {name}: {error}") from error
                print(f"{game}: {name}: ok")
        if not thinker.answers:
            raise SaltdeckError("self-test failed: the bots' worker was never asked")
    print(f"voices: {', '.join(_voices()) or 'none'}: ok")
    return 0


def _voices() -> list[str]:
    """A system may have none, but the library that looks for them must load."""
    import prism  # noqa: F401

    with closing(SystemSynthesizer()) as synthesizer:
        while synthesizer.speaks(FALLBACK_LANGUAGE, by_screen_reader=False) is None:
            time.sleep(0.05)
        return [code for code in languages() if synthesizer.speaks(code, by_screen_reader=False)]


def _solo_from_the_title(driver: InputDriver, game: str) -> None:
    driver.app.navigator.to_title()
    for control in "title.new", f"game.{game}", "setup.start":
        driver.app.paint()
        driver.press(control)
    _finish(driver)


def _shared_and_resumed(driver: InputDriver, game: str) -> None:
    sit_down_at(driver.app, GAME_UIS[game].short_game, people=2, deal=True)
    for _ in range(3):
        play_on(driver)
        driver.app.paint()
    driver.app.navigator.to_title()
    driver.press("title.continue")
    _finish(driver)


def _example_packs(driver: InputDriver, game: str) -> None:
    packs = list(map(fully_checked, find_packs()))  # which draws their pictures
    if not packs or any(pack.problems for pack in packs):
        raise DriverError(f"missing or broken: {[pack.problems for pack in packs]}")


def _finish(driver: InputDriver) -> None:
    play_on(driver)
    driver.app.paint()
    play_to_the_result(driver)
    driver.app.paint()
    if not all(listing.winners for listing in list_saves()):
        raise DriverError("the finished game was not saved")


_CHECKS: dict[str, Callable[[InputDriver, str], None]] = {
    "one person with bots": _solo_from_the_title,
    "two people, left and resumed": _shared_and_resumed,
    "a phone is served": check_the_page,
    "example card packs": _example_packs,
}
