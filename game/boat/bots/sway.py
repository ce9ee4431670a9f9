"""How much a listener makes of a call, by what the speaker has to show for it."""

from collections.abc import Container, Iterable, Sequence

from game.boat.rules.events import Grounds, Said
from game.boat.rules.evidence import IN_FAVOUR
from game.boat.rules.phrasing import REASONED
from game.engine.seats import Seat

HUNCH = 0.3
SECONDED = 0.8
"""A call that adds no reason of its own to evidence that the talk has heard."""
HINT = 1.8
PROOF = 3.2
FALSE_CITATION = 0.0
"""What is left of the word of someone who has cited what never happened."""
PROOFS = frozenset(
    {
        *("caught_card", "caught_ballot", "caught_claim", "caught_citing", "inspected"),
        *("admitted", "clash", "clash_mine", "clash_clue", "changed_card", "tally_short"),
        *("survived", "caught_clues", "changed_clue"),
    }
)
"""The forms of evidence that show a lie or a card. The rest only hint."""
_DAMNING = frozenset({"missionary", "disciple", "husband", "wife"})
_NO_CASE = frozenset({"agreed", "slept", *IN_FAVOUR})


def backing(statements: Iterable[Said], talk: Sequence[Said]) -> dict[tuple[Seat, Seat], float]:
    """By speaker and the seat named in `talk`, a factor on the weight of that word."""
    discredited = {said.seat for said in statements if said.baseless and said.kind in REASONED}
    factors: dict[tuple[Seat, Seat], float] = {}
    shown = shown_against(talk)
    for said in talk:
        for named in said.seats if said.kind in REASONED else ():
            best = max(worth(said, named, shown), factors.get((said.seat, named), 0.0))
            factors[said.seat, named] = FALSE_CITATION if said.seat in discredited else best
    return factors


def is_proof(grounds: Grounds | None) -> bool:
    return grounds is not None and grounds.form in PROOFS


def shown_against(talk: Iterable[Said]) -> set[Seat]:
    """Those against whom evidence has been cited, or a damning inspection reported."""
    shown: set[Seat] = set()
    for said in talk:
        if said.kind == "saw" and not _DAMNING.isdisjoint(said.names):
            shown.update(said.seats)
        elif said.kind != "trust" and said.grounds and said.grounds.form not in _NO_CASE:
            shown.add(said.grounds.about)
    return shown


def worth(said: Said, named: Seat, shown: Container[Seat]) -> float:
    grounds = said.grounds
    if grounds is None and said.names:
        return HUNCH
    if grounds is None or grounds.about != named or grounds.form == "agreed":
        return SECONDED if named in shown and said.kind != "trust" else HUNCH
    if (grounds.form in IN_FAVOUR) != (said.kind == "trust"):
        return HUNCH
    return PROOF if is_proof(grounds) else HINT
