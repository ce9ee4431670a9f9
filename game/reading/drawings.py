"""A pack's SVG: its size, and a copy of it that names no file for the renderer to open."""

import base64
import pyexpat as expat  # What xml.parsers.expat wraps; frozen builds leave the xml package out.
import re
from html import escape
from pathlib import Path
from urllib.parse import unquote

from game.engine.errors import BadValueError
from game.reading.folders import file_within
from game.reading.problems import MEGABYTE
from game.words.phrases import phrase

MOST_LINKED_MEGABYTES = 32

Attributes = dict[str, str]

_NAMESPACES = {"xmlns": "http://www.w3.org/2000/svg", "xmlns:xlink": "http://www.w3.org/1999/xlink"}
_LENGTH = re.compile(r"\s*([0-9]{1,9}(?:\.[0-9]+)?|\.[0-9]+)\s*(px|pt|mm|cm|in|)\s*")
_PIXELS = {"": 1, "px": 1, "pt": 96 / 72, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96}
_OWN_ELEMENT = re.compile(r"#[\w-]+")


def drawing_size(path: Path) -> tuple[float, float]:
    """Raises BadValueError or OSError."""
    return _size(_Copy(path, embed=False).root)


def self_contained(path: Path) -> str:
    """The drawing, with the pictures it links to inside it. Raises BadValueError or OSError."""
    return "".join(_Copy(path, embed=True).parts)


class _Copy:
    """Written anew from what was parsed, so that the renderer sees only what was checked."""

    def __init__(self, path: Path, *, embed: bool) -> None:
        self.root: Attributes = {}
        self.parts: list[str] = []
        self._folder = path.parent
        self._embed = embed
        self._linked = 0
        parser = expat.ParserCreate()
        parser.StartElementHandler = self._start
        parser.EndElementHandler = lambda name: self.parts.append(f"</{name}>")
        parser.CharacterDataHandler = lambda text: self.parts.append(escape(text))
        parser.EntityDeclHandler = _refuse_entities
        try:
            parser.Parse(path.read_bytes(), True)
        except (expat.ExpatError, ValueError, LookupError) as error:
            raise BadValueError(phrase("cause.svg_syntax", line=parser.ErrorLineNumber)) from error

    def _start(self, name: str, attributes: Attributes) -> None:
        if not self.parts:
            if _local(name) != "svg":
                raise BadValueError(phrase("cause.svg_other"))
            self.root = attributes
            sides = dict(zip(("width", "height"), map(str, _size(attributes)), strict=True))
            attributes = _NAMESPACES | attributes | sides
        if not self._embed and self.parts and _local(name) not in ("image", "feImage"):
            return
        if _local(name) in ("image", "feImage"):
            links = {key: link for key, link in attributes.items() if _local(key) == "href"}
            attributes |= {key: self._picture(link.strip()) for key, link in links.items()}
        written = "".join(f' {key}="{escape(value)}"' for key, value in attributes.items())
        self.parts.append(f"<{name}{written}>")

    def _picture(self, link: str) -> str:
        if _OWN_ELEMENT.fullmatch(link):
            return link
        if link.startswith("data:"):
            return _data_link(base64.b64decode(link.partition(",")[2])) if self._embed else ""
        try:
            path = file_within(self._folder, unquote(link))
        except BadValueError:
            path = None
        if path is None:
            raise BadValueError(phrase("cause.svg_link", link=link))
        self._linked += path.stat().st_size
        if self._linked > MOST_LINKED_MEGABYTES * MEGABYTE:
            raise BadValueError(phrase("cause.too_large", most=MOST_LINKED_MEGABYTES))
        return _data_link(path.read_bytes()) if self._embed else ""


def _data_link(picture: bytes) -> str:
    """Only PNG and JPEG pass: another drawing could have links of its own."""
    from game.reading.photos import photo_size

    photo_size(picture)
    kind = "png" if picture.startswith(b"\x89PNG") else "jpeg"
    return f"data:image/{kind};base64,{base64.b64encode(picture).decode()}"


def _size(root: Attributes) -> tuple[float, float]:
    stated = [_LENGTH.fullmatch(root.get(side, "")) for side in ("width", "height")]
    view = [_LENGTH.fullmatch(n) for n in root.get("viewBox", "").replace(",", " ").split()]
    for sides in stated, view[2:]:
        if len(sides) == 2 and sides[0] and sides[1]:
            width, height = (float(side[1]) * _PIXELS[side[2]] for side in (sides[0], sides[1]))
            return width, height
    raise BadValueError(phrase("cause.svg_size"))


def _local(name: str) -> str:
    return name.rpartition(":")[2]


def _refuse_entities(*declaration: object) -> None:
    raise BadValueError(phrase("cause.svg_entities"))
