"""Making and answering offers.

Talk always ends: a bot's third price is final at the latest, a final price gets a yes or a no,
and a bot proposes only what nobody has lately.
"""

from collections.abc import Iterator, Sequence
from functools import cached_property

from msgspec.structs import replace

from game.engine.events import Event
from game.engine.moves import Move
from game.engine.seats import Seat
from game.seas.bots.evaluation import Evaluation
from game.seas.bots.favours import lowest_price, most_to_pay
from game.seas.bots.haggling import Haggle
from game.seas.bots.memory import Dealing, may_approach, recent_dealings
from game.seas.bots.quotes import Quote, on_public_facts, quote
from game.seas.bots.standing import Ledger
from game.seas.rules.deals import possible_favours, proposal
from game.seas.rules.pieces import Encounter, Offer, Terms
from game.seas.rules.view import SeasView


def speakers(view: SeasView) -> list[Seat]:
    """Those owed an answer; else the parties to an attack or a ransom; else one petitioner."""
    if view.offers:
        return sorted({offer.recipient for offer in view.offers})
    if isinstance(view.question, Encounter):
        return [*sorted({view.ships[ship].owner for ship in view.question.targets}), view.turn]
    if view.question is not None:
        return []
    owners = {b.owner for b in view.ships.values() if b.captured and b.at == view.turn}
    if owners:
        return [view.turn, *sorted(owners)]
    if view.rounds % 3 != 2:
        return []
    players = len(view.cash)
    return [(view.turn + view.rounds // 3 % (players - 1)) % players + 1]


class Bargainer:
    def __init__(self, look: Evaluation, seen: Sequence[Event]) -> None:
        self.look = on_public_facts(look)
        self._seen = seen

    @cached_property
    def dealings(self) -> list[Dealing]:
        return recent_dealings(self._seen, self.look.edition.players)

    def word(self) -> Move | None:
        offers = self.look.state.offers
        for offer in offers:
            if offer.recipient == self.look.seat:
                return self.answer(offer)
        return None if offers else next(self.proposals(), None)

    def answer(self, offer: Offer) -> Move:
        so_far = [d for d in self.dealings if d.this_turn and d.is_about(offer.terms)]
        purse = self.look.state.spendable(offer.terms.payer)
        return Haggle(offer, so_far, purse).answer(self.quote(offer.terms))

    def quote(self, terms: Terms) -> Quote:
        seat = self.look.seat
        standing = Ledger(self._seen).standing(seat, terms.other_than(seat))
        quoted = quote(self.look, terms, standing)
        if quoted.prices and terms.payer == seat and self._has_paid(terms):
            return Quote(None, "paid")
        return quoted

    def _has_paid(self, terms: Terms) -> bool:
        """Nobody is paid twice for one card, or twice running for anything but a release."""
        for dealing in self.dealings:
            paid = dealing.offer.terms
            if dealing.accepted and (paid.payer, paid.promiser) == (terms.payer, terms.promiser):
                repeated = paid.favour == terms.favour != "release"
                if repeated or paid.card == terms.card:
                    return True
        return False

    def proposals(self) -> Iterator[Move]:
        seat = self.look.seat
        for terms in filter(self._is_worth_raising, self.subjects()):
            if any(dealing.is_about(terms) for dealing in self.dealings):
                continue
            welcome = may_approach(self.dealings, seat, terms.other_than(seat))
            if welcome and (prices := self.quote(terms).prices):
                yield proposal(seat, replace(terms, coins=prices.opening))

    def _is_worth_raising(self, terms: Terms) -> bool:
        look, paying = self.look, terms.payer == self.look.seat
        most = most_to_pay(look if paying else look.as_seen_by(terms.payer), terms)
        if most < 1:
            return False
        least = lowest_price(look.as_seen_by(terms.promiser) if paying else look, terms)
        # With its own ship at stake it tries anyway: the other side may reckon differently.
        own_ship = paying and terms.favour in ("spare", "release")
        return least is not None and least <= (2 * most + 1 if own_ship else most)

    def subjects(self) -> Iterator[Terms]:
        """Favours that the seat whose turn it is could do at once."""
        look, state = self.look, self.look.state
        promiser, attacking = state.turn, isinstance(state.question, Encounter)
        if state.question is not None and not attacking:
            return
        if promiser == look.seat:
            payers = [seat for seat in look.edition.seats if seat != promiser]
            wanted = ["spare"] if attacking else ["release"]
        else:
            payers = [look.seat]
            wanted = ["spare"] if attacking else ["release", "attack", "auction"]
        known = state.hands[promiser]
        for payer in payers:
            for favour, card in possible_favours(look.edition, state.ships, known, payer, promiser):
                if favour in wanted:
                    yield Terms(favour, card, payer, promiser, 0)
