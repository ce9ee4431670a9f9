"""A move by rule of thumb, from what the bot believes."""

from game.boat.cards import SEATS
from game.bots.boat import instinct
from game.bots.boat.belief import Belief
from game.bots.boat.mind import Mind
from game.bots.boat.suspicion import Scores
from game.engine.moves import PASS, Move
from game.engine.seats import Seat

EXPOSED = 0.36


def habitual_move(mind: Mind) -> Move:
    legal, own, view = mind.situation.legal, mind.own, mind.view
    verb = legal[0].verb
    if verb == "search":
        return _search(mind)
    if verb == "vote":
        return instinct.ballot(legal, mind.leanings)
    if mind.roll("lapse", view.step, len(legal)) < mind.wits.lapses:
        friends = {mind.seat, own.spouse, mind.secrets.partner}
        harmless = [move for move in legal if friends.isdisjoint(move.numbers)]
        return mind.situation.rng().choice(harmless or legal)
    if verb == "inspect":
        return _inspection(mind)
    if verb == "rescue":
        return legal[0] if _worth_rescuing(mind) else PASS
    peaceful = mind.record.peaceful
    if verb == "swap":
        return instinct.soul_swap(legal, own, mind.threats, peaceful)
    return instinct.island_move(legal, mind.seat, own, _targets(mind), peaceful, view.amnesia)


def _targets(mind: Mind) -> Scores:
    if mind.view.step != "pick":
        return mind.leanings
    # A thief robs whoever seems to need an item, and that is the disciple most of all.
    needy = dict.fromkeys(mind.view.alive, 0.0 if mind.secrets.partner else 0.6)
    return {s: mind.leanings[s] + needy[s] * mind.belief.odds(s, "disciple") for s in needy}


def _search(mind: Mind) -> Move:
    odds = {
        seat: mind.belief.odds(seat, "killer") + mind.roll("search", seat) / 1000 for seat in SEATS
    }
    return instinct.ballot(mind.situation.legal, odds)


def _inspection(mind: Mind) -> Move:
    """The first night shows no relation, which only a stranger has any need to learn."""
    impatience = mind.temperament.haste + (0.5 if mind.own.spouse else 0.0)
    if mind.view.step == "night1" and mind.roll("wait") > impatience:
        return PASS
    doubts = {seat: _doubt(mind, seat) + mind.roll("look", seat) / 20 for seat in mind.view.alive}
    return instinct.ballot(mind.situation.legal, doubts)


def _doubt(mind: Mind, seat: Seat) -> float:
    """How much there is to learn about a seat."""
    missionary, stranger = (mind.belief.odds(seat, card) for card in ("missionary", "stranger"))
    return missionary * (1 - missionary) + 0.5 * stranger * (1 - stranger)


def _worth_rescuing(mind: Mind) -> bool:
    """A church that is already half found out is worth less than no church, or a safe marriage."""
    own = mind.own
    if own.told_chosen == own.spouse:
        return True
    exposed = Belief(mind.belief.evidence, None).odds(mind.seat, "missionary") > EXPOSED
    return own.plot != "pregnant" and not exposed
