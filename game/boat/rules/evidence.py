"""What the public record holds for or against a seat. Every seat finds the same."""

from collections.abc import Callable, Iterator, Sequence

from game.boat.rules.cards import IDENTITIES, SEATS
from game.boat.rules.claims import cards_claimed, clues_told, of_one_kind, reverses
from game.boat.rules.events import Grounds, Said
from game.boat.rules.questions import dodged_questions, this_talk
from game.boat.rules.view import BoatView
from game.engine.seats import Seat

ACCUSATIONS = ("suspect", "vote")
TELLING_CARDS = ("missionary", "disciple", "husband", "wife")
"""Those that put a seat on the smaller side."""
IN_FAVOUR = ("cleared", "unchallenged", "sleepless")
"""The forms that speak for a seat. Who lay awake may be the avenger, and best spared."""
_ROOM_FOR_STRANGERS = 2

Found = Iterator[Grounds]


def evidence(view: BoatView, speaker: Seat, reason: str, about: Seat) -> list[Grounds]:
    """All that bears this reason out."""
    return list(dict.fromkeys(_FINDERS[reason](view, speaker, about)))


def piece(view: BoatView, speaker: Seat, reason: str, seats: Sequence[Seat]) -> Grounds | None:
    """What citing this reason would bring up now: of all that there is, the least cited."""
    cited = [said.grounds for said in view.statements]
    found = [each for seat in seats for each in evidence(view, speaker, reason, seat)]
    return min(found, key=cited.count, default=None)


def case_for(view: BoatView, speaker: Seat, about: Seat, *, against: bool) -> list[str]:
    """The reasons that can truly be cited, strongest first."""
    found = ((reason, piece(view, speaker, reason, (about,))) for reason in _FINDERS)
    return [reason for reason, each in found if each and (each.form in IN_FAVOUR) != against]


def caller_of(view: BoatView, speaker: Seat, seats: Sequence[Seat]) -> Seat | None:
    """The first other seat whose call to name these still stands."""
    calls = {said.seat: said.seats for said in this_talk(view) if said.kind == "vote"}
    callers = (seat for seat, named in calls.items() if set(seats) <= set(named) - {seat})
    return next((seat for seat in callers if seat != speaker), None)


def rivals_for(view: BoatView, seat: Seat, card: str) -> list[Seat]:
    """If this seat lives and claims the card, the others living who claim it too."""
    claiming = [each for each in view.alive if card in _own_cards(view, each)]
    return [each for each in claiming if each != seat] if seat in claiming else []


def awaits_witness(view: BoatView) -> bool:
    """Whether two of the living claim one identity in the boat, and no inspection is reported."""
    if view.day or any(said.kind == "saw" for said in view.statements):
        return False
    claims = (said for said in view.statements if said.kind == "am" and said.seat in view.alive)
    held = {(said.seat, card) for said in claims for card in said.names if card in IDENTITIES}
    return len({card for _, card in held}) < len(held)


def _by(view: BoatView, seat: Seat, *kinds: str) -> list[Said]:
    return [said for said in view.statements if said.seat == seat and said.kind in kinds]


def _own_cards(view: BoatView, seat: Seat) -> list[str]:
    """What it has said that it is, in order."""
    claims = (sorted(cards_claimed(said)) for said in _by(view, seat, "am", "saw"))
    return [card for cards in claims for subject, card in cards if subject == seat]


def _last_calls(view: BoatView, step: str) -> dict[Seat, tuple[Seat, ...]]:
    return {s.seat: s.seats for s in view.statements if s.kind == "vote" and s.step == step}


def _reported_ballots(view: BoatView, vote: int) -> dict[Seat, tuple[Seat, ...]]:
    told_in = f"talk{vote + 1}"
    return {s.seat: s.seats for s in view.statements if s.kind == "voted" and s.step == told_in}


def _caught(view: BoatView, speaker: Seat, about: Seat) -> Found:
    for place, said in reversed(list(enumerate(view.statements))):
        if said.seat != about or not said.baseless:
            continue
        if said.kind == "am" and len(said.names) == 1:
            yield Grounds("caught_card", about, cards=said.names)
        elif said.kind == "clue" and (told := clues_told(view.statements[:place], about)):
            if reverses(said, told):
                yield Grounds("changed_clue", about, said.seats)
            else:
                yield Grounds("caught_clues", about)
        elif said.kind in ("am", "saw", "voted", "hold", "clue"):
            yield Grounds("caught_ballot" if said.kind == "voted" else "caught_claim", about)
        else:
            yield Grounds("caught_citing", about, said.seats[:1])


def _changed(view: BoatView, speaker: Seat, about: Seat) -> Found:
    cards = _own_cards(view, about)
    for place, first in enumerate(cards):
        for second in cards[place:]:
            if first != second and of_one_kind(first, second):
                yield Grounds("changed_card", about, cards=(first, second))
    told = clues_told(view.statements, about)
    yield from (Grounds("changed_clue", about, s.seats) for s in told if reverses(s, told))
    for vote in (1, 2):
        called = _last_calls(view, f"talk{vote}").get(about, ())
        cast = _reported_ballots(view, vote).get(about)
        if cast is not None and (dropped := [s for s in called if s not in cast and s != about]):
            instead = [seat for seat in cast if seat not in called]
            form = "changed_vote" if instead else "changed_mind"
            yield Grounds(form, about, (dropped[0], *instead[:1]), vote=vote)


