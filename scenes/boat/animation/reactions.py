"""How each castaway takes what is going on. It reads public facts alone: a face tells nothing."""

from dataclasses import dataclass
from typing import Literal

from game.boat.rules import events as ev
from game.boat.rules.cards import SEATS
from game.boat.rules.talk import TALK_STEPS
from game.boat.rules.view import BoatView
from game.engine.seats import Seat
from scenes.boat.animation import search
from scenes.boat.animation.playing import Playing

Mood = Literal["calm", "wide", "narrow", "sad", "glad", "shut"]

_ASLEEP = ("night2", "theft")
# By kind of statement: the speaker's mood, and that of whoever is named.
_SPEECH: dict[str, tuple[Mood, Mood]] = {
    "suspect": ("narrow", "wide"),
    "vote": ("narrow", "wide"),
    "voted": ("calm", "narrow"),
    "saw": ("narrow", "wide"),
    "ask": ("narrow", "calm"),
    "trust": ("glad", "glad"),
    "plead": ("sad", "calm"),
}


@dataclass(frozen=True, slots=True)
class Reaction:
    mood: Mood = "calm"
    watching: Seat | None = None


def reactions(view: BoatView, playing: Playing | None) -> dict[Seat, Reaction]:
    if playing is not None and (found := _to_news(playing)):
        return found
    if view.step in TALK_STEPS:
        speech = view.statements[view.speech_start :]
        return _to_speech(speech[-1]) if speech else _all("calm", view.to_act)
    if view.step in ("vote1", "vote2"):  # each eyes a neighbour
        return {
            seat: Reaction("narrow", seat + 1 if seat in (1, 3) else seat - 1) for seat in SEATS
        }
    if view.step == "showdown":
        return _all("narrow", view.to_act)
    if view.step == "last_act":
        return _all("sad", next(iter(view.dying), None))
    return _all("shut" if view.step in _ASLEEP else "calm")


def _all(mood: Mood, watching: Seat | None = None) -> dict[Seat, Reaction]:
    return dict.fromkeys(SEATS, Reaction(mood, watching))


def _to_speech(said: ev.Said) -> dict[Seat, Reaction]:
    speaker, named = _SPEECH.get(said.kind, ("calm", "calm"))
    first = next(iter(said.seats), None)
    return {
        **_all("calm", first or said.seat),
        **dict.fromkeys(said.seats, Reaction(named, said.seat)),
        said.seat: Reaction(speaker, first),
    }


def _to_news(playing: Playing) -> dict[Seat, Reaction] | None:
    struck = playing.has_struck
    match playing.event:
        case ev.Dawned() if playing.part.scene == "tally":
            return _all("calm")
        case ev.Dawned(dead=dead):
            return _all("sad" if dead else "glad", *dead[:1]) if struck else _all("shut")
        case ev.DayBegan(day=1):
            return _all("glad")
        case ev.Attacked(seat, _, target, died):
            after: Mood = "sad" if died else "wide"
            others = _all(after, target) if struck else _all("calm", seat)
            return others | {target: Reaction("wide", seat), seat: Reaction("narrow", target)}
        case ev.LotDrawn(seat) | ev.OldManMoved(seat) | ev.AmnesiaUsed(seat):
            return _all("calm", seat)
        case ev.GameEnded() if search.is_search(playing):
            seats = search.reached(playing)
            cleared = struck and playing.part.scene != "killer"
            searched = {seats[-1]: Reaction("glad" if cleared else "wide", seats[0])}
            return _all("calm", seats[-1]) | searched | {seats[0]: Reaction("narrow", seats[-1])}
    return None
