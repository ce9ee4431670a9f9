"""Cards' pictures in a save: named so that they are found on any machine, or stood in for."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from game.boat.cards import BoatCards
from game.engine.errors import BadValueError
from game.files.games import Cards, built_in_cards
from game.files.pictures import check_picture, file_within
from game.files.places import ART, EXAMPLE_PACKS, packs_folder
from game.seas.cards import SeasCards

_IN_A_PACK = "pack:"


def for_saving(cards: Cards) -> Cards:
    """A pack's picture becomes `pack:FOLDER/FILE`, which holds no path of this machine."""
    return _with_art(cards, lambda art, stand_in: _portable(art) or stand_in)


def for_showing(cards: Cards) -> Cards:
    """A picture that is gone, broken or anywhere else gives way to the nearest built-in one."""
    return _with_art(cards, lambda art, stand_in: _found(art) or stand_in)


def _portable(art: str) -> str | None:
    path = Path(art)
    if not path.is_absolute():
        return art
    roots = [root for root in _pack_roots() if path.is_relative_to(root)]
    return _IN_A_PACK + path.relative_to(roots[0]).as_posix() if roots else None


def _found(art: str) -> str | None:
    pack, _, name = art.removeprefix(_IN_A_PACK).partition("/")
    try:
        if not art.startswith(_IN_A_PACK):
            path = file_within(ART, art)
            return path.relative_to(ART).as_posix() if path and path.suffix == ".svg" else None
        for root in _pack_roots():
            is_a_name = (root / pack).parent == root and pack != ".."
            if is_a_name and (path := file_within(root / pack, name)):
                check_picture(path)
                return str(path)
    except BadValueError:
        pass
    return None


def _pack_roots() -> list[Path]:
    return [packs_folder().absolute(), EXAMPLE_PACKS]


def _with_art(cards: Cards, choose: Callable[[str, str], str]) -> Cards:
    def redrawn(card: Any, model: Any) -> Any:
        return replace(card, art=choose(card.art, model.art))

    built_in = built_in_cards("boat" if isinstance(cards, BoatCards) else "seas")
    if isinstance(cards, BoatCards) and isinstance(built_in, BoatCards):
        models = {card.id: card for card in built_in.cards}
        return replace(cards, cards=tuple(redrawn(card, models[card.id]) for card in cards.cards))
    assert isinstance(cards, SeasCards) and isinstance(built_in, SeasCards)
    ships = []
    for ship in cards.ships:
        model = min(
            built_in.ships, key=lambda s: (s.kind != ship.kind, abs(s.number - ship.number))
        )
        ships.append(replace(redrawn(ship, model), captain=redrawn(ship.captain, model.captain)))
    return replace(cards, ships=tuple(ships))
