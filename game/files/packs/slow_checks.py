"""The checks of a pack that are too slow for every listing: pictures, glyphs and challenges."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from game.engine.errors import BadValueError
from game.files.challenges.finding import pack_challenges
from game.files.packs.loading import Pack
from game.files.packs.patches import LONGEST
from game.reading.converting import KeyPath, fold
from game.reading.folders import file_within
from game.reading.pictures import picture_pixels
from game.reading.problems import KindOfValueError
from game.words.lettering import undrawable
from game.words.phrases import phrase


def fully_checked(pack: Pack) -> Pack:
    """A copy, with whatever more was found. A pack that already has problems waits its turn."""
    if pack.problems:
        return pack
    problems, warnings = list(pack.problems), list(pack.warnings)
    challenges = pack_challenges(pack)
    problems += challenges.problems
    for document in *pack.documents, *challenges.documents:
        for path, text in _texts(document.data, ()):
            keys = [fold(str(key)) for key in path[-2:]]
            if keys[-1] == "art":
                try:
                    if picture := file_within(pack.folder, text.strip()):
                        picture_pixels(picture, (1, 1))
                except BadValueError as error:
                    problems.append(document.problem(error.under(*path)))
            elif LONGEST.keys() & keys and (lacking := undrawable(text)):
                # By number, since the window could not show them here either.
                letters = " ".join(f"U+{ord(letter):04X}" for letter in lacking[:6])
                cause = phrase("cause.glyphs", letters=letters + " …" * (len(lacking) > 6))
                warnings.append(document.problem(KindOfValueError("glyphs", cause, *path)))
    cards = None if problems else pack.cards
    return replace(pack, cards=cards, problems=problems, warnings=warnings)


def _texts(data: Any, path: KeyPath) -> Iterator[tuple[KeyPath, str]]:
    if isinstance(data, str):
        yield path, data
    elif isinstance(data, dict | list):
        for key, value in data.items() if isinstance(data, dict) else enumerate(data):
            yield from _texts(value, (*path, key))
