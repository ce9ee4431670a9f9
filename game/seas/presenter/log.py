"""The log as any screen shows it: by rounds, with whose line each is."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from game.engine.events import Event
from game.engine.seats import Seat
from game.seas.rules import events as ev
from game.seas.words.narrator import Narrator
from game.seas.words.remarks import Conversation

MOST_NAMED = 2
"""A larger hand is told by its size."""
_AFTER_A_TURN = (ev.Reshuffled, ev.Restocked, ev.ChaseBegan, ev.TurnPassed)


@dataclass(frozen=True, slots=True)
class Entry:
    text: str
    event: Event | None = None
    """None for a round's heading."""


def news(events: Iterable[Event], narrator: Narrator) -> list[str]:
    return [line for event in events if (line := headline(event, narrator))]


def headline(event: Event, narrator: Narrator) -> str | None:
    """An event in words, less what the table shows better: long hands, and the yard's fee."""
    match event:
        case ev.HandDealt() | ev.FeePaid(reason="yard"):
            return None
        case ev.HandAnnounced(size=size) if size > MOST_NAMED:
            return narrator.tell(replace(event, shown=()))
    return narrator.tell(event)


def actor(event: Event) -> Seat | None:
    match event:
        case ev.Promised() | ev.PromiseSettled():
            return event.promise.terms.promiser
        case ev.OfferClosed(how="accepted" | "refused"):
            return event.offer.recipient
        case ev.Offered() | ev.OfferClosed():
            return event.offer.proposer
        case ev.GameEnded(winners=(winner,)):
            return winner
    return getattr(event, "seat", None)


def entries(
    log: Sequence[Event], narrator: Narrator, talk: Conversation | None = None, start: int = 0
) -> list[Entry]:
    """From that place in the log on. A `talk` that is kept need not hear it all again."""
    words, lines, retired = narrator.words, [], None
    talk = (talk or Conversation(words, narrator.names)).follow(log)
    for index, event in enumerate(log[start:], start):
        if retired and isinstance(event, _AFTER_A_TURN):
            name = narrator.names[retired.seat]
            lines.append(Entry(words("seas_table.no_reward", name=name), retired))
        if isinstance(event, (ev.Retired, ev.Asked, *_AFTER_A_TURN)):
            retired = event if isinstance(event, ev.Retired) else None
        if number := _round_begun(event, narrator):
            lines.append(Entry(words("seas_table.round", number=number)))
        if isinstance(event, ev.Explained):
            line = talk.said[index][0].worded(narrator)
            lines.append(Entry(narrator.quote(event.seat, line), event))
        elif told := headline(event, narrator):
            lines.append(Entry(told, event))
    return lines


def _round_begun(event: Event, narrator: Narrator) -> int | None:
    if isinstance(event, ev.TurnPassed) and event.seat == 1:
        return event.rounds + 1 if event.rounds < narrator.rules.options.round_limit else None
    return 1 if isinstance(event, ev.TableLaid) else None
