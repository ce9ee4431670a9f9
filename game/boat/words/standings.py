"""How far the boat has come, and who is still alive."""

from game.boat.rules.edition import Edition
from game.boat.rules.view import BoatView
from game.words.catalogue import Catalogue
from game.words.standings import Standings


def standings(rules: Edition, view: BoatView, words: Catalogue) -> Standings:
    seats = sorted(range(1, rules.players + 1), key=lambda seat: seat not in view.alive)
    return Standings(
        words("standings.island", day=view.day) if view.day else words("standings.afloat"),
        {s: words("standings.alive" if s in view.alive else "standings.dead") for s in seats},
    )
