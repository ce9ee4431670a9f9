"""The rule of thumb: every idea for the decision at hand, each with its appeal."""

from game.bots.seas import market, sailing, yard
from game.bots.seas.ideas import Idea
from game.bots.seas.outlook import Outlook
from game.engine.moves import PASS
from game.seas.pieces import Auction, Docking, Encounter


def ideas_for(look: Outlook) -> list[Idea]:
    """Legal moves only, and never none."""
    asked = look.state.question
    if asked is None:
        return _actions(look)
    if isinstance(asked, Auction):
        return market.bids(look, asked)
    if isinstance(asked, Docking):
        return sailing.docking_answers(look, asked)
    if isinstance(asked, Encounter):
        return sailing.encounter_answers(look, asked)
    return yard.rewards(look)


def _actions(look: Outlook) -> list[Idea]:
    ideas = [
        *sailing.voyages(look),
        *sailing.launches(look),
        *sailing.spoils(look),
        *yard.yard_work(look),
        *market.sales(look),
    ]
    for promise in look.state.promises:
        terms = promise.terms
        for idea in ideas if terms.promiser == look.seat else ():
            if idea.move.verb == terms.favour and idea.move.names == (terms.card,):
                idea.appeal += look.temper.honour + terms.coins
                if idea.reason != "win":
                    idea.reason, idea.rival = "keep_promise", terms.payer
    return ideas or [Idea(0, PASS, "forced")]
