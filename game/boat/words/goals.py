"""What a seat is playing for, as far as it can know: conditional wherever it cannot."""

from collections.abc import Sequence
from itertools import takewhile

from msgspec import Struct

from game.boat.rules import events as ev
from game.boat.rules.castaway import Castaway
from game.boat.rules.view import BoatView
from game.boat.words.house_rules import clue_summary, fate_goal
from game.boat.words.narrator import Narrator
from game.engine.events import Event

_BEREAVED = {
    "couple": "widowed",
    "heart": "perhaps_widowed",
    "unfaithful": "perhaps_widowed",
    "missionary": "last_missionary",
    "disciple": "last_disciple",
}


class Case(Struct, frozen=True):
    label: str
    text: str


class Goal(Struct, frozen=True):
    headline: str
    """What to do, in one plain line."""
    cases: list[Case]
    """Exactly when the seat wins."""


def goal_of(view: BoatView, seen: Sequence[Event], narrator: Narrator) -> Goal:
    """For a seat's own view. `seen` is every event that it has seen."""
    own, words = view.own, narrator.words
    assert own is not None
    if own.search and not own.search.found:
        headline, cases = "missed", [("fate", words("boat.goal.missed"))]
    else:
        headline, cases = _by_side(view, own, seen, narrator)
        headline = _in_mourning(headline, view, own)
        if own.fate in ("avenger", "killer", "wolf") and not view.amnesia:
            cases.append(("fate", fate_goal(own, narrator)))
    ally = narrator.names.get(own.disciple or own.saved_by or own.spouse or 0, "")
    return Goal(
        words(f"boat.goal.headline.{headline}", other=ally),
        [Case(words(f"boat.goal.label.{label}"), text) for label, text in cases],
    )


def holdings(view: BoatView, narrator: Narrator) -> str:
    """All that the four cards do not say."""
    own, words = view.own, narrator.words
    assert own is not None
    parts = []
    if own.spouse:
        parts.append(words(f"boat.sheet.married.{own.relation}", other=narrator.names[own.spouse]))
    if own.clues:
        parts.append(clue_summary(own, narrator))
    if own.escape_spent:
        parts.append(words("boat.sheet.escape_spent"))
    if view.amnesia:
        parts.append(words("boat.sheet.fate_void"))
    if own.items:
        parts.append(words("boat.sheet.items", cards=narrator.cards(own.items)))
    return " ".join(parts)


def _in_mourning(headline: str, view: BoatView, own: Castaway) -> str:
    """The headline once the seat or its ally is dead, and cannot be kept alive or questioned."""
    if view.viewer not in view.alive:
        searching = own.fate == "avenger" and not view.amnesia and view.viewer in view.dying
        return "search" if searching and not own.search_denied else "dead"
    ally = own.disciple or own.saved_by or own.spouse
    if ally is None or ally in view.alive:
        return headline
    if headline == "unfaithful" and any(ally in dawn.dead for dawn in view.dawns):
        return "alone"  # a pregnant wife would have escaped
    return _BEREAVED.get(headline, headline)


def _by_side(
    view: BoatView, own: Castaway, seen: Sequence[Event], narrator: Narrator
) -> tuple[str, list[tuple[str, str]]]:
    """The headline's key, and each case's label key and text."""
    words = narrator.words
    if view.day > 1:  # the island repeats only when there are no sides
        days = narrator.rules.options.island_days
        return "last", [("side", words("boat.goal.no_sides", days=days))]
    if ally := own.disciple or own.saved_by:
        part = "missionary" if own.disciple else "disciple"
        return part, [("side", words(f"boat.goal.{part}", other=narrator.names[ally]))]
    if not view.dawns:
        headline, unrescued = _unrescued(own, narrator, couple=False)
        if own.identity == "missionary":
            return headline, [("no_rescue", unrescued), ("rescue", words("boat.goal.may_rescue"))]
        return headline, [("no_rescue", unrescued), ("rescued", words("boat.goal.may_be_rescue"))]
    # A peaceful night was a rescue, or else the escape of a pregnant wife, who makes a couple.
    peaceful = not view.dawns[0].dead
    headline, unrescued = _unrescued(own, narrator, couple=peaceful)
    rescued, against = peaceful and _was_a_rescue(own, seen), words("boat.goal.against_church")
    if rescued is None:
        return "unsure", [("if_rescue", against), ("if_escape", unrescued)]
    if rescued:
        return "against_church", [("was_rescue", against)]
    return headline, [("side", unrescued)]


def _was_a_rescue(own: Castaway, seen: Sequence[Event]) -> bool | None:
    """Whether the peaceful night was a rescue, for a seat outside the church. None: unknown."""
    if any(isinstance(event, ev.CardsDealt) and event.identity == "missionary" for event in seen):
        return False
    if own.relation == "wife":
        first_night = takewhile(lambda event: event != ev.StepBegan("talk2"), seen)
        return not any(isinstance(event, ev.EscapeSpent) for event in first_night)
    return None


def _unrescued(own: Castaway, narrator: Narrator, *, couple: bool) -> tuple[str, str]:
    """The headline's key and the goal with no church. `couple`: known then to be a side."""
    words = narrator.words
    needs = "fortune" if narrator.rules.options.loyal_needs_fortune else "loyalty"
    if own.spouse is None:
        key = "against_couple" if couple else "stranger"
    else:
        key = own.plot if own.plot in ("unfaithful", "heart") and not couple else "couple"
    spouse, victory = narrator.names.get(own.spouse or 0), words(f"boat.goal.couple_wins.{needs}")
    text = words(f"boat.goal.{key}", other=spouse, victory=victory)
    living_wins = own.plot == "pregnant" or (own.plot == "loyal" and needs == "loyalty")
    return "survive" if living_wins else key, text
