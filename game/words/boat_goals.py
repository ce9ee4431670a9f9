"""What a seat is playing for, as far as it can know: conditional wherever it cannot."""

from collections.abc import Sequence
from itertools import takewhile

from game.boat import events as ev
from game.boat.castaway import Castaway
from game.boat.view import BoatView
from game.engine.events import Event
from game.words.boat import Narrator


def goals(view: BoatView, seen: Sequence[Event], narrator: Narrator) -> list[str]:
    """`seen` is every event that the viewer has seen."""
    own, words = view.own, narrator.words
    if own is None:
        return []
    if own.search and not own.search.found:
        return [words("boat.goal.missed")]
    lines = _side_goals(view, own, seen, narrator)
    if own.fate in ("avenger", "killer", "wolf") and not view.amnesia:
        lines.append(words(f"boat.goal.{own.fate}"))
    return lines


def _side_goals(
    view: BoatView, own: Castaway, seen: Sequence[Event], narrator: Narrator
) -> list[str]:
    words = narrator.words
    if own.disciple:
        return [words("boat.goal.missionary", other=narrator.names[own.disciple])]
    if own.saved_by:
        return [words("boat.goal.disciple", other=narrator.names[own.saved_by])]
    if not view.dawns:
        rescue = "may_rescue" if own.identity == "missionary" else "may_be_rescue"
        unrescued = words("boat.goal.if_no_rescue", goal=_unrescued(own, narrator, couple=False))
        return [unrescued, words(f"boat.goal.{rescue}")]
    if view.dawns[0].dead:
        return [_unrescued(own, narrator, couple=False)]
    # A peaceful night was a rescue, or else the escape of a pregnant wife, who makes a couple.
    against, married = words("boat.goal.against_church"), _unrescued(own, narrator, couple=True)
    rescued = _was_a_rescue(own, seen)
    if rescued is None:
        return [words("boat.goal.if_rescue", goal=against), words("boat.goal.if_not", goal=married)]
    return [words("boat.goal.was_rescue", goal=against) if rescued else married]


def _was_a_rescue(own: Castaway, seen: Sequence[Event]) -> bool | None:
    """Whether the peaceful night was a rescue, for a seat outside the church. None: unknown."""
    if any(isinstance(event, ev.CardsDealt) and event.identity == "missionary" for event in seen):
        return False
    if own.relation == "wife":
        first_night = takewhile(lambda event: event != ev.StepBegan("talk2"), seen)
        return not any(isinstance(event, ev.EscapeSpent) for event in first_night)
    return None


def _unrescued(own: Castaway, narrator: Narrator, *, couple: bool) -> str:
    """The goal with no church. `couple` is true if the couple is then known to be a side."""
    words = narrator.words
    needs = "fortune" if narrator.rules.options.loyal_needs_fortune else "loyalty"
    victory = words(f"boat.goal.couple_wins.{needs}")
    if own.spouse is None:
        key = "against_couple" if couple else "stranger"
        return words(f"boat.goal.{key}", victory=victory)
    key = own.plot if own.plot in ("unfaithful", "heart") and not couple else "couple"
    return words(f"boat.goal.{key}", other=narrator.names[own.spouse], victory=victory)
