"""The prices that a seat would name for a favour, and the true reason for them."""

from math import ceil, inf

from msgspec import Struct
from msgspec.structs import replace

from game.engine.seats import Seat
from game.seas.bots import favours
from game.seas.bots.evaluation import Evaluation
from game.seas.bots.standing import Standing
from game.seas.bots.worlds import known_world
from game.seas.rules.edition import Edition
from game.seas.rules.pieces import Encounter, Reason, Terms
from game.seas.rules.view import SeasView

FIRMNESS = 0.7
"""How much of its margin the greediest seller will not haggle away. A buyer keeps half that."""


class Range(Struct, frozen=True):
    opening: int
    limit: int
    """The worst price that it will agree to."""


class Quote(Struct, frozen=True):
    prices: Range | None
    """None if no price would do."""
    reason: Reason
    plain: Range | None = None
    """What the prices would be, but for that reason."""


def on_public_facts(look: Evaluation) -> Evaluation:
    """Without the seat's own hidden cards, which a price or a reason would give away."""
    if not look.state.unseen:
        return look
    state = look.state.clone()
    state.hands[look.seat] = [card for card in state.hands[look.seat] if card not in state.unseen]
    if state.deck:  # An empty one lists no hidden card of any seat's.
        state.deck = list(look.edition.in_order([*state.deck, *state.unseen]))
    return Evaluation(look.edition, state, look.seat, look.temper)


def public_outlook(edition: Edition, view: SeasView, seat: Seat) -> Evaluation:
    """The position for `seat`, from what the whole table can see. Any viewer's view will do."""
    hands = {each: replace(hand, cards=None) for each, hand in view.hands.items()}
    # A screen's view may stop in the middle of a move, when a question outlasts its ships.
    asked = view.question if is_attack_open(view) else None
    public = replace(view, viewer=seat, hands=hands, question=asked)
    return Evaluation(edition, known_world(edition, public), seat)


def is_attack_open(view: SeasView) -> bool:
    asked, afloat = view.question, {ship for ship, at in view.ships.items() if not at.captured}
    return isinstance(asked, Encounter) and afloat >= {asked.ship, *asked.targets}


def fair_price(look: Evaluation, terms: Terms) -> int:
    """Halfway between what the favour is worth to each side, as a stranger would reckon."""
    most = favours.worth_paying(look.as_seen_by(terms.payer), terms)
    least = favours.lowest_price(look.as_seen_by(terms.promiser), terms)
    if least is None:
        return max(1, most)
    if terms.payer == look.seat:
        return ceil((least + max(most, least - 1)) / 2)
    return max(1, (min(least, most + 1) + most) // 2)


def quote(look: Evaluation, terms: Terms, standing: Standing) -> Quote:
    """For `look.seat` as either party, with `standing` towards the other."""
    paying = terms.payer == look.seat
    other, pricing = (terms.promiser, _buying) if paying else (terms.payer, _selling)
    standing = standing.apart_from(terms.card)
    prices = pricing(look, terms, standing)
    if prices is None:
        return Quote(None, (_why_not_buy if paying else _why_not_sell)(look, terms, standing))
    if terms.coins > look.state.spendable(terms.payer):
        return Quote(prices, "poor" if paying else "short")
    decisive = not look.can_pay(other, terms.coins) if paying else favours.could_win(look, terms)
    if decisive:
        return Quote(prices, "wins")
    if standing.cause and (plain := pricing(look, terms, Standing())) != prices:
        return Quote(prices, standing.cause, plain)
    if _leads(look, other):
        plain = pricing(_as_an_equal(look, other), terms, standing)
        if plain and (plain.opening > prices.opening if paying else plain.opening < prices.opening):
            return Quote(prices, "leader", plain)
    return Quote(prices, "dear" if paying else "little")


def _selling(look: Evaluation, terms: Terms, standing: Standing) -> Range | None:
    top = int(min(look.state.spendable(terms.payer), look.need_outright(look.seat)))
    least = favours.lowest_price(look, terms)
    if least is None:
        # It would take the game for anything, but does not insult anyone by asking for it.
        return Range(top, top) if min(terms.coins, top) >= look.need_outright(look.seat) else None
    most = favours.worth_paying(look.as_seen_by(terms.payer), terms)
    room = max(most - least, 0) + 1 + least / 4
    opening, limit = _margins(look, room, FIRMNESS, standing)
    if favours.could_win(look, terms):  # No goodwill is worth the game.
        opening, limit = max(opening, 0), max(limit, 0)
    return Range(*(max(1, min(top, least + margin)) for margin in (opening, limit)))


def _buying(look: Evaluation, terms: Terms, standing: Standing) -> Range | None:
    most = favours.most_to_pay(look, terms)
    if most < 1:
        return None
    least = favours.lowest_price(look.as_seen_by(terms.promiser), terms) or most
    opening, limit = _margins(look, max(most - least, 0) + most / 4, FIRMNESS / 2, standing)
    top = look.safe_payment(terms.promiser, min(most + 1, look.state.spendable(look.seat)))
    return Range(*(max(1, min(top, most - margin)) for margin in (opening, limit)))


def _margins(look: Evaluation, room: float, firmness: float, standing: Standing) -> tuple[int, int]:
    """The profit that it starts by asking for, and the least that it will settle for."""
    greed, score = look.temper.greed, standing.score
    opening, limit = round(room * greed), int(room * greed * greed * firmness)
    if score < 0:
        grudge = ceil(-score * look.temper.grudge / 2)
        return opening + grudge, limit + grudge
    if score and standing.has("helped"):
        return limit - 1, limit - 1
    return max(limit, opening - bool(score)), limit


def _why_not_sell(look: Evaluation, terms: Terms, standing: Standing) -> Reason:
    if favours.is_bound(look, terms):
        return "promised"
    if terms.favour == "attack" and not favours.would_attack(look, terms):
        return "unable"
    all_it_has = replace(terms, coins=look.state.spendable(terms.payer))
    return "wins" if favours.least_to_take(look, all_it_has) == inf else "short"


def _why_not_buy(look: Evaluation, terms: Terms, standing: Standing) -> Reason:
    if terms.promiser in look.oath_breakers():
        return "cheated" if standing.has("cheated") else "liar"
    if terms.favour == "spare" and not favours.under_attack(look, terms):
        return "harmless"
    if favours.worth_paying(look, terms) < 1:
        as_an_equal = favours.worth_paying(_as_an_equal(look, terms.promiser), terms)
        return "leader" if as_an_equal and _leads(look, terms.promiser) else "useless"
    return "wins" if look.state.spendable(look.seat) else "poor"


def _leads(look: Evaluation, seat: Seat) -> bool:
    """In coins, as everyone can see."""
    cash = look.state.cash
    return all(cash[seat] > coins for other, coins in cash.items() if other != seat)


def _as_an_equal(look: Evaluation, rival: Seat) -> Evaluation:
    twin = Evaluation(look.edition, look.state, look.seat, look.temper)
    twin.rivalry[rival] = look.temper.envy / (look.edition.players - 1)
    return twin
