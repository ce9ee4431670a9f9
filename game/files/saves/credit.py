"""Whose a win is, or a feat."""

from collections.abc import Collection

from game.engine.match import AnyMatch
from game.engine.moves import CALL
from game.engine.seats import Seat
from game.files.games import find_game


def true_winners(match: AnyMatch, minded: Collection[int]) -> tuple[Seat, ...]:
    """Nobody in a tie that was called early, and nobody for whom a bot made most of the moves.

    `minded` are the entries that a bot made in a person's seat.
    """
    if is_called_tie(match):
        return ()
    return tuple(seat for seat in match.winners if not mostly_minded(match, minded, seat))


def is_called_tie(match: AnyMatch) -> bool:
    return len(match.winners) > 1 and match.entries[-1].move == CALL


def own_feats(match: AnyMatch, minded: Collection[int], seat: Seat) -> tuple[str, ...]:
    """None in a game that was called early, since anyone may call one at a good moment."""
    if match.entries[-1].move == CALL or mostly_minded(match, minded, seat):
        return ()
    listed = find_game(match.rules.game).achievements
    return tuple(each.id for each in listed if each.feat and each.feat(match, seat))


def mostly_minded(match: AnyMatch, minded: Collection[int], seat: Seat) -> bool:
    by_bot = [
        n in minded
        for n, entry in enumerate(match.entries)
        if entry.seat == seat and entry.move.verb not in match.rules.asides
    ]
    return 2 * sum(by_bot) > len(by_bot)
