"""The standings of saved games. Each takes the whole file, so it is read only when looked at."""

from game.engine.errors import SaltdeckError
from game.engine.seats import PUBLIC
from game.files.games import find_game
from game.files.saves.library import Listing
from game.files.saves.loading import load_save
from game.words.catalogue import Catalogue
from game.words.standings import Standings
from scenes.stage.draw.canvas import Canvas
from scenes.stage.draw.drawing_lock import without_lock


class SaveStandings:
    def __init__(self) -> None:
        self._read: dict[object, Standings | None] = {}

    def of(self, ui: Canvas, save: Listing) -> Standings | None:
        """None until it has been read between frames, and for a file that cannot be."""
        key = ("standings", save.path, save.played, ui.words.language)

        def read(ui: Canvas) -> None:
            if key not in self._read:
                self._read[key] = without_lock(lambda: _standings(save, ui.words))

        if key not in self._read:
            ui.when_ready((key, self), read)
        return self._read.get(key)


def _standings(save: Listing, words: Catalogue) -> Standings | None:
    try:
        match = load_save(save.path).match
    except SaltdeckError:
        return None
    tell = find_game(match.rules.game).standings
    return tell(match.rules, match.view(PUBLIC), words) if tell else None
