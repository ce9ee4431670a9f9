"""A move by rule of thumb, from what the bot believes."""

from game.boat.bots import rules_of_thumb
from game.boat.bots.belief import Belief
from game.boat.bots.context import Context
from game.boat.bots.suspicion import Scores
from game.boat.rules.cards import SEATS
from game.engine.moves import PASS, Move
from game.engine.seats import Seat

EXPOSED = 0.36


def habitual_move(context: Context) -> Move:
    legal, own, view = context.situation.legal, context.own, context.view
    verb = legal[0].verb
    if verb == "search":
        return _search(context)
    if verb == "vote":
        return rules_of_thumb.ballot(legal, context.leanings)
    if context.roll("lapse", view.step, len(legal)) < context.skill.lapses:
        friends = {context.seat, own.spouse, context.secrets.partner}
        harmless = [move for move in legal if friends.isdisjoint(move.numbers)]
        return context.situation.rng().choice(harmless or legal)
    if verb == "inspect":
        return _inspection(context)
    if verb == "rescue":
        return legal[0] if _worth_rescuing(context) else PASS
    peaceful = context.record.peaceful
    if verb == "swap":
        return rules_of_thumb.soul_swap(legal, own, context.threats, peaceful)
    return rules_of_thumb.island_move(
        legal, context.seat, own, _targets(context), peaceful, view.amnesia
    )


def _targets(context: Context) -> Scores:
    if context.view.step != "pick":
        return context.leanings
    # A thief robs whoever seems to need an item, and that is the disciple most of all.
    needy = dict.fromkeys(context.view.alive, 0.0 if context.secrets.partner else 0.6)
    return {s: context.leanings[s] + needy[s] * context.belief.odds(s, "disciple") for s in needy}


def _search(context: Context) -> Move:
    odds = {
        seat: context.belief.odds(seat, "killer") + context.roll("search", seat) / 1000
        for seat in SEATS
    }
    return rules_of_thumb.ballot(context.situation.legal, odds)


def _inspection(context: Context) -> Move:
    """The first night shows no relation, which only a stranger has any need to learn."""
    haste = 0.0 if context.skill.schemes else context.temperament.haste
    impatience = haste + (0.5 if context.own.spouse else 0.0)
    if context.view.step == "night1" and context.roll("wait") > impatience:
        return PASS
    doubts = {
        seat: _doubt(context, seat) + context.roll("look", seat) / 20 for seat in context.view.alive
    }
    return rules_of_thumb.ballot(context.situation.legal, doubts)


def _doubt(context: Context, seat: Seat) -> float:
    """How much there is to learn about a seat."""
    missionary, stranger = (context.belief.odds(seat, card) for card in ("missionary", "stranger"))
    return missionary * (1 - missionary) + 0.5 * stranger * (1 - stranger)


def _worth_rescuing(context: Context) -> bool:
    """A church that is already half found out is worth less than no church, or a safe marriage."""
    own = context.own
    if own.told_chosen == own.spouse:
        return True
    exposed = Belief(context.belief.evidence, None).odds(context.seat, "missionary") > EXPOSED
    return own.plot != "pregnant" and not exposed
