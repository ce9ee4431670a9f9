"""Candidate moves in the shipyard, where whatever one player lays bare the next may take."""

from collections.abc import Iterator

from game.engine.moves import PASS, Move
from game.engine.seats import Seat
from game.seas.bots.candidates import Candidate
from game.seas.bots.evaluation import LIKELY, Evaluation
from game.seas.rules.cards import Card
from game.seas.rules.legal import FEE, FLIP

WORTH_TAKING = 2.0
"""A rival is expected to take a single card that is worth this much to them."""
BUSY_YARD = 0.3
"""What work in a yard that refills itself is worth besides: it brings the next pile nearer.

Where it does not, the same work brings the next fee nearer, and is worth that much less.
"""


def yard_work(look: Evaluation) -> Iterator[Candidate]:
    state, keen = look.state, look.temper.industry - FEE
    if state.cash[look.seat] < FEE:
        return
    if look.edition.options.restock:
        keen += BUSY_YARD
    else:
        keen -= BUSY_YARD
    if not state.yard and (state.deck or state.discard):
        yield Candidate(keen + (0.8 + 1.2 * _reward_due(look)) * look.future, FLIP, "flip")
    for pile in state.yard:
        if len(pile) == 1:
            candidate = _gain(look, look.edition.move["take"][pile[0]])
            candidate.appeal += keen
            yield candidate
        else:
            yield from _splits(look, pile, keen)


def rewards(look: Evaluation) -> list[Candidate]:
    moves = look.edition.move["reward"]
    candidates = [Candidate(-9, PASS, "wait")]
    for pile in look.state.yard:
        for card in pile:
            candidates.append(_gain(look, moves[card]))
            if len(pile) == 2:
                candidates[-1].appeal += 0.5 * _laid_bare(look, pile[pile[0] == card])[0]
    return candidates


def _reward_due(look: Evaluation) -> bool:
    """Whether a merchant of this seat is about to earn a pick of the yard."""
    return any(
        kind == "merchant" and berth.owner == look.seat and look.steps(berth.at, look.seat) == 1
        for _, kind, berth in look.afloat
    )


def _gain(look: Evaluation, move: Move) -> Candidate:
    card = move.names[0]
    worth, holder = look.card_worth(card, look.seat), look.holder.get(look.edition.partner[card])
    if holder == look.seat:
        wins = look.finishing_chance(card, holder) > LIKELY
        return Candidate(worth, move, "pair_to_win" if wins else "complete_pair", card)
    if holder:
        denied = 0.3 * look.card_worth(card, holder) * look.rivalry[holder]
        wins = look.finishing_chance(card, holder) > LIKELY
        return Candidate(worth + denied, move, "deny_winner" if wins else "deny", card, holder)
    return Candidate(worth, move, "collect", card, figure=worth)


def _laid_bare(look: Evaluation, card: Card) -> tuple[float, Seat]:
    """What comes of leaving this card as a pile by itself, and which rival it would feed."""
    holder = look.holder.get(look.edition.partner[card])
    if holder and holder != look.seat:
        return -0.6 * look.card_worth(card, holder) * look.rivalry[holder], holder
    mine = look.card_worth(card, look.seat) - FEE
    wanted = look.card_worth(card, look.edition.seat_after(look.seat)) >= WORTH_TAKING
    return max(0.0, mine) * 0.65**look.edition.players * (0.5 if wanted else 1.4), 0


def _splits(look: Evaluation, pile: tuple[Card, ...], keen: float) -> Iterator[Candidate]:
    base = keen + 0.6 * look.future
    bared = {card: _laid_bare(look, card) for card in pile}
    feared = min(pile, key=lambda card: bared[card][0])
    if len(pile) == 2:
        appeal = base + bared[pile[0]][0] + bared[pile[1]][0]
        yield Candidate(appeal, Move("split", pile[:1]), "split", max(pile, key=bared.__getitem__))
        return
    for card in pile:
        guards = bared[feared][1] and card != feared and bared[card][0] < 0.5
        move, appeal = Move("split", (card,)), base + bared[card][0]
        if guards:
            yield Candidate(appeal, move, "split_safely", feared, bared[feared][1])
        else:
            yield Candidate(appeal, move, "split", card)
    if len(pile) >= 4:
        yield Candidate(base - 0.1, Move("split", pile[:2]), "split_evenly")
