"""PNG and JPEG through Pillow, turned and coloured as a browser shows them."""

import io
import struct
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from PIL import ExifTags, Image, ImageCms, ImageOps, UnidentifiedImageError

from game.engine.errors import BadValueError
from game.words.phrases import phrase

# A JPEG can be decoded at an eighth of its size. A PNG has to be held whole.
MOST_MEGAPIXELS = {"JPEG": 64, "PNG": 17}

_DAMAGED = (OSError, SyntaxError, ValueError, EOFError, struct.error)
_ON_ITS_SIDE = (5, 6, 7, 8)


def photo_size(source: Path | bytes) -> tuple[int, int]:
    """From the header alone. Raises BadValueError or OSError."""
    with _opened(source) as image:
        width, height = image.size
        return (height, width) if _orientation(image) in _ON_ITS_SIDE else (width, height)


def decode_photo(source: Path | bytes, side: int) -> Image.Image:
    """RGBA, no longer than `side`. Raises BadValueError or OSError."""
    with _opened(source) as opened:
        orientation, profile = _orientation(opened), opened.info.get("icc_profile")
        shrink = min(1, side / max(opened.size))
        size = max(1, round(opened.width * shrink)), max(1, round(opened.height * shrink))
        opened.draft(None, size)
        image = _smoothable(opened).resize(size, Image.Resampling.LANCZOS, reducing_gap=2)
    image = _in_screen_colours(image, profile).convert("RGBA")
    image.info = {}
    image.getexif()[ExifTags.Base.Orientation] = orientation
    return ImageOps.exif_transpose(image)


@contextmanager
def _opened(source: Path | bytes) -> Iterator[Image.Image]:
    with source.open("rb") if isinstance(source, Path) else io.BytesIO(source) as file:
        try:
            with Image.open(file, formats=list(MOST_MEGAPIXELS)) as image:
                most = MOST_MEGAPIXELS["PNG" if image.format == "PNG" else "JPEG"]
                if image.width * image.height > most * 10**6:
                    raise Image.DecompressionBombError
                yield image
        except Image.DecompressionBombError as error:
            limits = {name.lower(): most for name, most in MOST_MEGAPIXELS.items()}
            raise BadValueError(phrase("cause.art_pixels", **limits)) from error
        except UnidentifiedImageError as error:
            raise BadValueError(phrase("cause.art_format")) from error
        except _DAMAGED as error:
            raise BadValueError(phrase("cause.art_damaged")) from error


def _orientation(image: Image.Image) -> int:
    # Asked for EXIF that its header lacks, Pillow decodes a whole PNG to look behind it.
    if "exif" in image.info:
        with suppress(*_DAMAGED, TypeError):
            return int(image.getexif().get(ExifTags.Base.Orientation, 1))
    return 1


def _smoothable(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):  # Converting 16-bit grey would clip it to white.
        return image.point(lambda value: value / 257).convert("L")
    if image.mode in ("1", "P") or "transparency" in image.info:
        return image.convert("RGBA")
    return image


def _in_screen_colours(image: Image.Image, profile: bytes | None) -> Image.Image:
    """A profile that does not fit the picture is ignored."""
    if profile and image.mode in ("RGB", "RGBA", "CMYK"):
        with suppress(ImageCms.PyCMSError):
            mode, screen = "RGBA" if image.mode == "RGBA" else "RGB", ImageCms.createProfile("sRGB")
            converted = ImageCms.profileToProfile(
                image, io.BytesIO(profile), screen, outputMode=mode
            )
            return converted or image
    return image
