"""What a seat gives away without claiming it: by keeping silent, and by what it says it holds."""

from collections.abc import Iterator
from functools import lru_cache

from game.boat.bots.record import Record
from game.boat.rules.cards import FATES, SEATS, Fate
from game.boat.rules.events import Said
from game.boat.rules.questions import CARDS_ASKED, dodged_questions
from game.engine.seats import Seat

PLEADS, WEARS_A_VEST = 0.12, 0.25
COURTS_DEATH = 5.0
TAKES_IT_QUIETLY = 2.8
TWO_ITEMS = 6.0
OWNS_TO_A_FATE = 2.0
STRESSES_A_LIE = 3.0
"""How much likelier a claim is to come with the speaker's tell if it is false."""


def dodged(record: Record) -> dict[Seat, tuple[str, ...]]:
    """By seat, the questions about its cards that it let pass, and has not answered since."""
    dodges: dict[Seat, tuple[str, ...]] = {}
    for said in dodged_questions(record.statements, record.speech_start, record.old_man):
        (seat,), topic = said.seats, said.names[0]
        if topic in CARDS_ASKED and topic not in dodges.get(seat, ()):
            dodges[seat] = (*dodges.get(seat, ()), topic)
    return dodges


def fate_tells(record: Record) -> Iterator[tuple[Seat, Fate, float]]:
    """How much likelier than otherwise each seat's talk makes a fate."""
    for seat in SEATS:
        spoken, quietly = tuple(record.said_by(seat)), seat in record.took_it_quietly
        yield from _fate_tells(seat, spoken, quietly, record.rules.options.clues)


@lru_cache(256)
def _fate_tells(
    seat: Seat, spoken: tuple[Said, ...], took_it_quietly: bool, clues: bool
) -> list[tuple[Seat, Fate, float]]:
    late = [said for said in spoken if said.step != "talk1"]
    tells: list[tuple[Fate, float]] = []
    if any(said.kind == "vote" and seat in said.seats for said in late):
        tells.append(("avenger", COURTS_DEATH))
    if any(said.kind == "hold" and "vest" in said.names for said in late):
        tells.append(("avenger", WEARS_A_VEST))
    if any(said.kind == "plead" for said in late):
        tells.append(("avenger", PLEADS))
    elif took_it_quietly and spoken:
        tells.append(("avenger", TAKES_IT_QUIETLY))
    if any(said.kind == "hold" and len(said.names) == 2 for said in late):
        tells.append(("extra_pocket", TWO_ITEMS))
    named = {name for said in spoken if said.kind == "am" for name in said.names}
    # Whoever owns to being the killer has most to gain if it is a lie.
    # With clues, a claim to be the avenger is weighed among them.
    named -= {"killer", "avenger"} if clues else {"killer"}
    tells += [(fate, OWNS_TO_A_FATE) for fate in FATES if fate in named]
    return [(seat, fate, factor) for fate, factor in tells]
