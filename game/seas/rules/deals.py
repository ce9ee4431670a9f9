"""Table talk: offers of coins for a favour, and whether promises were kept.

A deal binds nobody. Accepting one makes a gift and notes a promise; no move becomes illegal.
"""

from collections.abc import Collection, Iterator, Mapping
from typing import cast, get_args

from msgspec.structs import replace

from game.engine.chance import Chance
from game.engine.events import Event
from game.engine.moves import Move
from game.engine.rules import Events, Invitation
from game.engine.seats import Seat
from game.seas.rules import events as ev
from game.seas.rules.cards import Card
from game.seas.rules.edition import Edition
from game.seas.rules.pieces import (
    Berth,
    Encounter,
    Favour,
    Offer,
    Outcome,
    Promise,
    Reason,
    Terms,
    Verdict,
)
from game.seas.rules.state import SeasState
from game.seas.rules.trade import gift

FAVOURS: tuple[Favour, ...] = get_args(Favour)
REASONS: tuple[Reason, ...] = get_args(Reason)
FINAL = "final"


def possible_favours(
    edition: Edition,
    ships: Mapping[Card, Berth],
    known_hand: Collection[Card],
    payer: Seat,
    promiser: Seat,
) -> Iterator[tuple[Favour, Card]]:
    """What `promiser`, publicly known to hold `known_hand`, could do for `payer`."""
    fleet = {
        edition.ship_of[ship].kind
        for ship, berth in ships.items()
        if berth.owner == promiser and not berth.captured
    }
    prey = {"merchant", "pirate"} if "pirate" in fleet else {"pirate"} if "warship" in fleet else ()
    for ship, berth in ships.items():
        if berth.captured:
            if berth.at == promiser and berth.owner == payer:
                yield "release", ship
        elif berth.owner != promiser and edition.ship_of[ship].kind in prey:
            yield "spare" if berth.owner == payer else "attack", ship
    for card in known_hand:
        yield "auction", card


def proposal(proposer: Seat, terms: Terms) -> Move:
    """The move by which `proposer` puts these terms to the other party."""
    if proposer == terms.payer:
        return Move("offer", (terms.favour, terms.card), (terms.promiser, terms.coins))
    return Move("demand", (terms.favour, terms.card), (terms.payer, terms.coins))


def terms_of(seat: Seat, move: Move) -> Terms:
    (favour, card), (other, coins) = move.names, move.numbers
    payer, promiser = (seat, other) if move.verb == "offer" else (other, seat)
    return Terms(cast(Favour, favour), card, payer, promiser, coins)


def _answered(state: SeasState, move: Move) -> Offer:
    return next(offer for offer in state.offers if offer.number == move.numbers[0])


def _explained(move: Move, seat: Seat, offer: Offer, verdict: Verdict) -> Events:
    """Nothing, for an answer that came with no words."""
    if move.names:
        reason = next((reason for reason in REASONS if reason in move.names), None)
        yield ev.Explained(seat, offer.terms.other_than(seat), offer, verdict, reason)


def propose(edition: Edition, state: SeasState, seat: Seat, move: Move, chance: Chance) -> Events:
    yield ev.Offered(Offer(state.offers_made + 1, seat, terms_of(seat, move)))


def counter(edition: Edition, state: SeasState, seat: Seat, move: Move, chance: Chance) -> Events:
    offer = _answered(state, move)
    reply = Offer(state.offers_made + 1, seat, replace(offer.terms, coins=move.numbers[1]))
    yield ev.Offered(reply, offer.number)
    yield from _explained(move, seat, reply, "final" if FINAL in move.names else "price")


def refuse(edition: Edition, state: SeasState, seat: Seat, move: Move, chance: Chance) -> Events:
    offer = _answered(state, move)
    yield ev.OfferClosed(offer, "withdrawn" if seat == offer.proposer else "refused")
    yield from _explained(move, seat, offer, "no")


def accept(edition: Edition, state: SeasState, seat: Seat, move: Move, chance: Chance) -> Events:
    offer = _answered(state, move)
    terms = offer.terms
    # A turn whose action is already taken does not count, and a hunt gets one turn more.
    turn_spent = state.turn == terms.promiser and state.question is not None
    yield ev.OfferClosed(offer, "accepted")
    yield from _explained(move, seat, offer, "yes")
    yield ev.Promised(Promise(offer.number, terms, 1 + turn_spent + (terms.favour == "attack")))
    payment = Move("gift", (), (terms.promiser, terms.coins))
    yield from gift(edition, state, terms.payer, payment, chance)


def watch(state: SeasState, play: Events) -> Events:
    """A move's events, with open offers lapsing first and promises settled as they fall."""
    for offer in state.offers:
        yield ev.OfferClosed(offer, "lapsed")
    for event in play:
        yield event
        for promise in state.promises if state.to_act else ():
            if outcome := _outcome(state, promise, event):
                yield ev.PromiseSettled(promise, outcome)


def _outcome(state: SeasState, promise: Promise, event: Event) -> Outcome | None:
    terms = promise.terms
    match event:
        case ev.Released(ship=terms.card) if terms.favour == "release":
            return "kept"
        case ev.AuctionOpened(seat=terms.promiser, card=terms.card) if terms.favour == "auction":
            return "kept"
        case (
            ev.Duelled(seat=terms.promiser, target=terms.card)
            | ev.Captured(seat=terms.promiser, target=terms.card, by="hijack")
            | ev.Sunk(seat=terms.promiser, target=terms.card)
        ):
            return "kept" if terms.favour == "attack" else "broken"
        case ev.TurnPassed() if promise.turns_left <= 0:
            if terms.favour == "spare":
                return "kept"
            berth = state.ships.get(terms.card)
            prey_gone = terms.favour == "attack" and (berth is None or berth.captured)
            return "void" if prey_gone else "broken"
    return None


def invitations(state: SeasState) -> list[Invitation]:
    """An offer is owed an answer, and a ship's owner gets a word before it is attacked."""
    invited = [
        Invitation(offer.recipient, f"offer {offer.number}", Move("refuse", (), (offer.number,)))
        for offer in state.offers
    ]
    if isinstance(state.question, Encounter):
        spared = {
            promise.terms.card
            for promise in state.promises
            if promise.terms.favour == "spare" and promise.terms.promiser == state.turn
        }
        victims = {state.ships[t].owner for t in state.question.targets if t not in spared}
        invited += [Invitation(seat, f"attack {state.turns}") for seat in sorted(victims)]
    return invited
