"""How much a listener makes of a call, by what the speaker has to show for it."""

from collections.abc import Iterable, Sequence

from game.boat.rules.events import Said
from game.boat.rules.evidence import IN_FAVOUR
from game.boat.rules.phrasing import REASONED
from game.engine.seats import Seat

HUNCH = 0.85
HINT = 1.15
PROOF = 1.6
FALSE_CITATION = 0.2
"""What is left of the word of someone who has cited what never happened."""
PROOFS = frozenset(
    {
        *("caught_card", "caught_ballot", "caught_claim", "caught_citing", "inspected"),
        *("admitted", "clash", "clash_mine", "clash_clue", "changed_card", "tally_short"),
        *("survived", "caught_clues", "changed_clue"),
    }
)
"""The forms of evidence that show a lie or a card. The rest only hint."""


def backing(statements: Iterable[Said], talk: Sequence[Said]) -> dict[tuple[Seat, Seat], float]:
    """By speaker and the seat named in `talk`, a factor on the weight of that word."""
    discredited = {said.seat for said in statements if said.baseless and said.kind in REASONED}
    factors: dict[tuple[Seat, Seat], float] = {}
    for said in talk:
        for named in said.seats if said.kind in REASONED else ():
            best = max(_worth(said, named), factors.get((said.seat, named), 0.0))
            factors[said.seat, named] = FALSE_CITATION if said.seat in discredited else best
    return factors


def _worth(said: Said, named: Seat) -> float:
    grounds = said.grounds
    if grounds is None or grounds.about != named or grounds.form == "agreed":
        return HUNCH
    if (grounds.form in IN_FAVOUR) != (said.kind == "trust"):
        return HUNCH
    return PROOF if grounds.form in PROOFS else HINT
