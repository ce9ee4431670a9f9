"""The main risk of a move, from what its seat can see. The gravest that applies is named."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from game.bots.bot import Choice
from game.engine.moves import Move
from game.engine.seats import Seat
from game.seas.bots.evaluation import LIKELY, LOWEST_ROLL, Evaluation
from game.seas.bots.odds import chance_to_earn
from game.seas.bots.prices import duel_odds
from game.seas.rules.cards import Card, chance_below
from game.seas.rules.encounters import find_encounter
from game.seas.rules.pieces import Auction, Berth, Docking, Encounter
from game.seas.rules.trade import SCRAP_PRICE

WORTH_A_WARNING = 0.1
"""A mishap less likely than this is not named."""
SURE = 0.999
POOR_ROLL = 5
_NO_ATTACK = ("wait", "escort", "guard_ahead", "stalk", "make_way")
"""The reasons for which a ship may stop beside a target and mean to hold its fire."""


class Risk(NamedTuple):
    kind: str
    card: Card = ""
    rival: Seat = 0
    figure: float = 0.0
    threat: Card = ""
    """The rival's ship that endangers `card`."""


def main_risk(look: Evaluation, choice: Choice) -> Risk | None:
    """None for a move that is sure to win."""
    asked, move = look.state.question, choice.move
    if move.verb in ("accept", "counter", "refuse"):
        return _of_answer(look, move)
    if isinstance(asked, Encounter) and look.state.turn != look.seat:
        return _of_threat(look, asked, move)
    if isinstance(asked, Docking):
        return _of_roll(look, asked, move)
    if _chance_to_win(look, move) > SURE:
        return None
    if isinstance(asked, Auction):
        return _of_bid(look, asked, move)
    return next(_of_play(look, move, holds_fire=choice.reason in _NO_ATTACK))


def _chance_to_win(look: Evaluation, move: Move) -> float:
    lot, seat = look.state.question, look.seat
    if move.verb == "auction" or (isinstance(lot, Auction) and lot.seller == seat):
        return look.need_outright(seat) <= SCRAP_PRICE
    if move.verb == "sail" and _landfall(look, move) == seat:
        return look.winning_chance(move.names[0], seat, look.state.ships[move.names[0]].at)
    return 0.0


def _landfall(look: Evaluation, move: Move) -> Seat:
    if move.verb == "launch":
        return look.edition.seat_after(look.seat)
    return look.edition.seat_after(look.state.ships[move.names[0]].at, move.numbers[0])


def _of_play(look: Evaluation, move: Move, *, holds_fire: bool) -> Iterator[Risk]:
    card, ships = move.names[0] if move.names else "", dict(look.state.ships)
    met = look.state.question if isinstance(look.state.question, Encounter) else None
    docks = False
    if move.verb in ("launch", "sail"):
        ships[card] = Berth(look.seat, _landfall(look, move))
        if move.verb == "sail":
            met = None if holds_fire else find_encounter(look.edition, ships, card, ships[card].at)
            docks = look.prices.kind[card] == "merchant" and ships[card].at == look.seat
    targets = () if not met or move.verb == "pass" else met.targets
    if met and move.verb == met.verb:
        targets = (card,)
    if (chance := _chance_to_win(look, move)) > LIKELY:
        yield Risk("falls_short", card, figure=1 - chance)
    yield from _rival_wins(look, targets)
    if met and targets:
        yield _of_attack(look, met, targets)
    if docks:
        del ships[card]
    merchants = [ship for ship in ships if look.prices.kind[ship] == "merchant"]
    for ship in sorted(merchants, key=lambda ship: ship != card):
        yield from _hunters(look, ships, ship)
    if docks:
        yield _of_docking(look, card)
    if move.verb in ("launch", "sail"):
        yield from _hunters(look, ships, card)
        if look.prices.kind[card] == "merchant":
            yield from _of_trading(look, card, ships[card].at)
        elif (fuel := look.prices.fuel[card]) >= 0.5:
            yield Risk("fuel", card, figure=fuel)
        yield Risk("no_prey", card) if move.verb == "launch" else Risk("slow")
    if met:
        kind = "gets_away" if met.verb == "hijack" else "hunts_on"
        yield Risk(kind, met.targets[0], ships[met.targets[0]].owner)
    yield from _with_cards(look, move)
    yield Risk("slow")


