"""How each event changes the state. No rule, no chance and no card look-up belongs here."""

from msgspec.structs import replace

from game.engine.events import Evolver
from game.engine.seats import Seat
from game.seas.rules import events as ev
from game.seas.rules.cards import Card
from game.seas.rules.pieces import Berth
from game.seas.rules.state import SeasState

evolve = Evolver[SeasState]()
evolve.ignore(ev.Passed, ev.Rolled, ev.Duelled, ev.BidMade)


def _leave_hand(state: SeasState, seat: Seat, card: Card) -> None:
    state.hands[seat].remove(card)
    state.unseen.discard(card)


@evolve.on
def _table_laid(state: SeasState, event: ev.TableLaid) -> None:
    state.turn = state.to_act = event.turn
    state.cash = dict(zip(state.cash, event.cash, strict=True))
    state.deck = list(event.deck)
    state.yard = list(event.yard)
    state.ships = dict(event.ships)
    state.discard = list(event.discard)


@evolve.on
def _ships_set_aside(state: SeasState, event: ev.ShipsSetAside) -> None:
    state.set_aside = event.cards


@evolve.on
def _hand_dealt(state: SeasState, event: ev.HandDealt) -> None:
    for card in event.cards:
        state.deck.remove(card)
    state.hands[event.seat] += event.cards
    state.unseen.update(event.cards)


@evolve.on
def _hand_announced(state: SeasState, event: ev.HandAnnounced) -> None:
    state.unseen.difference_update(event.shown)


@evolve.on
def _turn_passed(state: SeasState, event: ev.TurnPassed) -> None:
    if state.promises:
        state.promises = tuple(
            replace(promise, turns_left=promise.turns_left - 1)
            if promise.terms.promiser == state.turn
            else promise
            for promise in state.promises
        )
    state.turn = state.to_act = event.seat
    state.question = None
    state.turns += 1
    state.rounds = event.rounds
    state.idle = event.idle


@evolve.on
def _asked(state: SeasState, event: ev.Asked) -> None:
    state.to_act = event.seat
    state.question = event.question


@evolve.on
def _bank_paid(state: SeasState, event: ev.BankPaid) -> None:
    state.cash[event.seat] += event.coins


@evolve.on
def _fee_paid(state: SeasState, event: ev.FeePaid) -> None:
    state.cash[event.seat] -= event.coins


@evolve.on
def _gifted(state: SeasState, event: ev.Gifted) -> None:
    state.cash[event.seat] -= event.coins
    state.cash[event.to] += event.coins


@evolve.on
def _reshuffled(state: SeasState, event: ev.Reshuffled) -> None:
    state.deck += state.discard
    state.discard = []


@evolve.on
def _flipped(state: SeasState, event: ev.Flipped) -> None:
    for card in event.cards:
        state.deck.remove(card)
    state.yard.append(event.cards)


@evolve.on
def _restocked(state: SeasState, event: ev.Restocked) -> None:
    for card in event.cards:
        state.deck.remove(card)
    state.yard.append(event.cards)


@evolve.on
def _split(state: SeasState, event: ev.Split) -> None:
    state.yard[event.pile : event.pile + 1] = event.left, event.right


@evolve.on
def _taken(state: SeasState, event: ev.Taken) -> None:
    for index, pile in enumerate(state.yard):
        if event.card in pile:
            if len(pile) == 1:
                del state.yard[index]
            else:
                state.yard[index] = tuple(card for card in pile if card != event.card)
            break
    state.hands[event.seat].append(event.card)


@evolve.on
def _launched(state: SeasState, event: ev.Launched) -> None:
    _leave_hand(state, event.seat, event.ship)
    _leave_hand(state, event.seat, event.captain)
    state.ships[event.ship] = Berth(event.seat, event.sea)


@evolve.on
def _sailed(state: SeasState, event: ev.Sailed) -> None:
    state.ships[event.ship] = Berth(event.seat, event.sea)


@evolve.on
def _captured(state: SeasState, event: ev.Captured) -> None:
    state.ships[event.target] = Berth(event.owner, event.seat, captured=True)


@evolve.on
def _sunk(state: SeasState, event: ev.Sunk) -> None:
    del state.ships[event.target]
    state.discard += event.target, event.captain


@evolve.on
def _retired(state: SeasState, event: ev.Retired) -> None:
    del state.ships[event.ship]
    state.discard += event.ship, event.captain


@evolve.on
def _released(state: SeasState, event: ev.Released) -> None:
    state.ships[event.ship] = Berth(event.owner, event.seat)


@evolve.on
def _refitted(state: SeasState, event: ev.Refitted) -> None:
    del state.ships[event.ship]
    state.hands[event.seat].append(event.ship)
    state.hands[event.owner].append(event.captain)


@evolve.on
def _auction_opened(state: SeasState, event: ev.AuctionOpened) -> None:
    state.unseen.discard(event.card)


@evolve.on
def _sold(state: SeasState, event: ev.Sold) -> None:
    state.hands[event.seat].remove(event.card)
    state.hands[event.buyer].append(event.card)
    state.cash[event.buyer] -= event.coins
    state.cash[event.seat] += event.coins
    state.question = None


@evolve.on
def _scrapped(state: SeasState, event: ev.Scrapped) -> None:
    state.hands[event.seat].remove(event.card)
    state.discard.append(event.card)
    state.question = None


@evolve.on
def _offered(state: SeasState, event: ev.Offered) -> None:
    standing = (offer for offer in state.offers if offer.number != event.counters)
    state.offers = (*standing, event.offer)
    state.offers_made = event.offer.number
    if event.counters is not None:
        state.counter_offer = event.offer.number


@evolve.on
def _offer_closed(state: SeasState, event: ev.OfferClosed) -> None:
    state.offers = tuple(offer for offer in state.offers if offer != event.offer)


@evolve.on
def _explained(state: SeasState, event: ev.Explained) -> None:
    if event.verdict == "final":
        state.final_offer = event.offer.number


@evolve.on
def _promised(state: SeasState, event: ev.Promised) -> None:
    state.promises += (event.promise,)


@evolve.on
def _promise_settled(state: SeasState, event: ev.PromiseSettled) -> None:
    state.promises = tuple(promise for promise in state.promises if promise != event.promise)
    state.settled += (event,)


@evolve.on
def _chase_began(state: SeasState, event: ev.ChaseBegan) -> None:
    state.chased += (event.ship,)


@evolve.on
def _chase_ended(state: SeasState, event: ev.ChaseEnded) -> None:
    state.chased = tuple(ship for ship in state.chased if ship != event.ship)


@evolve.on
def _game_ended(state: SeasState, event: ev.GameEnded) -> None:
    state.winners = event.winners
    state.ending = event.ending
    state.to_act = state.question = None
    state.offers = ()
