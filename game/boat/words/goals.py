"""What a seat is playing for, as far as it can know: conditional wherever it cannot."""

from collections.abc import Sequence
from itertools import takewhile

from msgspec import Struct

from game.boat.rules import events as ev
from game.boat.rules.cards import FATE_DECKS, SEATS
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
    "missionary_swapped": "church_lost",
    "disciple": "last_disciple",
    "disciple_unsure": "last_disciple",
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
    return _Wording(view, seen, narrator).goal()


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


class _Wording:
    """Each method for a side gives the key of its headline, and its cases."""

    def __init__(self, view: BoatView, seen: Sequence[Event], narrator: Narrator) -> None:
        assert view.own is not None
        self._view, self._own, self._seen, self._narrator = view, view.own, seen, narrator
        self._options = narrator.rules.options
        self._ally = view.own.disciple or view.own.saved_by or view.own.spouse
        self._has_card = view.own.identity == "missionary"
        self._needs = "fortune" if self._options.loyal_needs_fortune else "loyalty"
        self._fates = () if view.amnesia else FATE_DECKS[self._options.fates]

    def goal(self) -> Goal:
        if self._own.search and not self._own.search.found:
            return Goal(self._say("headline.missed"), [self._case("fate", "missed")])
        headline, cases = self._by_side()
        return Goal(self._say(f"headline.{self._in_mourning(headline)}"), cases + self._by_fate())

    def _by_fate(self) -> list[Case]:
        fate = self._own.fate
        if not self._fates:
            return []
        if fate not in ("avenger", "killer", "wolf"):
            return [self._case("any_side", "avenged")]
        text = fate_goal(self._own, self._narrator)
        if fate == "wolf":
            text = self._narrator.words("boat_hint.space").join([text, self._say("avenged")])
        return [Case(self._say("label.fate"), text)]

    def _by_side(self) -> tuple[str, list[Case]]:
        view, own = self._view, self._own
        if view.day > 1:  # the island repeats only when there are no sides
            ending = "wolf" if "wolf" in self._fates else "shared"
            return "last", [self._case("side", f"no_sides.{ending}")]
        if own.disciple or own.saved_by:
            return self._in_the_church()
        if not view.dawns:
            headline, cases = self._unrescued("no_rescue")
            but = ("rescue", "may_rescue") if self._has_card else ("rescued", "may_be_rescue")
            early = f"{headline}_unless" if headline in ("couple", "survive") else headline
            return early, [*cases, self._case(*but)]
        if view.dawns[0].dead:
            return self._unrescued("side")
        # A peaceful night was a rescue, or else the escape of a pregnant wife, who makes a couple.
        rescued = _was_a_rescue(own, self._seen)
        if rescued is None:
            cases = [self._against_church("if_rescue"), self._with_a_couple("if_escape")]
            return "unsure_with_card" if self._has_card else "unsure", cases
        if rescued:
            headline = "with_card" if self._has_card else "against_church"
            return headline, [self._against_church("was_rescue")]
        return self._couple_headline(), [self._with_a_couple("side")]

    def _in_the_church(self) -> tuple[str, list[Case]]:
        if self._own.disciple:
            headline = "missionary" if self._has_card else "missionary_swapped"
            return headline, [self._case("side", "missionary")]
        may_have_moved = self._view.alive != SEATS and self._own.fate != "soul_swap"
        headline = "disciple_unsure" if may_have_moved else "disciple"
        return "disciple_with_card" if self._has_card else headline, [
            self._case("side", "disciple")
        ]

    def _unrescued(self, label: str) -> tuple[str, list[Case]]:
        """With no church. Only a loyal husband and a pregnant wife know that they are a side."""
        own = self._own
        if own.plot in ("loyal", "pregnant"):
            return self._couple_headline(), [self._with_a_couple(label)]
        # A pregnant wife would have escaped.
        if own.plot == "unfaithful" and any(own.spouse in dawn.dead for dawn in self._view.dawns):
            return "alone", [self._case(label, "alone")]
        who = own.plot if own.plot in ("unfaithful", "heart") else "stranger"
        alone = self._case(f"{who}.alone", "alone" if own.spouse else "split")
        return who, [self._with_a_couple(f"{who}.side"), alone]

    def _couple_headline(self) -> str:
        plot = self._own.plot
        if self._own.spouse is None:
            return "against_couple"
        is_enough = plot == "pregnant" or (plot == "loyal" and self._needs == "loyalty")
        return "survive" if is_enough else "couple"

    def _with_a_couple(self, label: str) -> Case:
        """In it or against it."""
        if self._own.spouse:
            return self._case(label, f"couple.{self._own.plot}.{self._needs}")
        return self._win_unless(label, f"living_{self._needs}", "spouse_fortune", side="couple")

    def _against_church(self, label: str) -> Case:
        card = "own_card" if self._has_card and self._view.viewer in self._view.alive else "card"
        return self._win_unless(label, card, "bible", side="church")

    def _win_unless(self, label: str, *ways: str, side: str) -> Case:
        """For one of the other three, from whom a wolf may yet take the win."""
        if "wolf" in self._fates and self._own.fate != "wolf":
            ways = (*ways, f"wolf_{side}")
        *rest, last = (self._say(f"unless.{way}") for way in ways)
        listed = self._say("unless.comma").join(rest)
        return Case(self._say(f"label.{label}"), self._say("unless.line", rest=listed, last=last))

    def _in_mourning(self, headline: str) -> str:
        """The headline once the seat or its ally is dead, and cannot be kept alive or asked."""
        view, own = self._view, self._own
        if view.viewer not in view.alive:
            searching = own.fate == "avenger" and not view.amnesia and view.viewer in view.dying
            if not searching or own.search_denied:
                return "dead"
            return "search" if view.to_act == view.viewer else "search_to_come"
        if self._ally is None or self._ally in view.alive:
            return headline
        return _BEREAVED.get(headline, headline)

    def _case(self, label: str, text: str) -> Case:
        return Case(self._say(f"label.{label}"), self._say(text))

    def _say(self, key: str, **values: str) -> str:
        other, days = self._narrator.names.get(self._ally or 0, ""), self._options.island_days
        return self._narrator.words(f"boat.goal.{key}", other=other, days=days, **values)


def _was_a_rescue(own: Castaway, seen: Sequence[Event]) -> bool | None:
    """Whether the peaceful night was a rescue, for a seat outside the church. None: unknown."""
    if any(isinstance(event, ev.CardsDealt) and event.identity == "missionary" for event in seen):
        return False
    if own.relation == "wife":
        first_night = takewhile(lambda event: event != ev.StepBegan("talk2"), seen)
        return not any(isinstance(event, ev.EscapeSpent) for event in first_night)
    return None