def _rival_wins(look: Evaluation, attacked: tuple[Card, ...]) -> Iterator[Risk]:
    for seat, hand in look.state.hands.items():
        if seat != look.seat and hand and look.need_outright(seat) <= SCRAP_PRICE:
            yield Risk("rival_scraps", rival=seat)
    finishers = sorted(look.finishers.items(), key=lambda each: -each[1])
    # One attack stops one ship, and a sail is taken to stop the likeliest.
    stopped = next((ship for ship, _ in finishers if ship in attacked), None)
    for ship, chance in finishers:
        if ship != stopped and chance >= WORTH_A_WARNING:
            yield Risk("rival_docks", ship, look.state.ships[ship].owner, chance)


def _of_attack(look: Evaluation, met: Encounter, targets: tuple[Card, ...]) -> Risk:
    if met.verb == "duel":
        number = {ship: look.edition.ship_of[ship].number for ship in (met.ship, *targets)}
        target = min(targets, key=number.__getitem__)
        if losing := 1 - duel_odds(number[met.ship], number[target]):
            return Risk("loses_duel", met.ship, look.state.ships[target].owner, losing)
    return Risk("warship_retires" if met.verb == "fire" else "pirate_retires", met.ship)


def _hunters(look: Evaluation, ships: Mapping[Card, Berth], ship: Card) -> Iterator[Risk]:
    """Rivals' ships that could attack this one of the seat's with their next move."""
    berth, ship_of = ships[ship], look.edition.ship_of
    if berth.owner != look.seat or berth.captured:
        return
    for hunter, _, lair in look.afloat:
        if lair.owner == look.seat or look.steps(lair.at, berth.at) > ship_of[hunter].reach:
            continue
        met = find_encounter(look.edition, ships, hunter, berth.at)
        if met and ship in met.targets:
            odds = duel_odds(ship_of[hunter].number, ship_of[ship].number)
            if met.verb != "duel" or odds >= WORTH_A_WARNING:
                yield Risk(f"open_to_{met.verb}", ship, lair.owner, odds, hunter)


def _of_docking(look: Evaluation, ship: Card) -> Risk:
    card = look.edition.ship_of[ship]
    wins = chance_to_earn(card.number, card.rerolls, look.need(look.seat))
    if LIKELY < wins <= SURE:
        return Risk("falls_short", ship, figure=1 - wins)
    poor = 1 - chance_to_earn(card.number, card.rerolls, POOR_ROLL + 1)
    if poor >= WORTH_A_WARNING and wins <= SURE:
        return Risk("poor_roll", ship, figure=poor)
    return Risk("safe", ship)


def _of_trading(look: Evaluation, ship: Card, sea: Seat) -> Iterator[Risk]:
    """For a merchant that no pirate can attack this round."""
    kind, moves = look.prices.kind, look.moves_home(ship, look.seat, sea)
    if moves > 1:
        for other, other_kind, berth in look.afloat:
            if other_kind == "pirate" and berth.owner != look.seat:
                yield Risk("pirate_later", ship, berth.owner, threat=other)
        for seat in look.edition.seats:
            for other in look.pairs_of(seat) if seat != look.seat else ():
                if kind[other] == "pirate":
                    yield Risk("pirate_in_hand", ship, seat, threat=other)
        yield Risk("long_way", ship, figure=moves)
    yield _of_docking(look, ship)


