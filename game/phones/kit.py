"""The page's words, and a table's pictures and card faces in one piece.

Every phone fetches the whole kit once, so what it fetches says nothing of its cards.
"""

import base64
import gzip
from functools import cached_property
from io import BytesIO
from pathlib import Path

import msgspec

from game.asking.display import built_in
from game.engine.errors import SaltdeckError
from game.paths import ART
from game.phones.record import digest
from game.reading.pictures import picture_pixels, picture_size
from game.table.table import Table
from game.words.catalogue import (
    FALLBACK_LANGUAGE,
    language_name,
    languages,
    load_catalogue,
    read_entries,
)

_PAGE_KEYS = "phones.page."
_ICONS = ("hint", "log", "gift", "deal", "star", "eye", "trophy", "bot", "lock", "gear")
_COMMON = built_in(
    *(f"common/emblem{seat}" for seat in range(1, 7)),
    *(f"common/icons/{icon}" for icon in _ICONS),
    "common/coin",
    "common/coins",
    "title/icon",  # shown once the server has gone
)
PACK_PICTURE_SIDE = 360


def page_words() -> bytes:
    """The page's own text in every language, so that a phone can choose before it has joined."""
    english = read_entries(FALLBACK_LANGUAGE)
    keys = [key.removeprefix(_PAGE_KEYS) for key in english if key.startswith(_PAGE_KEYS)]
    texts = {}
    for language in languages():
        entries = english | read_entries(language)
        words = {key: entries[f"phones.page.{key}"] for key in keys}
        texts[language] = {"name": language_name(language), "words": words}
    return msgspec.json.encode(texts)


class Kit:
    def __init__(self, table: Table) -> None:
        assert table.game.phone is not None
        shown = {
            code: table.game.phone(load_catalogue(code), table.rules, {}) for code in languages()
        }
        self._faces = {code: presenter.faces() for code, presenter in shown.items()}
        cover = {"cover": f"title/{table.game.id}.svg"}
        self._paths = _COMMON | cover | shown[FALLBACK_LANGUAGE].pictures()
        self.id = digest(repr((self._faces, self._paths)))[:12]

    @cached_property
    def zipped(self) -> bytes:
        """It reads many files, so it is not for the table's thread."""
        pictures = {name: _picture(path) for name, path in self._paths.items()}
        kit = {"id": self.id, "faces": self._faces, "pictures": pictures}
        return gzip.compress(msgspec.json.encode(kit), 5, mtime=0)


def _picture(name: str) -> tuple[str, str]:
    """Its type and its bytes in base 64. One that has gone or is broken is left blank."""
    path = ART / name
    is_own = path.is_relative_to(ART)
    try:
        content = path.read_bytes() if is_own else _redrawn(path)
    except (OSError, SaltdeckError):
        content = b""
    return "image/svg+xml" if is_own else "image/png", base64.b64encode(content).decode()


def _redrawn(path: Path) -> bytes:
    """A pack's picture may be megabytes, or link to other files, so only its pixels are sent."""
    from PIL import Image

    width, height = picture_size(path)
    scale = PACK_PICTURE_SIDE / max(width, height)
    size, png = (max(1, round(width * scale)), max(1, round(height * scale))), BytesIO()
    Image.frombytes("RGBA", size, picture_pixels(path, size)).save(png, "PNG")
    return png.getvalue()
