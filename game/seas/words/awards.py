"""A finished game's story in a few awards. Each has a bar to clear, so a game may have none."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import TypeAlias, TypeVar

from msgspec import Struct

from game.engine.events import Event
from game.engine.seats import Seat
from game.seas.bots.odds import income
from game.seas.rules import events as ev
from game.seas.rules.cards import Card
from game.seas.rules.pieces import Terms
from game.seas.rules.seas_rules import SeasRules
from game.seas.words.narrator import Narrator

E = TypeVar("E", bound=Event)
Deed: TypeAlias = ev.Captured | ev.Sunk | ev.Split | ev.Flipped | ev.Taken

NOTABLE_ROLL = 2
"""Coins above or below what the ship usually earns."""
NOTABLE_DEFICIT = 8
NOTABLE_PRICE = 3
NOTABLE_WORK = 4


class Award(Struct, frozen=True):
    id: str
    seat: Seat
    count: int = 0
    """Coins, or how many times."""
    rival: Seat = 0
    card: Card = ""
    target: Card = ""


def earned(rules: SeasRules, events: Sequence[Event]) -> list[Award]:
    """Every award of the game, the most worth telling first."""
    found = (
        _ransom(events),
        _betrayal(events),
        _dockings(rules, events, "lucky_dock", 1),
        _spoiler(events),
        _comeback(rules, events),
        _underdog(rules, events),
        _most("terror", 2, events, ev.Captured, ev.Sunk),
        _dockings(rules, events, "unlucky_dock", -1),
        _trader(events),
        _sale(events),
        _most("shipwright", NOTABLE_WORK, events, ev.Split, ev.Flipped),
        _most("collector", NOTABLE_WORK, events, ev.Taken),
    )
    return [award for award in found if award]


def tell_award(award: Award, say: Narrator) -> tuple[str, str]:
    """Its title and its sentence."""
    ship = say.rules.ship_of.get(award.card)
    sentence = say.words(
        f"award.{award.id}.text",
        name=say.names[award.seat],
        rival=say.names.get(award.rival, ""),
        count=award.count,
        coins=say.coins(award.count),
        card=say.card(award.card) if award.card else "",
        target=say.card(award.target) if award.target else "",
        usual=round(income(ship.number, ship.rerolls)) if ship else 0,
    )
    return say.words(f"award.{award.id}.title"), sentence


def _of(events: Sequence[Event], kind: type[E]) -> list[E]:
    return [event for event in events if isinstance(event, kind)]


def _ransom(events: Sequence[Event]) -> Award | None:
    deals = (event.promise.terms for event in _of(events, ev.Promised))
    return _dearest("ransom", [terms for terms in deals if terms.favour == "release"])


def _betrayal(events: Sequence[Event]) -> Award | None:
    broken = [e.promise.terms for e in _of(events, ev.PromiseSettled) if e.outcome == "broken"]
    return _dearest("betrayal", broken)


def _dearest(id: str, deals: Sequence[Terms]) -> Award | None:
    deal = max(deals, key=lambda terms: terms.coins, default=None)
    return Award(id, deal.promiser, deal.coins, deal.payer, deal.card) if deal else None


def _dockings(rules: SeasRules, events: Sequence[Event], id: str, sign: int) -> Award | None:
    def surprise(roll: ev.Rolled) -> float:
        ship = rules.ship_of[roll.ship]
        return sign * (sum(roll.dice) - income(ship.number, ship.rerolls))

    roll = max(_paid_rolls(events), key=surprise, default=None)
    if roll is None or surprise(roll) < NOTABLE_ROLL:
        return None
    return Award(id, roll.seat, sum(roll.dice), card=roll.ship)


def _paid_rolls(events: Sequence[Event]) -> Iterator[ev.Rolled]:
    roll = None
    for event in events:
        if isinstance(event, ev.Rolled):
            roll = event
        elif isinstance(event, ev.BankPaid) and event.reason == "trade" and roll:
            yield roll


def _spoiler(events: Sequence[Event]) -> Award | None:
    """The last merchant that was seized one move from a docking that could have won."""
    chased: set[Card] = set()
    award = None
    for event in events:
        match event:
            case ev.ChaseBegan(ship=ship):
                chased.add(ship)
            case ev.ChaseEnded(ship=ship):
                chased.discard(ship)
            case ev.Captured(seat=seat, target=ship, owner=owner) if ship in chased:
                award = Award("spoiler", seat, rival=owner, card=ship)
    return award


def _comeback(rules: SeasRules, events: Sequence[Event]) -> Award | None:
    state, behind = rules.blank_state(), Counter[Seat]()
    for event in events:
        rules.evolve(state, event)
        if isinstance(event, ev.TurnPassed):
            most = max(state.cash.values())
            behind |= Counter({seat: most - cash for seat, cash in state.cash.items()})
    if len(state.winners) != 1 or behind[state.winners[0]] < NOTABLE_DEFICIT:
        return None
    return Award("comeback", state.winners[0], behind[state.winners[0]])


def _underdog(rules: SeasRules, events: Sequence[Event]) -> Award | None:
    best, widest = None, 0
    for duel in _of(events, ev.Duelled):
        sides = [(duel.seat, duel.ship), (duel.defender, duel.target)]
        (seat, ship), (rival, beaten) = sides if duel.winner == duel.ship else sides[::-1]
        if (gap := rules.ship_of[beaten].number - rules.ship_of[ship].number) > widest:
            best, widest = Award("underdog", seat, gap, rival, ship, beaten), gap
    return best


def _trader(events: Sequence[Event]) -> Award | None:
    """One docking is not a career, and has awards of its own."""
    income_of, dockings = Counter[Seat](), Counter[Seat]()
    for roll in _paid_rolls(events):
        income_of[roll.seat] += sum(roll.dice)
        dockings[roll.seat] += 1
    award = _leader("trader", income_of, least=1)
    return award if award and dockings[award.seat] > 1 else None


def _sale(events: Sequence[Event]) -> Award | None:
    best = max(_of(events, ev.Sold), key=lambda sale: sale.coins, default=None)
    if best is None or best.coins < NOTABLE_PRICE:
        return None
    return Award("sale", best.seat, best.coins, best.buyer, best.card)


def _most(id: str, least: int, events: Sequence[Event], *deeds: type[Deed]) -> Award | None:
    return _leader(id, Counter(e.seat for e in events if isinstance(e, deeds)), least)


def _leader(id: str, scores: Mapping[Seat, int], least: int) -> Award | None:
    best = max(scores.values(), default=0)
    leaders = [seat for seat, score in scores.items() if score == best]
    return Award(id, leaders[0], best) if best >= least and len(leaders) == 1 else None
