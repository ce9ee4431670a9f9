"""What answers a question, and which questions are still worth asking."""

from collections.abc import Iterator, Sequence

from game.boat.rules.cards import IDENTITIES, RELATIONS
from game.boat.rules.claims import cards_claimed, clues_dealt
from game.boat.rules.events import Said
from game.boat.rules.view import BoatView
from game.engine.seats import Seat

_ANSWERS = {
    "identity": ("am", "saw"),
    "relation": ("am",),
    "vote": ("voted",),
    "item": ("hold",),
    "clue": ("clue",),
    "why": ("because",),
}
TOPICS = tuple(_ANSWERS)
CARDS_ASKED = {"identity": IDENTITIES, "relation": RELATIONS}


def kind_answering(question: Said) -> str:
    return _ANSWERS[question.names[0]][0]


def answers(said: Said, question: Said) -> bool:
    """A question about a card takes a card of that kind."""
    topic = question.names[0]
    if (said.seat,) != question.seats or said.kind not in _ANSWERS[topic]:
        return False
    own = (card for seat, card in cards_claimed(said) if seat == said.seat)
    return topic not in CARDS_ASKED or any(card in CARDS_ASKED[topic] for card in own)


def dodged_questions(
    statements: Sequence[Said], speech_start: int, old_man: Seat
) -> Iterator[Said]:
    """Those still unanswered after the speech in which they were put. A card need be told once."""
    for place, asked in enumerate(statements[:speech_start]):
        if asked.kind != "ask" or asked.names == ("why",):
            continue
        of_a_card = asked.names[0] in CARDS_ASKED
        if of_a_card and asked.seats == (old_man,):
            continue
        if not any(answers(said, asked) for said in statements[0 if of_a_card else place :]):
            yield asked


def this_talk(view: BoatView) -> list[Said]:
    return [said for said in view.statements if (said.step, said.day) == (view.step, view.day)]


def last_accusation(view: BoatView, seat: Seat) -> Said | None:
    """Of someone else, in this talk."""
    own = (said for said in reversed(this_talk(view)) if said.seat == seat)
    return next((s for s in own if s.kind in ("suspect", "vote") and s.seats != (seat,)), None)


def is_last_call(view: BoatView, seat: Seat, named: tuple[Seat, ...]) -> bool:
    """Whether the latest call of this talk is this seat's, and names these."""
    calls = [(said.seat, said.seats) for said in this_talk(view) if said.kind == "vote"]
    return calls[-1:] == [(seat, named)]


def has_given(view: BoatView, seat: Seat, reason: tuple[str, ...], about: tuple[Seat, ...]) -> bool:
    """Whether the seat has accused any of these for that reason in this talk."""
    own = (s for s in this_talk(view) if s.seat == seat and s.kind in ("suspect", "vote"))
    return any(said.names == reason and not set(about).isdisjoint(said.seats) for said in own)


def open_topics(view: BoatView, seat: Seat, *, clues: bool) -> list[str]:
    """Those on which the table has yet to hear from this seat."""
    own = [said for said in view.statements if said.seat == seat]
    cards = {card for said in own for about, card in cards_claimed(said) if about == seat}
    now = [said for said in this_talk(view) if said.seat == seat]
    accusation = last_accusation(view, seat)
    told = {said.seats for said in own if said.kind == "clue"}
    is_open = {
        "identity": seat != view.old_man and cards.isdisjoint(IDENTITIES),
        "relation": seat != view.old_man and cards.isdisjoint(RELATIONS),
        "vote": view.dawns and not any((s.kind, s.step) == ("voted", view.step) for s in own),
        "item": view.day and all(said.kind != "hold" for said in now),
        "clue": clues and len(told) < clues_dealt(view.dawns),
        "why": accusation
        and not any(s.kind == "because" and s.seats[0] in accusation.seats for s in now),
    }
    return [topic for topic in TOPICS if is_open[topic]]
