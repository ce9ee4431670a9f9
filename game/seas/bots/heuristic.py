"""The rule of thumb: every candidate for the decision at hand, each with its appeal."""

from game.engine.moves import PASS
from game.seas.bots import auctions, sailing, yard
from game.seas.bots.candidates import Candidate
from game.seas.bots.evaluation import Evaluation
from game.seas.bots.limits import within_limits
from game.seas.rules.pieces import Auction, Docking, Encounter


def ideas_for(look: Evaluation) -> list[Candidate]:
    """Legal moves only, all within the limits of character and good sense, and never none."""
    return within_limits(look, _every_idea(look))


def _every_idea(look: Evaluation) -> list[Candidate]:
    asked = look.state.question
    if asked is None:
        return _actions(look)
    if isinstance(asked, Auction):
        return auctions.bids(look, asked)
    if isinstance(asked, Docking):
        return sailing.docking_answers(look, asked)
    if isinstance(asked, Encounter):
        return sailing.encounter_answers(look, asked)
    return yard.rewards(look)


def _actions(look: Evaluation) -> list[Candidate]:
    candidates = [
        *sailing.voyages(look),
        *sailing.launches(look),
        *sailing.spoils(look),
        *yard.yard_work(look),
        *auctions.sales(look),
    ]
    for promise in look.state.promises:
        terms = promise.terms
        for candidate in candidates if terms.promiser == look.seat else ():
            if candidate.move.verb == terms.favour and candidate.move.names == (terms.card,):
                candidate.appeal += look.temper.honour + terms.coins
                if candidate.reason != "win":
                    candidate.reason, candidate.rival = "keep_promise", terms.payer
    return candidates or [Candidate(0, PASS, "forced")]
