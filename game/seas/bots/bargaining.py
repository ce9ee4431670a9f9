"""Making and answering offers.

Talk always ends: a bot counters a subject once, and proposes only what nobody has lately.
"""

from collections.abc import Iterator, Sequence
from functools import cached_property
from math import ceil, inf

from msgspec.structs import replace

from game.engine.events import Event
from game.engine.moves import Move
from game.engine.seats import Seat
from game.seas.bots.evaluation import Evaluation
from game.seas.bots.favours import least_to_take, most_to_pay
from game.seas.bots.memory import Dealing, may_approach, recent_dealings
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
        self.look = look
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
        look, terms = self.look, offer.terms
        purse = look.state.spendable(terms.payer)
        if terms.payer == look.seat:
            price = self._budget(terms)
            agreeable = terms.coins <= price
        else:
            least = (
                0 if terms.coins >= look.need_outright(look.seat) else least_to_take(look, terms)
            )
            price = 0 if least == inf else max(ceil(least), self._price(terms))
            agreeable = least <= terms.coins <= purse
        if agreeable:
            return Move("accept", (), (offer.number,))
        haggled = any(
            d.is_counter and d.offer.proposer == look.seat and d.is_about(terms)
            for d in self.dealings
        )
        if 1 <= price <= purse and not haggled:
            return Move("counter", (), (offer.number, price))
        return Move("refuse", (), (offer.number,))

    def _budget(self, terms: Terms) -> int:
        """Nobody is paid twice for one card, or twice running for anything but a release."""
        most = most_to_pay(self.look, terms)
        for dealing in self.dealings if most else ():
            paid = dealing.offer.terms
            if dealing.accepted and (paid.payer, paid.promiser) == (terms.payer, terms.promiser):
                repeated = paid.favour == terms.favour != "release"
                if repeated or paid.card == terms.card:
                    return 0
        return most

    def _price(self, terms: Terms) -> int:
        """Between the two sides' limits, as far as its greed goes. 0 if they do not meet."""
        look, paying = self.look, terms.payer == self.look.seat
        most = most_to_pay(look if paying else look.as_seen_by(terms.payer), terms)
        if most < 1:
            return 0
        promiser = look.as_seen_by(terms.promiser) if paying else look
        least = least_to_take(promiser, replace(terms, coins=most))
        if least > most:
            # With its own ship at stake it tries anyway: the other side may reckon differently.
            own_ship = paying and terms.favour in ("spare", "release")
            return most if own_ship and least < inf else 0
        share = 1 - look.temper.greed if paying else look.temper.greed
        return ceil(least) + round((most - ceil(least)) * share)

    def proposals(self) -> Iterator[Move]:
        look = self.look
        for terms in self.subjects():
            other = terms.promiser if terms.payer == look.seat else terms.payer
            coins = self._price(terms)
            if not coins or any(dealing.is_about(terms) for dealing in self.dealings):
                continue
            affordable = terms.payer != look.seat or coins <= self._budget(terms)
            if affordable and may_approach(self.dealings, look.seat, other):
                yield proposal(look.seat, replace(terms, coins=coins))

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
        known = [card for card in state.hands[promiser] if card not in state.unseen]
        for payer in payers:
            for favour, card in possible_favours(look.edition, state.ships, known, payer, promiser):
                if favour in wanted:
                    yield Terms(favour, card, payer, promiser, 0)
