"""Why a move is not allowed. Judged from a view, so a screen can ask and learns no secret."""

from msgspec.structs import replace

from game.engine.moves import Move
from game.engine.seats import Seat
from game.seas.rules.deals import FINAL, REASONS, possible_favours, terms_of
from game.seas.rules.edition import Edition
from game.seas.rules.legal import FEE
from game.seas.rules.pieces import Auction
from game.seas.rules.view import SeasView
from game.words.refusals import Refusal

ANSWER_FIRST = Refusal("seas.why.answer")


def move_refusal(edition: Edition, view: SeasView, seat: Seat, move: Move) -> Refusal:
    """For a move of the seat to act that `legal_moves` does not list."""
    for card in move.names:
        if card not in edition.order:
            return Refusal("seas.why.no_such_card", card=card)
    match view.question:
        case None:
            return _action_refusal(edition, view, seat, move)
        case Auction(bid=bid, bidder=bidder) if move.verb == "bid":
            least = 0 if bidder is None else bid + 1
            if move.numbers[0] < least:
                return Refusal("seas.why.bid_too_low", count=least)
            return Refusal("seas.why.outbid")
        case Auction(bidder=None):
            return Refusal("seas.why.must_open")
    return ANSWER_FIRST


def aside_refusal(edition: Edition, view: SeasView, seat: Seat, move: Move) -> Refusal | None:
    """For a gift or table talk. None if it is allowed."""
    match move.verb:
        case "gift":
            return payment_refusal(view, seat, move.numbers[0], move.numbers[1])
        case "offer" | "demand":
            return _proposal_refusal(edition, view, seat, move)
        case "accept" | "refuse" | "counter":
            return _answer_refusal(view, seat, move)
    return None


def payment_refusal(view: SeasView, payer: Seat, paid: Seat, coins: int) -> Refusal | None:
    if paid == payer or paid not in view.cash:
        return Refusal("seas.why.other_seat", count=len(view.cash))
    if coins < 1:
        return Refusal("seas.why.no_sum")
    spare = view.spendable[payer]
    if coins <= spare:
        return None
    if coins <= view.cash[payer]:
        return Refusal("seas.why.bid_stands", payer, count=spare)
    return Refusal("seas.why.short" if spare else "seas.why.purse_empty", payer, count=spare)


def _action_refusal(edition: Edition, view: SeasView, seat: Seat, move: Move) -> Refusal:
    card = move.names[0] if move.names else ""
    if move.verb == "flip" and edition.options.restock:
        return Refusal("seas.why.restocked")
    if move.verb in ("flip", "split", "take", "refit") and view.cash[seat] < FEE:
        return Refusal("seas.why.no_coin")
    match move.verb:
        case "flip":
            return Refusal("seas.why.yard_full" if view.yard else "seas.why.no_cards")
        case "split":
            whole = any(sorted(move.names) == sorted(pile) for pile in view.yard)
            return Refusal("seas.why.whole_pile" if whole else "seas.why.one_pile")
        case "take":
            return Refusal("seas.why.not_alone", card=card)
        case "launch" | "auction" if card not in (view.hands[seat].cards or ()):
            return _lacking(edition, view, seat, move)
        case "launch" if card in edition.captain_of:
            return Refusal("seas.why.unpaired", card=edition.partner[card])
        case "launch":
            return Refusal("seas.why.not_a_ship", card=card)
        case "sail":
            return _sail_refusal(edition, view, seat, move)
        case "release" | "refit":
            return Refusal("seas.why.not_loot", seat, card)
    return Refusal("seas.why.must_act" if move.verb == "pass" else "seas.why.unasked")


def _lacking(edition: Edition, view: SeasView, seat: Seat, move: Move) -> Refusal:
    card = move.names[0]
    if move.verb == "launch" and edition.partner[card] in (view.hands[seat].cards or ()):
        return Refusal("seas.why.unpaired", card=card)
    return Refusal("seas.why.not_in_hand", seat, card)


def _sail_refusal(edition: Edition, view: SeasView, seat: Seat, move: Move) -> Refusal:
    ship = move.names[0]
    berth = view.ships.get(ship)
    if berth is None or berth.captured or berth.owner != seat:
        return Refusal("seas.why.not_at_sea", seat, ship)
    if move not in edition.voyages[ship]:
        return Refusal("seas.why.reach", card=ship, count=edition.ship_of[ship].reach)
    return Refusal("seas.why.no_fuel")


def _proposal_refusal(edition: Edition, view: SeasView, seat: Seat, move: Move) -> Refusal | None:
    terms = terms_of(seat, move)
    if move.numbers[0] not in view.cash:
        return Refusal("seas.why.other_seat", count=len(view.cash))
    if refusal := payment_refusal(view, terms.payer, terms.promiser, terms.coins):
        return refusal
    known = view.hands[terms.promiser].known
    favours = possible_favours(edition, view.ships, known, terms.payer, terms.promiser)
    if (terms.favour, terms.card) not in favours:
        return Refusal("seas.why.no_position", terms.promiser)
    if any(replace(offer.terms, coins=terms.coins) == terms for offer in view.offers):
        return Refusal("seas.why.already_offered")
    return None


def _answer_refusal(view: SeasView, seat: Seat, move: Move) -> Refusal | None:
    offer = next((offer for offer in view.offers if offer.number == move.numbers[0]), None)
    if offer is None:
        return Refusal("seas.why.no_offer", count=move.numbers[0])
    withdrawn = move.verb == "refuse" and seat == offer.proposer and not move.names
    if seat != offer.recipient and not withdrawn:
        return Refusal("seas.why.not_addressed", offer.recipient)
    words = (
        move.names[:-1] if move.verb == "counter" and move.names[-1:] == (FINAL,) else move.names
    )
    if words and (len(words) > 1 or words[0] not in REASONS):
        return Refusal("seas_talk.no_such_reason")
    if move.verb == "refuse":
        return None
    coins = move.numbers[1] if move.verb == "counter" else offer.terms.coins
    return payment_refusal(view, offer.terms.payer, offer.terms.promiser, coins)
