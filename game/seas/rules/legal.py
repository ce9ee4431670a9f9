"""What is legal."""

from functools import lru_cache
from itertools import combinations

from game.engine.moves import PASS, Move
from game.seas.rules.cards import Card
from game.seas.rules.edition import Edition
from game.seas.rules.pieces import Auction, Docking, Encounter
from game.seas.rules.state import SeasState

FLIP, REROLL, KEEP = Move("flip"), Move("reroll"), Move("keep")
FEE = 1
"""What yard work, fuel and a refit each cost."""


def legal_moves(edition: Edition, state: SeasState) -> list[Move]:
    asked = state.question
    if asked is None:
        return _actions(edition, state) or [PASS]
    if isinstance(asked, Auction):
        assert state.to_act is not None
        bids = edition.bids_up_to(state.cash[state.to_act])
        return bids if asked.bidder is None else [*bids[asked.bid + 1 :], PASS]
    if isinstance(asked, Docking):
        return [REROLL, KEEP]
    if isinstance(asked, Encounter):
        return [*(Move(asked.verb, (target,)) for target in asked.targets), PASS]
    return [*(edition.move["reward"][card] for pile in state.yard for card in pile), PASS]


def _actions(edition: Edition, state: SeasState) -> list[Move]:
    seat, move = state.turn, edition.move
    can_pay = state.cash[seat] >= FEE
    moves = _yard_work(edition, state) if can_pay else []
    for ship, berth in state.ships.items():
        if berth.captured:
            if berth.at == seat:
                moves.append(move["release"][ship])
                if can_pay:
                    moves.append(move["refit"][ship])
        elif berth.owner == seat and (can_pay or ship not in edition.fuel_burners):
            moves += edition.voyages[ship]
    hand, captain_of, auction = state.hands[seat], edition.captain_of, move["auction"]
    for card in hand:
        if card in captain_of and captain_of[card] in hand:
            moves.append(move["launch"][card])
        moves.append(auction[card])
    return moves


def _yard_work(edition: Edition, state: SeasState) -> list[Move]:
    if not state.yard:
        return [FLIP] if state.deck or state.discard else []
    moves: list[Move] = []
    for pile in state.yard:
        if len(pile) == 1:
            moves.append(edition.move["take"][pile[0]])
        else:
            moves += _splits(pile)
    return moves


@lru_cache(maxsize=1024)
def _splits(pile: tuple[Card, ...]) -> list[Move]:
    """Each way to split once: by its smaller half, or the half with the first card."""
    return [
        Move("split", half)
        for size in range(1, len(pile) // 2 + 1)
        for half in combinations(pile, size)
        if size * 2 < len(pile) or half[0] == pile[0]
    ]


def listed_split(yard: list[tuple[Card, ...]], move: Move) -> Move:
    """A split named by either half, in any order, as `legal_moves` spells it."""
    named = set(move.names)
    for pile in yard:
        if len(named) == len(move.names) and named < set(pile):
            half = tuple(card for card in pile if card in named)
            rest = tuple(card for card in pile if card not in named)
            return Move("split", min(half, rest, key=lambda h: (len(h), h[0] != pile[0])))
    return move
