"""What is legal, and why something else is not."""

from functools import lru_cache
from itertools import combinations

from game.engine.moves import PASS, Move
from game.seas.cards import Card
from game.seas.edition import Edition
from game.seas.pieces import Auction, Docking, Encounter, Reward
from game.seas.state import SeasState

FLIP, REROLL, KEEP = Move("flip"), Move("reroll"), Move("keep")
FEE = 1
"""What yard work, fuel and a refit each cost."""


def legal_moves(edition: Edition, state: SeasState) -> list[Move]:
    asked = state.question
    if asked is None:
        return _actions(edition, state) or [PASS]
    if isinstance(asked, Auction):
        assert state.to_act is not None
        # Nobody in a running game holds the target, so every bid is in the table.
        limit = state.cash[state.to_act] + 1
        if asked.bidder is None:
            return edition.bids[:limit]
        return [*edition.bids[asked.bid + 1 : limit], PASS]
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


def why_not(edition: Edition, state: SeasState, move: Move) -> str:
    for card in move.names:
        if card not in edition.order:
            return f"there is no card {card}"
    match state.question:
        case None:
            return _why_not_action(edition, state, move)
        case Auction(bid=bid, bidder=bidder) if move.verb == "bid":
            least = 0 if bidder is None else bid + 1
            cash = state.cash[state.to_act or 0]
            return f"a bid must be {least} or more, and no more than the {cash} coins in hand"
        case Auction(bidder=None):
            return "the seller must open the auction with 'bid N'"
        case Auction():
            return "an auction is open: answer 'bid N' or 'pass'"
        case Docking() | Encounter() | Reward():
            return "the answer must be one of: " + ", ".join(map(str, legal_moves(edition, state)))


def _why_not_action(edition: Edition, state: SeasState, move: Move) -> str:
    card = move.names[0] if move.names else ""
    if move.verb in ("flip", "split", "take", "refit") and state.cash[state.turn] < FEE:
        return f"it costs {FEE} coin and seat {state.turn} has none"
    if move.verb == "sail":
        berth = state.ships.get(card)
        if berth is None or berth.captured or berth.owner != state.turn:
            return f"{card} is not a ship of seat {state.turn} at sea"
        if move not in edition.voyages[card]:
            return f"{card} sails at least 1 step and at most {edition.ship_of[card].reach}"
        return f"{card} needs {FEE} coin in hand for fuel"
    not_loot = f"{card} is not in the loot of seat {state.turn}"
    return {
        "flip": "the yard is not empty" if state.yard else "the deck and the discard are empty",
        "split": "name some, but not all, of the cards of one pile, each once",
        "take": f"{card} is not a pile by itself",
        "launch": "name a ship that is in hand together with its captain",
        "release": not_loot,
        "refit": not_loot,
        "auction": f"{card} is not in the hand of seat {state.turn}",
        "pass": "a turn may be passed only when nothing else is legal",
    }.get(move.verb, f"nothing has been asked that '{move.verb}' answers")
