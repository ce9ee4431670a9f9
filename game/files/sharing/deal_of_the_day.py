"""The daily deal, which comes from the date alone."""

from collections.abc import Sequence
from datetime import date

from game.engine.chance import Chance, derive_seed
from game.engine.presets import first_listed
from game.engine.seats import Seat
from game.files.games import built_in_cards, find_game, make_rules
from game.files.players import Player
from game.files.sharing.deal import Deal, Sitter

HARD_RIVALS = (0, 0, 1, 1, 2, 2, 5)
"""From Monday to Sunday. The others are `normal`."""
TABLE_SIZES = (3, 4, 4, 5)


def daily_deal(game: str, day: date) -> Deal:
    spec = find_game(game)
    seed = derive_seed(0, "daily", game, day.isoformat()) % 2**30  # small, for a short code
    chance = Chance(derive_seed(seed, "table"))
    size = spec.table_size_nearest(chance.pick(TABLE_SIZES))
    cast, hard = chance.shuffled(spec.roster.characters), HARD_RIVALS[day.weekday()]
    rivals = [
        Sitter("hard" if n < hard else "normal", cast[n % len(cast)]) for n in range(size - 1)
    ]
    preset = first_listed(built_in_cards(game).presets)
    return Deal(make_rules(game, size, preset), tuple(chance.shuffled([Sitter(), *rivals])), seed)


def daily_seat(game: str, day: date, players: Sequence[Player]) -> Seat | None:
    """Of the person who began it. A save may also hold people who took rivals' seats."""
    people = [seat for seat, player in enumerate(players, 1) if player.is_person]
    if len(people) == 1:
        return people[0]
    dealt = daily_deal(game, day).seats.index(Sitter()) + 1
    return dealt if dealt in people else None
