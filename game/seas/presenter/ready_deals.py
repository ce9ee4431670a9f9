"""The deals that start from a ship, each with a fair price: a ransom, or a bribe to be spared."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.asking.ask import Option
from game.asking.presenter import Question
from game.engine.seats import Seat
from game.seas.bots.favours import under_attack
from game.seas.bots.quotes import is_attack_open
from game.seas.presenter.context import Context
from game.seas.presenter.dialogs import priced, speakers
from game.seas.presenter.draft import Deal, Draft
from game.seas.rules.cards import Card
from game.seas.rules.deals import proposal
from game.seas.rules.encounters import find_encounter
from game.seas.rules.pieces import Encounter, Terms

BARGAIN = "bargain."


def add_ready_deals(context: Context, question: Question[Draft]) -> None:
    say = context.say
    for ship, deal in ready_deals(context).items():
        terms = deal.terms
        kind = f"{'offer' if deal.paying else 'demand'}.{deal.favour}"
        label = context.words(
            f"seas_talk.ready.{kind}",
            name=say.names[deal.other],
            card=say.card(terms.card),
            coins=say.coins(deal.coins),
        )
        option = Option(
            BARGAIN + ship,
            label,
            "card",
            ship,
            note=str(deal.coins),
            owner=deal.proposer,
            interrupts=True,
        )
        question.add(option, replace(context.draft, dialog=deal))


def ready_deals(context: Context) -> dict[Card, Deal]:
    """By the ship to point at. Where two people here could start one, the likelier speaker does."""
    draft, deals = context.draft, dict[Card, Deal]()
    other_business = context.view.question is not None and not is_attack_open(context.view)
    busy = other_business or draft.chosen or draft.parted or context.offer
    if busy or not context.moment.table_talk:
        return deals
    for seat in speakers(context):
        for ship in (ship for ship in context.view.ships if ship not in deals):
            possible = (_deal(context, seat, terms) for terms in _subjects(context, seat, ship))
            if open_ones := [deal for deal in possible if _is_open(context, deal)]:
                deals[ship] = max(open_ones, key=lambda deal: deal.coins)
    return deals


def _subjects(context: Context, seat: Seat, ship: Card) -> Iterator[Terms]:
    view = context.view
    berth, asked = view.ships[ship], view.question
    if berth.captured:
        if seat in (berth.owner, berth.at):
            yield Terms("release", ship, berth.owner, berth.at, 0)
    elif isinstance(asked, Encounter) and view.turn == seat and ship in asked.targets:
        yield Terms("spare", ship, berth.owner, seat, 0)
    elif berth.owner != seat:
        for prey in _prey(context, ship):
            if view.ships[prey].owner == seat:
                yield Terms("spare", prey, seat, berth.owner, 0)


def _prey(context: Context, raider: Card) -> list[Card]:
    """What it has under its guns, or else could attack with its next move."""
    view, rules = context.view, context.rules
    if isinstance(view.question, Encounter) and view.question.ship == raider:
        return list(view.question.targets)
    reach = range(1, rules.ship_of[raider].reach + 1)
    seas = dict.fromkeys(rules.seat_after(view.ships[raider].at, steps) for steps in reach)
    met = (find_encounter(rules, view.ships, raider, sea) for sea in seas)
    return [target for encounter in met if encounter for target in encounter.targets]


def _deal(context: Context, seat: Seat, terms: Terms) -> Deal:
    other, paying = terms.other_than(seat), seat == terms.payer
    deal = Deal(speakers(context), seat, other, 1, paying, terms.favour, terms.card, brief=True)
    return priced(context, deal)


def _is_open(context: Context, deal: Deal) -> bool:
    """It can be proposed, has not been promised already, and is no distraction from an attack."""
    terms, asked = deal.terms, context.view.question
    if isinstance(asked, Encounter) and not under_attack(context.outlook, terms):
        return False
    given = ((p.terms.promiser, p.terms.card) for p in context.view.promises)
    refused = context.why_not_aside(deal.proposer, proposal(deal.proposer, terms))
    return not refused and (terms.promiser, terms.card) not in given
