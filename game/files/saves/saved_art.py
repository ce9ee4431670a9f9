"""Cards' pictures in a save: named so that they are found on any machine, or stood in for."""

from pathlib import Path

from game.engine.errors import BadValueError
from game.files.games import built_in_cards, find_game
from game.paths import ART, EXAMPLE_PACKS, packs_folder
from game.reading.card_format import Cards, ChooseArt
from game.reading.folders import file_within
from game.reading.pictures import picture_size

_IN_A_PACK = "pack:"


def for_saving(game: str, cards: Cards) -> Cards:
    """A pack's picture becomes `pack:FOLDER/FILE`, which holds no path of this machine."""
    return _with_art(game, cards, lambda art, stand_in: _portable(art) or stand_in)


def for_showing(game: str, cards: Cards) -> Cards:
    """A picture that is gone, broken or anywhere else gives way to the nearest built-in one."""
    return _with_art(game, cards, lambda art, stand_in: _found(art) or stand_in)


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
                picture_size(path)
                return str(path)
    except BadValueError:
        pass
    return None


def _pack_roots() -> list[Path]:
    return [packs_folder().absolute(), EXAMPLE_PACKS]


def _with_art(game: str, cards: Cards, choose: ChooseArt) -> Cards:
    return find_game(game).card_format.with_art(cards, built_in_cards(game), choose)
