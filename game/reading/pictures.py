"""A pack's pictures: their size from their headers, and their pixels at the size of a card.

Every function may be called from any thread, and raises BadValueError for a picture that cannot be
drawn. The image libraries are imported on first use, which keeps them off the way to the title.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from game.engine.errors import BadValueError
from game.reading.problems import MEGABYTE, KindOfValueError, why_unreadable
from game.words.phrases import phrase

if TYPE_CHECKING:
    from PIL.Image import Image

MOST_MEGABYTES = {".svg": 10, ".png": 32, ".jpg": 32, ".jpeg": 32}
MOST_OBLONG = 8
KEPT_SIDE = 500
"""A picture is decoded once at this size, which serves every card but an enlarged one."""


class _Version(NamedTuple):
    """A file as it is now: an edited one is another key to the caches."""

    path: Path
    changed: int
    length: int

    @property
    def is_drawing(self) -> bool:
        return self.path.suffix.lower() == ".svg"


def picture_size(path: Path) -> tuple[float, float]:
    """Width and height, the right way up. No pixel is decoded."""
    with _naming(path):
        return _size(_version(path))


def picture_pixels(path: Path, size: tuple[int, int]) -> bytes:
    """RGBA, stretched to `size`."""
    from PIL.Image import Resampling

    with _naming(path):
        version = _version(path)
        width, height = _size(version)
        side = round(max(width, height) * max(size[0] / width, size[1] / height))
        image = _kept(version)
        if isinstance(image, str):
            raise BadValueError(image)
        if side > KEPT_SIDE:
            image = _decoded(version, side)
    return image.resize(size, Resampling.LANCZOS).tobytes()


def forget_pictures() -> None:
    """For what a file's date and length do not show, such as a photo that a drawing links to."""
    _size.cache_clear()
    _kept.cache_clear()


@contextmanager
def _naming(path: Path) -> Iterator[None]:
    try:
        yield
    except (BadValueError, OSError) as error:
        why = why_unreadable(error) if isinstance(error, OSError) else error.cause
        raise KindOfValueError("art", phrase("cause.art", name=path.name, why=why)) from error


def _version(path: Path) -> _Version:
    most, facts = MOST_MEGABYTES.get(path.suffix.lower()), path.stat()
    if most is None:
        raise BadValueError(phrase("cause.art_suffix"))
    if facts.st_size > most * MEGABYTE:
        raise BadValueError(phrase("cause.too_large", most=most))
    return _Version(path, facts.st_mtime_ns, facts.st_size)


@lru_cache(maxsize=2048)
def _size(version: _Version) -> tuple[float, float]:
    measure: Callable[[Path], tuple[float, float]]
    if version.is_drawing:
        from game.reading.drawings import drawing_size as measure
    else:
        from game.reading.photos import photo_size as measure
    width, height = measure(version.path)
    if min(width, height) <= 0 or max(width, height) > MOST_OBLONG * min(width, height):
        raise BadValueError(phrase("cause.art_narrow", width=f"{width:g}", height=f"{height:g}"))
    return width, height


@lru_cache(maxsize=32)  # At most a megabyte each.
def _kept(version: _Version) -> Image | str:
    """The picture, or why there is none: a failure can be slow too."""
    try:
        return _decoded(version, KEPT_SIDE)
    except BadValueError as error:
        return error.cause


def _decoded(version: _Version, side: int) -> Image:
    from game.reading import drawings, photos, svg_process

    if not version.is_drawing:
        return photos.decode_photo(version.path, side)
    markup = drawings.self_contained(version.path)
    return photos.decode_photo(svg_process.render(markup, version.path.parent, side), side)
