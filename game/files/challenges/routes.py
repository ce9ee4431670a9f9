"""The logbook's routes: one for each game's own challenges, and one for each pack's."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from game.engine.presets import Translated
from game.files.challenges.challenge import Challenge
from game.files.challenges.finding import built_in_challenges, pack_challenges
from game.files.games import GAMES
from game.files.packs.loading import Pack, load_pack, pack_folders
from game.reading.card_format import Cards


@dataclass(frozen=True)
class Route:
    game: str
    stops: tuple[Challenge, ...]
    pack_name: Translated | None = None
    cards: Cards | None = None

    def stop(self, key: str) -> Challenge | None:
        return next((stop for stop in self.stops if stop.key == key), None)


def all_routes() -> list[Route]:
    """A pack's faulty challenges are left out. The screen of packs says what is wrong."""
    routes = [Route(game, built_in_challenges(game)) for game in GAMES]
    return [*routes, *_pack_routes(map(load_pack, pack_folders()))]


def route_of(challenge: Challenge) -> Route:
    """It has no stops if the challenge is from a pack that has gone."""
    if not challenge.pack:
        return Route(challenge.game, built_in_challenges(challenge.game))
    # Proving a puzzle may take seconds, so the other packs' are left unread.
    own = (pack for pack in map(load_pack, pack_folders()) if pack.id == challenge.pack)
    routes = (route for route in _pack_routes(own) if route.stop(challenge.key))
    return next(routes, Route(challenge.game, ()))


def _pack_routes(packs: Iterable[Pack]) -> Iterator[Route]:
    for pack in packs:
        if pack.game and (found := pack_challenges(pack).challenges):
            yield Route(pack.game, tuple(found), pack.name, pack.cards)
