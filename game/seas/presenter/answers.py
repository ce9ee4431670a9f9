"""The questions that come up within a turn: a bid, a cargo's price, an offer, a threat."""

from collections.abc import Callable

from msgspec.structs import replace

from game.asking.amounts import add_amount
from game.asking.ask import Amount, Option
from game.asking.presenter import Command, Moment, Play, Question
from game.asking.prompts import Invited
from game.bots.bot import Choice
from game.bots.seating import Query, choose_words
from game.engine.moves import PASS, Move
from game.engine.seats import Seat
from game.seas.presenter.context import Context
from game.seas.presenter.dialogs import affordable, opening_deal, promise_note
from game.seas.presenter.draft import Counter, Draft
from game.seas.rules.cards import chance_below
from game.seas.rules.legal import KEEP, REROLL
from game.seas.rules.pieces import Auction, Docking, Encounter, Offer


def adviser(moment: Moment, draft: Draft) -> Callable[[Query], Choice] | None:
    """A bot bargains from public facts alone, so its word can be shown on a shared screen."""
    return choose_words if isinstance(moment.prompt, Invited) else None


def add_bidding(context: Context, question: Question[Draft], seat: Seat, lot: Auction) -> None:
    words, coins, bids = context.words, context.draft.bid, context.bids
    if bids:
        amount = Amount(coins, bids[0], bids[-1])
        add_amount(question, words, amount, lambda bid: replace(context.draft, bid=bid))
    opens = lot.bidder is None
    if not opens:
        question.add(Option("pass", words("seas.auction.pass"), owner=seat), context.play(PASS))
    move = Move("bid", (), (coins if bids else lot.bid + 1,))
    option = Option(
        "bid",
        words("seas.auction.open" if opens else "seas.auction.bid", count=coins),
        why_not=context.why_not(move),
        note=words("seas.auction.open_note") if opens else "",
        style="primary",
        owner=seat,
    )
    question.add(option, context.payment(Play(seat, move), lot.seller, 0 if opens else coins))


def add_early_passes(context: Context, question: Question[Draft], lot: Auction) -> None:
    """For each person here whom the bidding has yet to reach. Pressing again takes it back."""
    moment, players = context.moment, context.rules.players
    if moment.ahead is None or context.view.to_act is None:
        return
    reached = max(1, (context.view.to_act - lot.seller) % players)
    coming = (context.rules.seat_after(lot.seller, steps) for steps in range(reached, players))
    for seat in (seat for seat in coming if seat in moment.people):
        passing, who = seat in moment.ahead, "named" if len(moment.people) > 1 else "alone"
        key = f"seas_table.early.{who}.{'passing' if passing else 'pass'}"
        option = Option(
            f"pass.{seat}",
            context.words(key, name=context.say.names[seat]),
            target=seat,
            picked=passing,
            style="paper" if passing else "plain",
            owner=seat,
        )
        question.add(option, context.ahead(seat, None if passing else PASS))


def add_docking(context: Context, question: Question[Draft], asked: Docking) -> None:
    words = context.words
    better, worse = 1 - chance_below(asked.total + 1), chance_below(asked.total)
    question.ask.note = words("seas.dock.odds", better=f"{better:.0%}", worse=f"{worse:.0%}")
    if not context.view.yard:
        question.ask.detail = words("seas_table.no_reward_due")
    labels = {
        REROLL: words("seas.dock.reroll", count=asked.rerolls_left),
        KEEP: words("seas.dock.keep", count=asked.total),
    }
    rolls_again = better > worse
    if finisher := context.previews.finishers.get(asked.ship):
        rolls_again = asked.total < finisher.needs
        if rolls_again:
            short = words("seas_table.chase.short", total=finisher.needs)
            question.ask.note = f"{short}\n{question.ask.note}"
        else:
            question.ask.note = words("seas_table.chase.enough")
            labels[KEEP] = words("seas_table.chase.keep")
    for move, label in labels.items() if context.seat else ():
        wise = (move == REROLL) == rolls_again
        option = Option(move.verb, label, style="primary" if wise else "plain", default=wise)
        question.add(option, context.play(move))


def add_offer(context: Context, question: Question[Draft], offer: Offer) -> None:
    words, terms, seat, ask = context.words, offer.terms, offer.recipient, question.ask
    paying = seat == terms.payer
    ask.detail = context.say.terms(f"seas.deal.to_you.{'demand' if paying else 'offer'}", terms)
    ask.note = promise_note(context, terms.promiser) if paying else words("seas.deal.unbound")
    move = Move("accept", (), (offer.number,))
    why_not = context.why_not_aside(seat, move)
    # The focus rests on a yes only in a haggle, where the person is waiting for a price.
    awaited = offer.number == context.view.counter_offer and not why_not
    _add_decline(question, words("seas.deal.refuse"), seat, default=not awaited)
    better = terms.coins + (-1 if paying else 1)
    counter = Counter(offer, affordable(context.view, terms.payer, better))
    haggle = Option("counter", words("seas.deal.counter"), owner=seat)
    if offer.number == context.view.final_offer:
        final = words("seas_talk.is_final", name=context.say.names[offer.proposer])
        haggle = replace(haggle, why_not=final)
    question.add(haggle, replace(context.draft, dialog=counter))
    label = words("seas_talk.pay" if paying else "seas_talk.take", count=terms.coins)
    accept = Option("accept", label, why_not=why_not, style="primary", default=awaited, owner=seat)
    question.add(accept, context.payment(Play(seat, move), terms.promiser, terms.coins * paying))


def add_threat(context: Context, question: Question[Draft], seat: Seat, asked: Encounter) -> None:
    words, say = context.words, context.say
    threatened = [ship for ship in asked.targets if context.view.ships[ship].owner == seat]
    question.ask.detail = words(
        f"seas.threat.{asked.verb}",
        name=say.names[context.view.turn],
        ship=say.card(asked.ship),
        owner=say.names[seat],
        target=say.cards(threatened),
    )
    question.ask.note = words("seas.threat.note")
    _add_decline(question, words("seas.threat.silent"), seat)
    label = words("seas.threat.plead")
    plead = Option("plead", label, target=threatened[0], style="primary", owner=seat)
    deal = replace(opening_deal(context, (seat,), seat), brief=True)
    question.add(plead, replace(context.draft, dialog=deal))


def _add_decline(
    question: Question[Draft], label: str, seat: Seat, *, default: bool = True
) -> None:
    question.ask.back = "decline"
    question.add(Option("decline", label, default=default, owner=seat), Command.DECLINE)
