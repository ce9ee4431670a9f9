"""Ideas in the shipyard, where whatever one player lays bare the next may take."""

from collections.abc import Iterator

from game.bots.seas.ideas import Idea
from game.bots.seas.outlook import Outlook
from game.engine.moves import PASS, Move
from game.engine.seats import Seat
from game.seas.cards import Card
from game.seas.legal import FEE, FLIP

WORTH_TAKING = 2.0
"""A rival is expected to take a single card that is worth this much to them."""


def yard_work(look: Outlook) -> Iterator[Idea]:
    state, keen = look.state, look.temper.industry - FEE
    if state.cash[look.seat] < FEE:
        return
    if not state.yard and (state.deck or state.discard):
        yield Idea(keen + (0.8 + 1.2 * _reward_due(look)) * look.future, FLIP, "flip")
    for pile in state.yard:
        if len(pile) == 1:
            idea = _gain(look, look.edition.move["take"][pile[0]])
            idea.appeal += keen
            yield idea
        else:
            yield from _splits(look, pile, keen)


def rewards(look: Outlook) -> list[Idea]:
    moves = look.edition.move["reward"]
    ideas = [Idea(-9, PASS, "wait")]
    for pile in look.state.yard:
        for card in pile:
            ideas.append(_gain(look, moves[card]))
            if len(pile) == 2:
                ideas[-1].appeal += 0.5 * _laid_bare(look, pile[pile[0] == card])[0]
    return ideas


def _reward_due(look: Outlook) -> bool:
    """Whether a merchant of this seat is about to earn a pick of the yard."""
    return any(
        kind == "merchant" and berth.owner == look.seat and look.steps(berth.at, look.seat) == 1
        for _, kind, berth in look.afloat
    )


def _gain(look: Outlook, move: Move) -> Idea:
    card = move.names[0]
    worth, holder = look.card_worth(card, look.seat), look.holder.get(look.edition.partner[card])
    if holder == look.seat:
        return Idea(worth, move, "complete_pair", card)
    if holder:
        denied = 0.3 * look.card_worth(card, holder) * look.rivalry[holder]
        return Idea(worth + denied, move, "deny", card, holder)
    return Idea(worth, move, "collect", card, figure=worth)


def _laid_bare(look: Outlook, card: Card) -> tuple[float, Seat]:
    """What comes of leaving this card as a pile by itself, and which rival it would feed."""
    holder = look.holder.get(look.edition.partner[card])
    if holder and holder != look.seat:
        return -0.6 * look.card_worth(card, holder) * look.rivalry[holder], holder
    mine = look.card_worth(card, look.seat) - FEE
    wanted = look.card_worth(card, look.edition.seat_after(look.seat)) >= WORTH_TAKING
    return max(0.0, mine) * 0.65**look.edition.players * (0.5 if wanted else 1.4), 0


def _splits(look: Outlook, pile: tuple[Card, ...], keen: float) -> Iterator[Idea]:
    base = keen + 0.6 * look.future
    bared = {card: _laid_bare(look, card) for card in pile}
    feared = min(pile, key=lambda card: bared[card][0])
    if len(pile) == 2:
        appeal = base + bared[pile[0]][0] + bared[pile[1]][0]
        yield Idea(appeal, Move("split", pile[:1]), "split", max(pile, key=bared.__getitem__))
        return
    for card in pile:
        guards = bared[feared][1] and card != feared and bared[card][0] < 0.5
        move, appeal = Move("split", (card,)), base + bared[card][0]
        if guards:
            yield Idea(appeal, move, "split_safely", feared, bared[feared][1])
        else:
            yield Idea(appeal, move, "split", card)
    if len(pile) >= 4:
        yield Idea(base - 0.1, Move("split", pile[:2]), "split_evenly")