def _with_cards(look: Evaluation, move: Move) -> Iterator[Risk]:
    card, next_seat = move.names[0] if move.names else "", look.edition.seat_after(look.seat)
    holder = look.holder.get(look.edition.partner[card]) if card else None
    if move.verb in ("release", "refit"):
        yield Risk(move.verb, card, look.state.ships[card].owner)
    elif move.verb == "auction" and holder and holder != look.seat:
        wins = look.finishing_chance(card, holder) > LIKELY
        yield Risk("arms_winner" if wins else "arms_rival", card, holder)
    elif move.verb == "auction":
        yield Risk("parts", card)
    elif move.verb == "flip":
        yield Risk("first_pick", rival=next_seat)
    elif move.verb in ("split", "take", "reward"):
        pile = next(pile for pile in look.state.yard if card in pile)
        rest = tuple(other for other in pile if other not in move.names)
        halves = (move.names, rest) if move.verb == "split" else (rest, *look.state.yard)
        single = [half[0] for half in halves if len(half) == 1 and half != pile]
        for other in single:
            if _is_rival(look, wants := look.holder.get(look.edition.partner[other])):
                yield Risk("leaves_half", other, wants or 0)
        if move.verb == "split":
            yield Risk("taken_first", single[0], next_seat) if single else Risk("slow")
        yield _of_holding(look, card)


def _of_holding(look: Evaluation, card: Card) -> Risk:
    holder = look.holder.get(look.edition.partner[card])
    if holder == look.seat:
        return Risk("not_launched", card)
    return Risk("half_withheld", card, holder) if holder else Risk("half_missing", card)


def _is_rival(look: Evaluation, seat: Seat | None) -> bool:
    return seat not in (None, look.seat)


def _of_roll(look: Evaluation, roll: Docking, move: Move) -> Risk | None:
    if move.verb == "reroll":
        lower = chance_below(roll.total)
        return Risk("lower_roll", figure=lower) if lower else Risk("nothing_to_lose")
    if roll.total >= look.need(look.seat):
        return None
    return Risk("higher_roll", figure=1 - chance_below(roll.total + 1))


def _of_bid(look: Evaluation, lot: Auction, move: Move) -> Risk:
    holder = look.holder.get(look.edition.partner[lot.card])
    if lot.bidder is None:
        return Risk("unsold" if move.numbers[0] > SCRAP_PRICE else "goes_cheap", lot.card)
    if move.verb == "bid":
        return _of_payment(look, lot.seller, move.numbers[0]) or _of_holding(look, lot.card)
    if holder and holder not in (look.seat, lot.seller):
        return Risk("rival_buys", lot.card, holder)
    return Risk("misses_half" if holder == look.seat else "misses_card", lot.card)


def _of_payment(look: Evaluation, rival: Seat, coins: int) -> Risk | None:
    """None unless the coins bring that rival a good deal nearer to winning."""
    if look.need_outright(rival) <= coins:
        return Risk("pays_winner", rival=rival)
    if look.edition.options.dock_to_win and LOWEST_ROLL < look.need(rival) <= coins + LOWEST_ROLL:
        return Risk("pays_past_target", rival=rival)
    short = look.need(rival) - coins
    if short > 0 and look.threat(rival, coins) - look.threat(rival) >= WORTH_A_WARNING:
        return Risk("pays_near_target", rival=rival, figure=short)
    return None


def _of_threat(look: Evaluation, met: Encounter, move: Move) -> Risk:
    if move.verb == "offer":
        return Risk("may_cheat", rival=look.state.turn)
    own = next(ship for ship in met.targets if look.state.ships[ship].owner == look.seat)
    return Risk("no_spare", own, look.state.turn)


def _of_answer(look: Evaluation, move: Move) -> Risk:
    terms = next(offer.terms for offer in look.state.offers if offer.number == move.numbers[0])
    if terms.payer != look.seat:
        if move.verb == "accept":
            return Risk(f"bound_to_{terms.favour}", terms.card, terms.payer)
        return Risk("offer_lost", rival=terms.payer)
    if move.verb == "accept":
        return Risk("may_cheat", rival=terms.promiser)
    return Risk(f"no_{terms.favour}", terms.card, terms.promiser)
