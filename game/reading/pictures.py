"""Finding a card's picture, and telling without drawing it whether it can be drawn."""

import pyexpat as expat  # What xml.parsers.expat wraps; frozen builds leave the xml package out.
import re
import struct
import zlib
from pathlib import Path, PureWindowsPath

from game.reading.problems import FileError, KindOfValueError, read_bytes

MOST_MEGABYTES = 10
LONGEST_SIDE = 4096
MOST_OBLONG = 8

Size = tuple[float, float]

_PNG_START = b"\x89PNG\r\n\x1a\n"
_JPEG_FRAMES = (0xC0, 0xC1, 0xC2)
_LENGTH = re.compile(r"\s*([0-9]{1,9}(?:\.[0-9]+)?)\s*(px|pt|mm|cm|in|)\s*")
_PIXELS = {"": 1, "px": 1, "pt": 96 / 72, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96}


def file_within(folder: Path, name: str) -> Path | None:
    """The file called `name` under `folder`, in any letter case and with either slash.

    Raises BadValueError if the name, or a link on the way, leads out of the folder.
    """
    written = PureWindowsPath(name)
    outside = KindOfValueError("outside", f"{name} is outside the pack's folder")
    if written.anchor or ".." in written.parts:
        raise outside
    path = folder
    try:
        for part in written.parts:
            alike = (child for child in path.iterdir() if child.name.lower() == part.lower())
            path = path / part if (path / part).exists() else next(alike, path / part)
            if not path.resolve().is_relative_to(folder.resolve()):
                raise outside
        return path if path.is_file() else None
    except (OSError, ValueError, RuntimeError):  # The last is a loop of links.
        return None


def check_picture(path: Path) -> None:
    """Raises BadValueError."""
    measure = _MEASURES.get(path.suffix.lower())
    try:
        if measure is None:
            raise ValueError("a picture is an .svg, .png or .jpg file")
        width, height = measure(read_bytes(path, MOST_MEGABYTES))
        if max(width, height) > LONGEST_SIDE:
            raise ValueError(f"{width:g} by {height:g} is over {LONGEST_SIDE} pixels a side")
        if min(width, height) < 1 or max(width, height) > MOST_OBLONG * min(width, height):
            raise ValueError(f"{width:g} by {height:g} is too narrow for a card")
    except FileError as error:
        raise KindOfValueError("art", f"{path.name}: {error.cause}") from error
    except (ValueError, LookupError, struct.error, expat.ExpatError) as error:
        cause = "the picture is cut short" if isinstance(error, struct.error) else error
        raise KindOfValueError("art", f"{path.name} cannot be drawn: {cause}") from error


def _png_size(raw: bytes) -> Size:
    if not raw.startswith(_PNG_START) or raw[12:16] != b"IHDR":
        raise ValueError("it is not a PNG picture")
    at, chunks = len(_PNG_START), set[bytes]()
    while b"IEND" not in chunks:
        length, name = struct.unpack_from(">I4s", raw, at)
        (stated,) = struct.unpack_from(">I", raw, at + 8 + length)
        if zlib.crc32(raw[at + 4 : at + 8 + length]) != stated:
            raise ValueError("the picture is damaged")
        chunks.add(name)
        at += 12 + length
    if b"IDAT" not in chunks:
        raise ValueError("the picture is empty")
    width, height = struct.unpack_from(">II", raw, 16)
    return width, height


def _jpeg_size(raw: bytes) -> Size:
    if not raw.startswith(b"\xff\xd8"):
        raise ValueError("it is not a JPEG picture")
    at = 2
    while (segment := struct.unpack_from(">xBH", raw, at))[0] not in _JPEG_FRAMES:
        at += 2 + segment[1]
    if b"\xff\xd9" not in raw[at:]:
        raise ValueError("the picture is cut short")
    height, width = struct.unpack_from(">HH", raw, at + 5)
    return width, height


def _svg_size(raw: bytes) -> Size:
    elements: list[tuple[str, dict[str, str]]] = []
    parser = expat.ParserCreate()
    parser.StartElementHandler = lambda name, attributes: elements.append((name, attributes))
    parser.EntityDeclHandler = _refuse_entities
    parser.Parse(raw, True)
    name, attributes = elements[0]
    if name != "svg" or b"<svg" not in raw:
        raise ValueError("it is not an SVG drawing in UTF-8")
    if any(name == "image" for name, _ in elements):
        raise ValueError("pictures inside an SVG are not shown; export it as PNG")
    stated = [_LENGTH.fullmatch(attributes.get(side, "")) for side in ("width", "height")]
    view = [_LENGTH.fullmatch(part) for part in re.split(r"[\s,]+", attributes.get("viewBox", ""))]
    for sides in stated, view[2:]:
        if len(sides) == 2 and sides[0] and sides[1]:
            width, height = (float(side[1]) * _PIXELS[side[2]] for side in (sides[0], sides[1]))
            return width, height
    raise ValueError("the drawing has neither a viewBox nor a width and height")


def _refuse_entities(*declaration: object) -> None:
    raise ValueError("it declares XML entities")


_MEASURES = {".svg": _svg_size, ".png": _png_size, ".jpg": _jpeg_size, ".jpeg": _jpeg_size}
