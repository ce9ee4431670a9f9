"""How long each announcement is played out at normal speed, and the sounds that fall in it."""

from game.boat.rules import events as ev
from game.boat.words.announcements import Announcement
from game.engine.events import Event, PublicEvent

STRIKE = 0.34  # the share of a verdict, an attack or a search that passes before the outcome shows
_BRIEF, _PLAIN, _STAGED = 1.8, 2.8, 4.4
_ENDING = 6.0
_SECONDS = {
    **dict.fromkeys(("secret", "lot", "last_act"), _BRIEF),
    **dict.fromkeys(("wreck", "father", "talk2_one", "talk2_two", "showdown", "attack"), _STAGED),
    **dict.fromkeys(("dawn1_lost", "dawn1_calm", "dawn2_lost", "dawn2_calm"), _STAGED),
    **dict.fromkeys(("search", "killer"), _STAGED),
    **dict.fromkeys(("cast", "tally", "day", "innocent1", "innocent2"), 3.4),
}
_STEP_SCENES = {"talk2": "talk2_one", "pick": None, "morning": None}

_CUES: dict[str, list[tuple[float, str]]] = {
    "wreck": [(0, "thunder")],
    "father": [(0, "toll")],
    "cast": [(0, "shuffle"), (0.35, "card"), (0.55, "card"), (0.75, "card")],
    "lot": [(0, "dice")],
    "tally": [(0.15, "dice")],
    "dawn1_calm": [(0, "dawn")],
    "dawn2_calm": [(0, "dawn")],
    "dawn1_lost": [(0, "dawn"), (STRIKE + 0.14, "splash")],
    "dawn2_lost": [(0, "dawn"), (STRIKE, "toll")],
    "day": [(0, "sail"), (0.5, "shuffle")],
    "showdown": [(0, "heartbeat"), (0.25, "heartbeat"), (0.5, "heartbeat")],
    "amnesia": [(0, "card"), (STRIKE, "whisper")],
    "swap": [(0, "whisper")],
    "search": [(0, "toll"), (STRIKE, "card")],
    "innocent1": [(0, "heartbeat"), (STRIKE, "card")],
    "innocent2": [(0, "heartbeat"), (STRIKE, "card")],
    "killer": [(0, "heartbeat"), (STRIKE, "card"), (STRIKE + 0.04, "thunder")],
}


def part_seconds(event: Event, part: Announcement) -> float:
    verdict = isinstance(event, ev.GameEnded) and part.scene not in _CUES
    return _ENDING if verdict else _seconds(part.scene)


def seconds_for(event: Event) -> float:
    """All its parts together, by which the bots are paced: 0 for an event that is not shown."""
    match event:
        case ev.Boarded():
            return _seconds("wreck", "father", "cast")
        case ev.StepBegan(step):
            return _seconds(_STEP_SCENES.get(step, step))
        case ev.Dawned(tally=tally):
            return _seconds("dawn1_calm", "tally" if tally else None)
        case ev.Attacked():
            return _seconds("attack")
        case ev.DayBegan():
            return _seconds("day")
        case ev.LotDrawn():
            return _seconds("lot")
        case ev.AmnesiaUsed() | ev.OldManMoved():
            return _PLAIN
        case ev.GameEnded():
            return _ENDING
        case ev.CardsDealt() | PublicEvent():
            return 0
    return _seconds("secret")  # in a replay


def cues(event: Event, part: Announcement) -> list[tuple[float, str]]:
    """Each sound, with the share of the part that passes before it."""
    if isinstance(event, ev.Attacked):
        blow = (STRIKE, "shot" if event.item == "pistol" else "whisper")
        return [(0, "card"), blow, *([(STRIKE + 0.18, "thud")] if event.died else [])]
    return _CUES.get(part.scene, [])


def _seconds(*scenes: str | None) -> float:
    return sum(_SECONDS.get(scene, _PLAIN) for scene in scenes if scene)
