"""Asking a match's own bots, whichever game it is."""

from game.bots import arena, seating
from game.files.games import GAMES


def query(match, seat, player):
    return seating.query(GAMES[match.rules.game].roster, match, seat, player)


def play_out(match, bots):
    arena.play_out(GAMES[match.rules.game].roster, match, bots)
