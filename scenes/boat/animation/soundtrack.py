"""Which music goes with the boat's story. The room hears it, so it follows public facts alone."""

from collections.abc import Sequence

from game.boat.rules.view import BoatView
from game.boat.words.announcements import ending_of
from game.engine.events import Event
from scenes.boat.animation.playing import Playing
from scenes.boat.animation.search import is_search
from scenes.boat.board.scenery import is_daylight

_GLAD_ENDINGS = (
    *("church_missionary", "church_bible", "survivors"),
    *("couple_pregnant", "couple_fortune", "couple_loyal"),
)


def track_for(view: BoatView, playing: Playing | None) -> str | None:
    """None once the ending has been told, since its music plays on."""
    if view.winners:
        if playing is None:
            return None
        return "showdown" if is_search(playing) else ending_track(playing.beat.story)
    if view.day:
        landing = playing is not None and playing.part.scene == "day"  # still at the step before
        return "showdown" if view.step in ("showdown", "last_act") and not landing else "island"
    return "adrift" if view.step == "talk1" or is_daylight(view) else "night"


def ending_track(story: Sequence[Event]) -> str:
    return "homecoming" if ending_of(story) in _GLAD_ENDINGS else "lament"
