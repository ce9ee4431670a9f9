"""Gathering the licence texts of everything in a build."""

import re
import shutil
import sys
import sysconfig
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path, PurePath

# Wheels do not carry the licences of the C libraries inside them, so those are kept here.
TEXTS = Path(__file__).with_name("licences")
# Assets made from other people's work keep its licence beside them.
ASSETS = Path(__file__).resolve().parents[1] / "assets"

# How a library's file name starts, after any "lib", and the texts that cover it.
LIBRARIES = {
    "asound": ["alsa"],
    "brotli": ["brotli"],
    "expat|pyexpat": ["expat"],
    "ffi": ["ffi"],
    "flac": ["flac"],
    "fluidsynth": ["fluidsynth"],
    "freetype": ["freetype"],
    "(glib|gio|gobject|gmodule)(mm)?-2|(mount|blkid)-": ["lgpl-2.1"],
    "harfbuzz": ["harfbuzz"],
    "jpeg": ["jpeg", "jpeg-turbo"],
    "mpdec|_decimal": ["mpdecimal"],
    "mpg123": ["mpg123"],
    "ogg|vorbis": ["ogg-vorbis"],
    "opus": ["opus", "opusfile"],
    "pcre2": ["pcre2"],
    "png": ["png"],
    "portmidi": ["portmidi"],
    "prism": [],  # in its own folder
    "python3": [],
    "resvg_py": ["resvg"],
    # The copies in Pillow's wheel, whose own licence file has their texts.
    "(lcms2|lzma|openjp2|xau|xcb|zstd)(-[0-9a-f]{8}|[.0-9]+dylib)": [],
    "sdl2[-.]": ["sdl2", "sdl_gfx", "sse2neon", "yuv2rgb"],
    "sdl2_image": ["sdl2_image"],
    "sdl2_mixer": ["sdl2_mixer"],
    "sdl2_ttf": ["sdl2_ttf", "freetype", "harfbuzz"],
    "selinux": ["selinux"],
    "sigc": ["lgpl-3"],
    "sndfile": ["sndfile"],
    "tiff": ["tiff"],
    "vcruntime": ["vcruntime"],
    "wavpack": ["wavpack"],
    "webp|sharpyuv": ["webp"],
    "xmp": ["xmp"],
    "_yaml": ["yaml"],
    r"z\.|zlib": ["zlib"],
}

_SHARED_LIBRARY = re.compile(r"lib.*\.so[.\d]*|.*\.(dll|dylib)", re.IGNORECASE)
_LICENCE_FILE = re.compile(r"(.*LICEN[CS]E|COPYING|NOTICE|LGPL)(\.txt|\.md|\.rst)?")


def collect(folder: Path, modules: Iterable[str], binaries: Iterable[str]) -> None:
    """Fill `folder` for a build that holds these modules and binary files."""
    shutil.rmtree(folder, ignore_errors=True)
    _copy(_python_licence(), folder / f"Python-{sys.version.split()[0]}")
    for package in _packages(modules):
        texts = [file for file in package.files or [] if _is_licence(file)]
        if not texts:
            raise SystemExit(f"{package.name} is bundled, but its wheel holds no licence text")
        for text in texts:
            within = text.parts[2:-1] if _is_declared(text) else ()
            _copy(Path(text.locate()), Path(folder, f"{package.name}-{package.version}", *within))
    for binary in binaries:
        for name in _texts_for(binary) or []:
            _copy(TEXTS / f"{name}.txt", folder / "libraries")
    for licence in ASSETS.glob("*/LICENCE.txt"):
        _copy(licence, folder / licence.parent.name)
    _copy(TEXTS / "README.txt", folder)


def uncovered(files: Iterable[str]) -> list[str]:
    """The shared libraries among these files whose licence is not known."""
    names = {PurePath(file).name for file in files}
    return sorted(n for n in names if _SHARED_LIBRARY.fullmatch(n) and _texts_for(n) is None)


def _is_licence(file: PurePath) -> bool:
    return _is_declared(file) or bool(_LICENCE_FILE.fullmatch(file.name))


def _is_declared(file: PurePath) -> bool:
    return file.parts[0].endswith(".dist-info") and file.parts[1] == "licenses"


def _texts_for(binary: str) -> list[str] | None:
    name = PurePath(binary).name.lower().removeprefix("lib")
    return next((texts for start, texts in LIBRARIES.items() if re.match(start, name)), None)


def _packages(modules: Iterable[str]) -> list[metadata.Distribution]:
    owners = metadata.packages_distributions()
    names = {name for module in modules for name in owners.get(module.partition(".")[0], [])}
    # PyInstaller's launcher is the executable itself.
    return [metadata.distribution(name) for name in sorted(names - {"saltdeck"} | {"pyinstaller"})]


def _python_licence() -> Path:
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        for path in Path(folder).glob("LICENSE*"):
            return path
    raise SystemExit(
        f"Python's licence text is not in {sys.base_prefix}: build with another Python"
    )


def _copy(text: Path, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(text, folder / text.name)
