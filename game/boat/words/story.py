"""A finished game retold with every secret shown: its chapters, and why each seat won or lost."""

from collections.abc import Sequence

from msgspec import Struct

from game.boat.rules import events as ev
from game.boat.rules.claims import lies
from game.boat.rules.view import BoatView
from game.boat.words.narrator import Narrator
from game.engine.events import Event
from game.engine.seats import Seat

_UNTOLD = (
    ev.Boarded,
    ev.CardsDealt,
    ev.StepBegan,
    ev.LotDrawn,
    ev.LastActEnded,
    ev.DayBegan,
    ev.ChosenTold,
    ev.ItemsKept,
    ev.Saved,
    ev.TheftPlanned,
    ev.Robbed,
    ev.Voted,
    ev.Judged,
    ev.GameEnded,
)


class Line(Struct, frozen=True):
    text: str
    seat: Seat | None
    cards: tuple[str, ...] = ()
    """Those that the line is about."""
    is_lie: bool = False


class Chapter(Struct):
    title: str
    lines: list[Line] = []
    ballots: dict[Seat, tuple[Seat, ...]] = {}
    items: dict[Seat, tuple[str, ...]] = {}
    """What each seat held when the showdown began."""


def chapters(events: Sequence[Event], narrator: Narrator) -> list[Chapter]:
    """One for each vote, and one for each day on the island. Of the talk, only lies are told."""
    words, false, spoken = narrator.words, set(lies(events)), 0
    told = [Chapter(words("boat.story.first"))]
    for event in events:
        if event == ev.StepBegan("talk2"):
            told.append(Chapter(words("boat.story.second")))
        elif isinstance(event, ev.DayBegan):
            told.append(Chapter(words("boat.title.day", count=event.day)))
        _note_holdings(told[-1], event)
        if isinstance(event, ev.Said):
            if spoken in false:
                name, speech = narrator.names[event.seat], narrator.speech(event)
                lie = words("boat.story.lie", name=name, speech=speech)
                told[-1].lines.append(Line(lie, event.seat, _pictures(event), is_lie=True))
            spoken += 1
        elif isinstance(event, ev.RescueTried) and _sides(events).sides != "church":
            name, other = narrator.names[event.seat], narrator.names[event.target]
            in_vain = words("boat.story.rescue_failed", name=name, other=other)
            told[-1].lines.append(Line(in_vain, event.seat, ("unbeliever",)))
        elif isinstance(event, ev.ClueFound) and not event.awake:
            continue
        elif not isinstance(event, _UNTOLD) and (text := narrator.tell(event)):
            told[-1].lines.append(Line(text, getattr(event, "seat", None), _pictures(event)))
    told[-1].lines.append(Line(deciding_rule(events, narrator), None))
    return told


def card_of(event: Event) -> str | None:
    """The card that pictures a secret worth stopping for, or None for any other event."""
    match event:
        case ev.Inspected(identity=card) | ev.IdentityChanged(identity=card):
            return card
        case ev.Stole(item=item) | ev.Robbed(item=item):
            return item
        case ev.Converted() | ev.Saved():
            return "disciple"
        case ev.ChosenTold(seat, chosen) if seat == chosen:
            return "missionary"
        case ev.Searched(found=found):
            return "killer" if found else "avenger"
        case ev.SearchDenied():
            return "avenger"
        case ev.ClueFound():
            return event.sleep
        case ev.EscapeSpent():
            return "pregnant"
        case ev.VestHeld():
            return "vest"
    return None


def _pictures(event: Event) -> tuple[str, ...]:
    match event:
        case ev.ItemsDealt(items=items):
            return items
        case ev.Attacked(item=item):
            return (item,)
        case ev.Said(names=names):
            return names
        case ev.AmnesiaUsed():
            return ("amnesia",)
        case ev.Swapped():
            return ("soul_swap",)
    return tuple(filter(None, [card_of(event)]))


def _note_holdings(chapter: Chapter, event: Event) -> None:
    match event:
        case ev.Voted(seat, targets):
            chapter.ballots[seat] = targets
        case ev.ItemsKept(seat, items):
            chapter.items[seat] = items
        case ev.Robbed(seat):
            chapter.items[seat] = chapter.items[seat][1:]


def deciding_rule(events: Sequence[Event], narrator: Narrator) -> str:
    judged = next(event for event in events if isinstance(event, ev.Judged))
    sides = _sides(events)
    if judged.ending in ("others", "wolf"):
        needs = "fortune" if narrator.rules.options.loyal_needs_fortune else "loyalty"
        side = sides.sides if sides.sides == "church" else f"couple_{needs}"
        fell = narrator.words(f"boat.story.fell_short.{side}")
        return narrator.words(f"boat.story.so.{judged.ending}", fell=fell)
    return narrator.lines([judged])[0]


def verdict_on(seat: Seat, view: BoatView, events: Sequence[Event], narrator: Narrator) -> str:
    """The rule that made this seat win or lose. The view is the all-seeing one."""
    ending = next(event.ending for event in events if isinstance(event, ev.Judged))
    sides, own, won = _sides(events), view.castaways[seat], seat in view.winners
    if own.search is not None:
        cause = "found" if own.search.found else "missed"
    elif ending == "avenger":
        cause = "was_found" if own.fate == "killer" else "avenged"
    elif ending in ("wolf", "wolf_outlasted") and won:
        cause = "wolf"
    elif sides.sides == "alone":
        cause = "alone_won" if won else "outfoxed" if seat in view.alive else "alone_died"
    elif seat in sides.pair:
        cause = ending if won else f"{sides.sides}_lost"
    elif ending == "wolf":
        cause = "outfoxed"
    else:
        cause = f"beat_{sides.sides}" if won else f"lost_to_{sides.sides}"
    verdict = narrator.words(f"boat.verdict.{cause}")
    dealt = next(e.identity for e in events if isinstance(e, ev.CardsDealt) and e.seat == seat)
    if dealt == own.identity:
        return verdict
    return narrator.words("boat.verdict.swapped", card=narrator.card(dealt), verdict=verdict)


def _sides(events: Sequence[Event]) -> ev.SidesFixed:
    return next(event for event in events if isinstance(event, ev.SidesFixed))
