"""The most a favour is worth paying for, and the least it is worth doing for."""

from math import ceil, inf

from msgspec.structs import replace

from game.seas.bots.auctions import likely_sale
from game.seas.bots.evaluation import CAPTIVE_SHARE, LIKELY, VICTORY, Evaluation
from game.seas.bots.sailing import attack_gain, release_harm
from game.seas.rules.cards import Card
from game.seas.rules.encounters import find_encounter
from game.seas.rules.legal import FEE
from game.seas.rules.pieces import Encounter, Terms

TRUST = 0.9
"""In someone who has broken no promise yet. After one, it is none."""


def most_to_pay(look: Evaluation, terms: Terms) -> int:
    """For `look.seat` as the payer. The coins that the terms name play no part."""
    if terms.promiser in look.oath_breakers():
        return 0
    coins = min(worth_paying(look, terms), look.state.spendable(look.seat))
    return look.safe_payment(terms.promiser, coins)


def worth_paying(look: Evaluation, terms: Terms) -> int:
    """The same, whoever promises it and whatever the coins would do for them."""
    gain = _gain(look, terms) * TRUST * look.temper.spending
    return int(gain / (1 + look.rivalry[terms.promiser])) if gain > 1 else 0


def _gain(look: Evaluation, terms: Terms) -> float:
    card, seat = terms.card, look.seat
    if terms.favour == "auction":
        completes_pair = look.holder.get(look.edition.partner[card]) == seat
        return 0.3 * look.card_worth(card, seat) if completes_pair else 0.0
    berth = look.state.ships[card]
    worth = look.ship_worth(card, berth.owner, berth.at)
    worth += 0.25 * VICTORY * look.winning_chance(card, berth.owner, berth.at)
    if terms.favour == "attack":
        return 0.5 * worth * look.rivalry[berth.owner] if hunter(look, terms) else 0.0
    worth -= CAPTIVE_SHARE * look.prices.pair[card] * 0.5
    if terms.favour == "release":
        return worth * (1 - 0.7 * look.risk(seat, berth.at))
    if not under_attack(look, terms):
        return 0.0
    # The promise covers two turns. A ship that is not home by then can be robbed all the same.
    exposed = look.prices.kind[card] == "merchant" and look.moves_home(card, seat, berth.at) > 2
    return worth * (0.4 if exposed else 0.8) * (1 - 0.5 * look.risk(seat, berth.at))


def least_to_take(look: Evaluation, terms: Terms) -> float:
    """For `look.seat` as the promiser. Infinite for a promise that it could not keep."""
    if is_bound(look, terms):
        return inf
    return max(1.0, _cost(look, terms) / (1 + look.rivalry[terms.payer]))


def lowest_price(look: Evaluation, terms: Terms) -> int | None:
    """The least that will do out of the payer's purse. A high price can put a win out of reach."""
    purse = look.state.spendable(terms.payer)
    least = least_to_take(look, replace(terms, coins=purse))
    prices = range(ceil(least), purse + 1) if least < inf else ()
    return next((p for p in prices if not _decides_game(look, replace(terms, coins=p))), None)


def is_bound(look: Evaluation, terms: Terms) -> bool:
    """By a promise about the same card, or one that needs the same turn."""
    given = (p.terms for p in look.state.promises if p.terms.promiser == look.seat)
    return any(t.card == terms.card or "spare" not in (t.favour, terms.favour) for t in given)


def could_win(look: Evaluation, terms: Terms) -> bool:
    """Whether the ship that the favour is about may well win its owner the game, as things are."""
    return _decides_game(look, replace(terms, coins=0))


def _cost(look: Evaluation, terms: Terms) -> float:
    card = terms.card
    if terms.favour == "auction":
        price = max(1, likely_sale(look, card)[1])
        worth = look.card_worth(card, look.seat)
        if look.state.unseen and look.edition.partner[card] in look.state.deck:
            # It may secretly hold the other half, and asks the same whether or not it does.
            worth = max(worth, look.prices.ready[card] * look.future)
        return worth * 1.5 - price + 1
    berth = look.state.ships[card]
    if terms.favour == "release":
        return inf if _decides_game(look, terms) else 1.5 + release_harm(look, card)
    raider = hunter(look, terms)
    if terms.favour == "attack":
        return (
            1.5 - attack_gain(look, raider, card) if raider and would_attack(look, terms) else inf
        )
    if _decides_game(look, terms):
        return inf
    return attack_gain(look, raider, card) if raider else 2 * look.rivalry[berth.owner] + 1


def _decides_game(look: Evaluation, terms: Terms) -> bool:
    if terms.favour not in ("release", "spare"):
        return False
    sea = look.state.ships[terms.card].at
    return look.winning_chance(terms.card, terms.payer, sea, -terms.coins) > LIKELY


def under_attack(look: Evaluation, terms: Terms) -> bool:
    asked = look.state.question
    attacking = isinstance(asked, Encounter) and terms.card in asked.targets
    return attacking and look.state.turn == terms.promiser


def would_attack(look: Evaluation, terms: Terms) -> bool:
    """Whether `look.seat` has a ship in reach of the card, and the character to use it."""
    return hunter(look, terms) is not None and look.may_attack(terms.card)


def hunter(look: Evaluation, terms: Terms) -> Card | None:
    """The promiser's ship that could attack the card now or with one move."""
    state, sea = look.state, look.state.ships[terms.card].at
    if isinstance(state.question, Encounter) and under_attack(look, terms):
        return state.question.ship
    for ship, _, berth in look.afloat:
        in_reach = look.steps(berth.at, sea) <= look.edition.ship_of[ship].reach
        if berth.owner == terms.promiser and in_reach and state.cash[berth.owner] >= FEE:
            met = find_encounter(look.edition, state.ships, ship, sea)
            if met and terms.card in met.targets:
                return ship
    return None
