"""The round, and every purse."""

from game.engine.seats import Seat
from game.seas.rules.edition import Edition
from game.seas.rules.view import SeasView
from game.words.catalogue import Catalogue
from game.words.standings import Standings


def standings(rules: Edition, view: SeasView, words: Catalogue) -> Standings:
    number = min(view.rounds + 1, rules.options.round_limit)
    return Standings(
        words("standings.seas", number=number, target=rules.options.target),
        {seat: words("seas_log.coins", count=view.cash[seat]) for seat in ranked(view)},
    )


def ranked(view: SeasView) -> list[Seat]:
    """The winners first, since a richer seat may not have docked."""
    return sorted(view.cash, key=lambda seat: (seat not in view.winners, -view.cash[seat]))