def _tally(view: BoatView, speaker: Seat, about: Seat) -> Found:
    for dawn in view.dawns:
        if dawn.tally is None:
            continue
        ballots = _reported_ballots(view, dawn.number)
        for named in ballots.get(about, ()):
            votes = dawn.tally[named - 1]
            if 0 < votes < sum(named in ballot for ballot in ballots.values()):
                yield Grounds("tally_short", about, (named,), count=votes, vote=dawn.number)
        for named in _last_calls(view, f"talk{dawn.number}").get(about, ()):
            if not dawn.tally[named - 1] and named != about:
                yield Grounds("tally_none", about, (named,), vote=dawn.number)


def _clash(view: BoatView, speaker: Seat, about: Seat) -> Found:
    claimed = [card for card in _own_cards(view, about) if card not in ("stranger", "blank")]
    clues = {said.seats[0]: said.names for said in _by(view, about, "clue")}
    for other in SEATS:
        if other == about:
            continue
        for card in _own_cards(view, other):
            if card in claimed:
                yield Grounds(
                    "clash_mine" if other == speaker else "clash", about, (other,), (card,)
                )
        for said in _by(view, other, "clue"):
            if clues.get(said.seats[0], said.names) != said.names:
                yield Grounds("clash_clue", about, (other, said.seats[0]))


def _inspected(view: BoatView, speaker: Seat, about: Seat) -> Found:
    own = _own_cards(view, about)
    for said in view.statements:
        if said.kind == "saw" and said.seats == (about,):
            belied = [c for c in said.names if any(c != o and of_one_kind(c, o) for o in own)]
            telling = [card for card in said.names if card in TELLING_CARDS] or belied
            form = "inspected" if telling else "cleared"
            yield Grounds(form, about, (said.seat,), (*(telling or said.names),)[:1])


def _admitted(view: BoatView, speaker: Seat, about: Seat) -> Found:
    for card in _own_cards(view, about):
        if card in (*TELLING_CARDS, "killer", "wolf"):
            yield Grounds("admitted", about, cards=(card,))


def _survived(view: BoatView, speaker: Seat, about: Seat) -> Found:
    for dawn in view.dawns[:1]:
        called = [seat for call in _last_calls(view, "talk1").values() for seat in call]
        counts = list(dawn.tally or map(called.count, SEATS))
        count = counts.pop(about - 1)
        if not dawn.dead and count > max(1, *counts):
            yield Grounds("survived" if dawn.tally else "survived_calls", about, count=count)
    if any(attack.target == about and not attack.died for attack in view.attacks):
        yield Grounds("survived_attack", about)


def _attacked(view: BoatView, speaker: Seat, about: Seat) -> Found:
    for attack in reversed(view.attacks):
        if attack.seat == about != attack.target:
            yield Grounds("attacked", about, (attack.target,))


def _defended(view: BoatView, speaker: Seat, about: Seat) -> Found:
    for said in _by(view, about, "trust"):
        if said.seats != (speaker,):
            yield Grounds("defended", about, said.seats)
    for said in view.statements:
        if said.kind == "trust" and said.seats == (about,) and said.seat != speaker:
            yield Grounds("shielded", about, (said.seat,))


def _pushed(view: BoatView, speaker: Seat, about: Seat) -> Found:
    for dawn in reversed(view.dawns):
        for named in _last_calls(view, f"talk{dawn.number}").get(about, ()):
            if named in dawn.dead and named != about:
                yield Grounds("pushed", about, (named,))


def _dodged(view: BoatView, speaker: Seat, about: Seat) -> Found:
    for said in dodged_questions(view.statements, view.speech_start, view.old_man):
        if said.seats == (about,):
            yield Grounds("dodged", about, (said.seat,))


def _strangers(view: BoatView, speaker: Seat, about: Seat) -> Found:
    claiming = [s for s in SEATS if s != view.old_man and "stranger" in _own_cards(view, s)]
    if about in claiming and len(claiming) > _ROOM_FOR_STRANGERS:
        yield Grounds("strangers", about, count=len(claiming))


def _watched(sleep: str, form: str) -> Callable[[BoatView, Seat, Seat], Found]:
    def find(view: BoatView, speaker: Seat, about: Seat) -> Found:
        for said in view.statements:
            if (said.kind, said.names, said.seats) == ("clue", (sleep,), (about,)):
                yield Grounds(form, about, (said.seat,))

    return find


def _unchallenged(view: BoatView, speaker: Seat, about: Seat) -> Found:
    claimed = [card for card in _own_cards(view, about) if card in IDENTITIES]
    rivals = [card for seat in SEATS if seat != about for card in _own_cards(view, seat)]
    if len(set(claimed)) == 1 and claimed[0] not in (*rivals, "old_man", "missionary"):
        yield Grounds("unchallenged", about, cards=(claimed[0],))


_FINDERS: dict[str, Callable[[BoatView, Seat, Seat], Found]] = {
    "caught": _caught,
    "inspected": _inspected,
    "admitted": _admitted,
    "clash": _clash,
    "changed": _changed,
    "tally": _tally,
    "survived": _survived,
    "attacked": _attacked,
    "dodged": _dodged,
    "strangers": _strangers,
    "defended": _defended,
    "restless": _watched("awake", "restless"),
    "slept": _watched("asleep", "slept"),
    "pushed": _pushed,
    "unchallenged": _unchallenged,
    "sleepless": _watched("awake", "sleepless"),
}
CITATIONS = tuple(_FINDERS)
"""The reasons that the record either bears out or does not."""
