"""`saltdeck --self-test`: both games from the title screen to the result, worker included."""

import time
from argparse import Namespace
from collections.abc import Callable
from contextlib import closing

from game.bots.worker import Answer, ProcessThinker
from game.engine.errors import SaltdeckError
from game.files.library import list_saves
from game.files.packs import find_packs
from game.files.settings import Settings
from scenes import routes
from scenes.checks.autoplayer import play_on, play_to_the_result
from scenes.checks.rig import window
from scenes.checks.seats import DEALS, sit_down_at
from scenes.stage.pilot import Pilot, PilotError

PATIENT_S = 60
"""A slow machine is no fault, so the bots' usual deadline does not apply."""


class _WatchedThinker(ProcessThinker):
    """The table hides a failed worker behind a fallback move. Here it must show."""

    answers = 0

    def poll(self) -> Answer | None:
        answer = super().poll()
        if answer is None:
            time.sleep(0.001)  # The pilot would spin, and take the core that the worker needs.
        elif answer.failed:
            raise PilotError("the bots' worker failed")
        else:
            self.answers += 1
        return answer


def self_test(options: Namespace) -> int:
    settings = Settings(speed="instant", muted=True)
    with (
        window(settings, options.size or (1280, 720), options.lang) as app,
        closing(_WatchedThinker(PATIENT_S)) as thinker,
    ):
        app.thinker = thinker
        for game in DEALS:
            for name, check in _CHECKS.items():
                try:
                    check(Pilot(app), game)
                except PilotError as error:
                    raise SaltdeckError(f"self-test failed: {game}, {name}: {error}") from error
                print(f"{game}: {name}: ok")
        if not thinker.answers:
            raise SaltdeckError("self-test failed: the bots' worker was never asked")
    return 0


def _solo_from_the_title(pilot: Pilot, game: str) -> None:
    routes.to_title(pilot.app)
    for control in "title.new", f"game.{game}", "setup.start":
        pilot.app.paint()
        pilot.press(control)
    _finish(pilot)


def _shared_and_resumed(pilot: Pilot, game: str) -> None:
    options = {"hands": "hidden", "round_limit": 4} if game == "seas" else {}
    sit_down_at(pilot.app, DEALS[game] | {"options": options}, people=2, deal=True)
    for _ in range(3):
        play_on(pilot)
        pilot.app.paint()
    routes.to_title(pilot.app)
    pilot.press("title.continue")
    _finish(pilot)


def _example_packs(pilot: Pilot, game: str) -> None:
    packs = find_packs(game)
    if not packs or any(pack.problems for pack in packs):
        raise PilotError(f"missing or broken: {[pack.problems for pack in packs]}")


def _finish(pilot: Pilot) -> None:
    play_on(pilot)
    pilot.app.paint()
    play_to_the_result(pilot)
    pilot.app.paint()
    if not all(listing.winners for listing in list_saves()):
        raise PilotError("the finished game was not saved")


_CHECKS: dict[str, Callable[[Pilot, str], None]] = {
    "one person with bots": _solo_from_the_title,
    "two people, left and resumed": _shared_and_resumed,
    "example card packs": _example_packs,
}
