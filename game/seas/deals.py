"""Table talk: offers of coins for a favour, and whether promises were kept.

A deal binds nobody. Accepting one makes a gift and notes a promise; no move becomes illegal.
"""

from collections.abc import Collection, Iterator, Mapping
from typing import cast, get_args

from msgspec.structs import replace

from game.engine.chance import Chance
from game.engine.errors import IllegalMoveError
from game.engine.events import Event
from game.engine.moves import Move
from game.engine.rules import Events, Invitation
from game.engine.seats import Seat
from game.seas import events as ev
from game.seas.cards import Card
from game.seas.edition import Edition
from game.seas.pieces import Berth, Encounter, Favour, Offer, Outcome, Promise, Terms
from game.seas.state import SeasState
from game.seas.trade import check_gift, gift

FAVOURS: tuple[Favour, ...] = get_args(Favour)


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


def _terms(seat: Seat, move: Move) -> Terms:
    (favour, card), (other, coins) = move.names, move.numbers
    payer, promiser = (seat, other) if move.verb == "offer" else (other, seat)
    return Terms(cast(Favour, favour), card, payer, promiser, coins)


def _answered(state: SeasState, move: Move) -> Offer:
    for offer in state.offers:
        if offer.number == move.numbers[0]:
            return offer
    raise IllegalMoveError(f"no offer numbered {move.numbers[0]} is open")


def check_talk(edition: Edition, state: SeasState, seat: Seat, move: Move) -> None:
    if move.verb in ("offer", "demand"):
        _check_proposal(edition, state, seat, move)
        return
    offer = _answered(state, move)
    if seat != offer.recipient and (move.verb != "refuse" or seat != offer.proposer):
        raise IllegalMoveError(f"offer {offer.number} is for seat {offer.recipient} to answer")
    if move.verb != "refuse":
        coins = move.numbers[1] if move.verb == "counter" else offer.terms.coins
        check_gift(state, offer.terms.payer, offer.terms.promiser, coins)


def _check_proposal(edition: Edition, state: SeasState, seat: Seat, move: Move) -> None:
    terms = _terms(seat, move)
    if terms.favour not in FAVOURS:
        raise IllegalMoveError(f"the favours are {', '.join(FAVOURS)}")
    if move.numbers[0] not in state.cash:
        raise IllegalMoveError(f"there is no seat {move.numbers[0]}")
    check_gift(state, terms.payer, terms.promiser, terms.coins)
    known = [card for card in state.hands[terms.promiser] if card not in state.unseen]
    favours = possible_favours(edition, state.ships, known, terms.payer, terms.promiser)
    if (terms.favour, terms.card) not in favours:
        raise IllegalMoveError(
            f"seat {terms.promiser} is in no position to {terms.favour} {terms.card}"
            f" for seat {terms.payer}"
        )
    if any(replace(offer.terms, coins=terms.coins) == terms for offer in state.offers):
        raise IllegalMoveError("an offer on that is already open")


def propose(edition: Edition, state: SeasState, seat: Seat, move: Move, chance: Chance) -> Events:
    yield ev.Offered(Offer(state.offers_made + 1, seat, _terms(seat, move)))


def counter(edition: Edition, state: SeasState, seat: Seat, move: Move, chance: Chance) -> Events:
    offer = _answered(state, move)
    terms = replace(offer.terms, coins=move.numbers[1])
    yield ev.Offered(Offer(state.offers_made + 1, seat, terms), offer.number)


def refuse(edition: Edition, state: SeasState, seat: Seat, move: Move, chance: Chance) -> Events:
    offer = _answered(state, move)
    yield ev.OfferClosed(offer, "withdrawn" if seat == offer.proposer else "refused")


def accept(edition: Edition, state: SeasState, seat: Seat, move: Move, chance: Chance) -> Events:
    offer = _answered(state, move)
    terms = offer.terms
    # A turn whose action is already taken does not count, and a hunt gets one turn more.
    turn_spent = state.turn == terms.promiser and state.question is not None
    yield ev.OfferClosed(offer, "accepted")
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
