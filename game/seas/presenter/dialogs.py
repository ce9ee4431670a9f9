"""The questions that lie over the table: a gift, a deal, another price, and a second thought."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from game.asking.amounts import add_amount
from game.asking.ask import Amount, Ask, Option
from game.asking.presenter import Play, Question
from game.engine.moves import Move
from game.engine.seats import Seat
from game.seas.bots.quotes import fair_price
from game.seas.presenter.context import Context
from game.seas.presenter.draft import Counter, Deal, Decisive, Draft, Gift
from game.seas.rules.cards import Card
from game.seas.rules.deals import FAVOURS, possible_favours, proposal
from game.seas.rules.pieces import Auction, Encounter, Favour
from game.seas.rules.view import SeasView

CANCEL = "sheet.cancel"


def affordable(view: SeasView, payer: Seat, coins: int) -> int:
    return max(1, min(coins, view.spendable[payer]))


def priced(context: Context, deal: Deal) -> Deal:
    """At a fair price, or as near to it as the payer can afford."""
    if deal.card is None:
        return deal
    coins = fair_price(context.outlook.as_seen_by(deal.proposer), deal.terms)
    return replace(deal, coins=affordable(context.view, deal.terms.payer, coins))


def speakers(context: Context) -> tuple[Seat, ...]:
    """The people who may be holding the device that was pressed, the likeliest first."""
    moment, view = context.moment, context.view
    if moment.behind_curtain and view.viewer in moment.people:
        return (view.viewer,)
    if moment.pressed_by is not None and moment.pressed_by in moment.people:
        return (moment.pressed_by,)
    players = context.rules.players
    return tuple(sorted(moment.people, key=lambda seat: (seat - (view.to_act or 1)) % players))


def opening_gift(context: Context, pointed: Seat | None) -> Gift:
    """`pointed` is the seat whose purse was pressed, which receives unless it must pay."""
    payers = speakers(context)
    return _paid_by(context, Gift(payers, payers[0], pointed or payers[0]), payers[0])


def opening_deal(context: Context, proposers: tuple[Seat, ...], proposer: Seat) -> Deal:
    """The likeliest one: a ransom, or mercy for a ship under the guns."""
    others, turn = _others(context, proposer), context.view.turn
    openings = [
        (
            _remoteness(context, about) if other == turn else FAVOURS.index(about[0]),
            not paying,
            other,
            about,
        )
        for other in others
        for paying in (True, False)
        for about in _favours(context, *((proposer, other) if paying else (other, proposer)))[:1]
    ]
    deal = Deal(proposers, proposer, others[0], 1)
    if openings:
        _, demanding, other, (favour, card) = min(openings)
        deal = replace(deal, other=other, paying=not demanding, favour=favour, card=card)
    return _possible(context, deal)


def gift_question(context: Context, gift: Gift) -> Question[Draft]:
    dialog, say = _Dialog(context, gift, "gift", "seas.gift.title"), context.say
    dialog.add_seats("payer", gift.payers, gift.payer, lambda s: _paid_by(context, gift, s))
    dialog.add_seats(
        "paid", _others(context, gift.payer), gift.paid, lambda s: replace(gift, paid=s)
    )
    payer, paid, coins = say.names[gift.payer], say.names[gift.paid], say.coins(gift.coins)
    dialog.question.ask.detail = context.words(
        "seas.gift.summary", name=payer, to=paid, coins=coins
    )
    play = Play(gift.payer, Move("gift", (), (gift.paid, gift.coins)))
    return dialog.finish(Option("give", context.words("action.gift")), play, gift.payer, gift.paid)


def deal_question(context: Context, deal: Deal) -> Question[Draft]:
    dialog, words = _Dialog(context, deal, "deal", "seas.deal.title"), context.words
    payer, promiser = deal.parties
    name, favours = context.say.names[promiser], _favours(context, payer, promiser)

    def changed(**changes: object) -> Deal:
        return _possible(context, replace(deal, **changes))

    def proposed_by(seat: Seat) -> Deal:
        return opening_deal(context, deal.proposers, seat)

    dialog.add_seats("proposer", deal.proposers, deal.proposer, proposed_by)
    dialog.add_seats(
        "other", _others(context, deal.proposer), deal.other, lambda s: changed(other=s)
    )
    for side, paying in ("offer", True), ("demand", False):
        option = Option(f"side.{side}", words(f"seas.deal.{side}"), picked=deal.paying == paying)
        dialog.add(option, changed(paying=paying))
    for favour in FAVOURS:
        possible = any(favour == each for each, _ in favours)
        why_not = "" if possible else words(f"seas.deal.cannot.{favour}", name=name)
        label, picked = words(f"seas.deal.favour.{favour}"), possible and favour == deal.favour
        option = Option(f"favour.{favour}", label, picked=picked, why_not=why_not)
        dialog.add(option, changed(favour=favour))
    for card in (card for favour, card in favours if favour == deal.favour):
        option = Option(f"about.{card}", context.say.card(card), "card", card, card == deal.card)
        dialog.add(option, replace(deal, card=card))
    send = Option("propose", words("seas.deal.propose"))
    if not favours:
        return dialog.refuse(send, words("seas.why.no_favour", name=name))
    if deal.card is None or (deal.favour, deal.card) not in favours:
        # Play has moved on under the open sheet. Other terms are for the proposer to choose.
        return dialog.refuse(send, words("seas.why.choose_favour"))
    return dialog.propose(send, deal)


def price_question(context: Context, deal: Deal) -> Question[Draft]:
    """For a deal that began at a ship."""
    words, say, terms = context.words, context.say, deal.terms
    dialog = _Dialog(context, deal, "price", "seas.deal.title")
    ask, side = dialog.question.ask, "offer" if deal.paying else "demand"
    ask.line = words(f"seas_talk.title.{side}.{deal.favour}", name=say.names[deal.other])
    ask.seat, send = deal.other, Option("propose", words("seas.deal.propose"))
    dialog.add(Option("terms", words("seas_talk.other_terms")), replace(deal, brief=False))
    if (deal.favour, deal.card) not in _favours(context, *deal.parties):
        return dialog.refuse(send, words("seas.why.choose_favour"))
    ask.note = words("seas_talk.fair", coins=say.coins(priced(context, deal).coins))
    if deal.paying:
        ask.note = say.sentences([ask.note, promise_note(context, terms.promiser)])
    return dialog.propose(send, deal)


def promise_note(context: Context, promiser: Seat) -> str:
    kept, broken = context.previews.record(promiser)
    key = "seas.deal.record" if kept or broken else "seas.deal.unbound"
    return context.words(key, name=context.say.names[promiser], kept=kept, broken=broken)


def counter_question(context: Context, counter: Counter) -> Question[Draft]:
    """The same favour at another price."""
    dialog, offer = _Dialog(context, counter, "counter", "seas.deal.counter"), counter.offer
    ask, terms = dialog.question.ask, offer.terms
    ask.note = context.say.offer(offer.proposer, terms)
    ask.detail = context.say.offer(offer.recipient, replace(terms, coins=counter.coins))
    play = Play(offer.recipient, Move("counter", (), (offer.number, counter.coins)))
    send = Option("propose", context.words("seas.deal.propose"))
    return dialog.finish(send, play, terms.payer, terms.promiser)


def decisive_question(context: Context, decisive: Decisive) -> Question[Draft]:
    words, name = context.words, context.say.names[decisive.paid]
    held, target = context.view.cash[decisive.paid] + decisive.coins, context.rules.options.target
    note = words("seas.decisive.text", name=name, count=held, target=target)
    line = words("seas.decisive.title", name=name)
    question = Question[Draft](Ask("decisive", line, note, back="dialog.no", holds_table=True))
    question.add(Option("dialog.no", words("menu.cancel")), replace(context.draft, decisive=None))
    question.add(Option("dialog.yes", words("seas.decisive.yes"), style="danger"), decisive.play)
    return question


class _Dialog:
    """What they share: rows of seats, a sum, and two ways out."""

    def __init__(
        self, context: Context, open: Gift | Deal | Counter, topic: str, title: str
    ) -> None:
        self._context, self._open = context, open
        ask = Ask(topic, context.words(title), back=CANCEL, holds_table=True)
        self.question = Question[Draft](ask)

    def add(self, option: Option, then: Gift | Deal | Counter | None) -> None:
        self.question.add(option, replace(self._context.draft, dialog=then))

    def add_seats(
        self, row: str, seats: Sequence[Seat], chosen: Seat, then: Callable[[Seat], Gift | Deal]
    ) -> None:
        say, cash = self._context.say, self._context.view.cash
        for seat in sorted(seats):
            name, note = say.names[seat], say.coins(cash[seat])
            self.add(
                Option(f"{row}.{seat}", name, "seat", seat, seat == chosen, note=note), then(seat)
            )

    def propose(self, send: Option, deal: Deal) -> Question[Draft]:
        self.question.ask.detail = self._context.say.offer(deal.proposer, deal.terms)
        play = Play(deal.proposer, proposal(deal.proposer, deal.terms))
        return self.finish(send, play, *deal.parties)

    def finish(self, send: Option, play: Play, payer: Seat, paid: Seat) -> Question[Draft]:
        context, coins = self._context, self._open.coins
        if why_not := context.why_not_aside(play.seat, play.move):
            return self.refuse(send, why_not)
        add_amount(
            self.question,
            context.words,
            Amount(coins, 1, context.view.spendable[payer]),
            lambda sum: replace(context.draft, dialog=replace(self._open, coins=sum)),
        )
        self.add(Option(CANCEL, context.words("menu.cancel")), None)
        outcome = context.payment(play, paid, coins if play.seat == payer else 0)
        self.question.add(replace(send, style="primary", owner=play.seat), outcome)
        return self.question

    def refuse(self, send: Option, why_not: str) -> Question[Draft]:
        self.question.ask.detail = why_not
        self.add(Option(CANCEL, self._context.words("menu.cancel")), None)
        self.question.add(replace(send, style="primary", why_not=why_not), None)
        return self.question


def _others(context: Context, seat: Seat) -> list[Seat]:
    return [other for other in context.rules.seats if other != seat]


def _paid_by(context: Context, gift: Gift, payer: Seat) -> Gift:
    paid = context.rules.seat_after(payer) if gift.paid == payer else gift.paid
    return Gift(gift.payers, payer, paid, affordable(context.view, payer, gift.coins))


def _favours(context: Context, payer: Seat, promiser: Seat) -> list[tuple[Favour, Card]]:
    view = context.view
    # A card under the hammer is still in its seller's hand, but too late to be promised.
    lot = view.question.card if isinstance(view.question, Auction) else None
    hand = [card for card in view.hands[promiser].known if card != lot]
    found = possible_favours(context.rules, view.ships, hand, payer, promiser)
    return sorted(found, key=lambda about: _remoteness(context, about))


def _remoteness(context: Context, about: tuple[Favour, Card]) -> int:
    asked = context.view.question
    under_the_guns = isinstance(asked, Encounter) and about[1] in asked.targets
    return FAVOURS.index(about[0]) - len(FAVOURS) * under_the_guns


def _possible(context: Context, deal: Deal) -> Deal:
    """The nearest deal whose favour and card are possible for its two parties, priced anew."""
    favours = _favours(context, *deal.parties)
    if (deal.favour, deal.card) not in favours:
        alike = [about for about in favours if about[0] == deal.favour] or favours
        favour, card = alike[0] if alike else (deal.favour, None)
        deal = replace(deal, favour=favour, card=card)
    return priced(context, deal)
