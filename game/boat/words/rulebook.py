"""The outline of The Moral Boat's rulebook, and the rule that each event shows at work."""

from game.boat.rules import events as ev
from game.boat.rules.view import BoatView
from game.boat.words.note_times import NOTES_AHEAD
from game.engine.events import Event
from game.words.rulebook import Rulebook, Topic


def _art(cards: str) -> tuple[str, ...]:
    return tuple(f"boat/cards/{card}" for card in cards.split())


_TILES = _art("detective old_man missionary heart pistol bible fortune avenger")

BRIEFING = Topic(
    "boat",
    "briefing",
    tiles=_art("old_man detective wife missionary disciple avenger awake killer pistol soul_swap"),
)
_TOPICS = (
    Topic("boat", "aid", tiles=_TILES),
    Topic("boat", "cards", ("nanny", "wife", "pregnant", "wolf")),
    Topic("boat", "talk", ("detective", "stranger")),
    Topic("boat", "vote1", ("old_man", "missionary", "unbeliever", "pregnant")),
    Topic("boat", "vote2", ("old_man", "heart", "husband")),
    Topic("boat", "island", ("pistol", "vest", "poison", "thief")),
    Topic("boat", "last_act", ("avenger", "killer", "soul_swap")),
    Topic("boat", "ending", ("missionary", "bible", "loyal", "fortune")),
    Topic("boat", "lantern", ("avenger", "killer")),
    Topic("boat", "rulings"),
    Topic("boat", "credits", ("husband", "wife")),
)
_TOPIC_BY_STEP = {
    "night1": "cards",
    "talk1": "talk",
    "vote1": "vote1",
    "night2": "vote1",
    "morning": "vote1",
    "talk2": "talk",
    "vote2": "vote2",
    "last_act": "last_act",
    "end": "ending",
}
_NOTES: dict[type[Event], str] = {
    ev.LotDrawn: "lot",
    ev.DayBegan: "island",
    ev.OldManMoved: "old_man_moved",
    ev.AmnesiaUsed: "amnesia",
}
_NOTE_BY_STEP = {"talk1": "talk", "vote1": "vote1", "vote2": "vote2", "last_act": "last_act"}


def _note_of(event: Event) -> str | None:
    match event:
        case ev.StepBegan(step=step):
            return _NOTE_BY_STEP.get(step)
        case ev.Dawned(number=1, dead=()):
            return "peaceful"
        case ev.Attacked(died=False):
            return "survived"
    return _NOTES.get(type(event))


def _topic_for(view: BoatView) -> str:
    if view.step == "last_act" and view.searches_living:
        return "lantern"
    return _TOPIC_BY_STEP.get(view.step, "island")


RULEBOOK = Rulebook(
    _TOPICS,
    _topic_for,
    briefing=BRIEFING,
    notes=(*_NOTES.values(), *_NOTE_BY_STEP.values(), "peaceful", "survived", "clues"),
    note_of=_note_of,
    notes_ahead=NOTES_AHEAD,
    prints_cards=True,
)
