"""Unpacking a zipped pack, within limits, and never outside the folder that it is given."""

import re
import shutil
import stat
import zipfile
import zlib
from pathlib import Path, PurePosixPath

from game.engine.errors import BadValueError
from game.reading.problems import MEGABYTE, FileError, unreadable
from game.reading.text import GBK, decode
from game.words.phrases import phrase

MOST_ENTRIES = 2000
MOST_MEGABYTES = 300
"""For the zip, and for all that comes out of it."""

_ENCRYPTED, _NAMED_IN_UTF8 = 0x1, 0x800
_HEADERS = ("pack.yaml", "pack.yml")
_DAMAGED = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError)
# What Windows cannot store, or would take for a drive or a device.
_UNFIT = re.compile(
    r'.*[\x00-\x1f<>:"|?*].*|.*[. ]|(con|prn|aux|nul|com\d|lpt\d)(\..*)?', re.IGNORECASE | re.DOTALL
)
_LONGEST_PART = 200

Files = dict[PurePosixPath, zipfile.ZipInfo]


def unpack(archive: Path, into: Path) -> Path:
    """The pack's new folder, inside `into`. Raises FileError, or OSError from writing."""
    try:
        file = archive.open("rb")
    except OSError as error:
        raise unreadable(archive, error) from error
    try:
        with file:
            _check_size(archive.stat().st_size)
            with zipfile.ZipFile(file) as zipped:
                files = _files(zipped)
                root = _root(files)
                folder = into / (root.name or _folder_name(archive))
                for name, entry in files.items():
                    if name.is_relative_to(root):
                        _write(zipped, entry, folder / name.relative_to(root))
                return folder
    except BadValueError as error:
        raise FileError(archive, None, error.cause, "archive") from error
    except _DAMAGED as error:
        raise FileError(archive, None, phrase("cause.zip.damaged"), "archive") from error


def _files(zipped: zipfile.ZipFile) -> Files:
    """Without folders, hidden files, and what macOS adds."""
    entries = zipped.infolist()
    if len(entries) > MOST_ENTRIES:
        raise BadValueError(phrase("cause.many_entries", most=MOST_ENTRIES))
    # zipfile never yields more than an entry declares, so this holds for one that lies too.
    _check_size(sum(entry.file_size for entry in entries))
    files: Files = {}
    taken: set[str] = set()
    for entry, written in zip(entries, _names(entries), strict=True):
        name = PurePosixPath(written)
        if name.is_absolute() or ".." in name.parts or stat.S_ISLNK(entry.external_attr >> 16):
            raise BadValueError(phrase("cause.zip.outside", name=written))
        if written.endswith("/") or any(p[0] == "." or p == "__MACOSX" for p in name.parts):
            continue
        if not name.parts or any(map(_is_unfit, name.parts)):
            raise BadValueError(phrase("cause.zip.name", name=repr(written)))
        if str(name).casefold() in taken:
            raise BadValueError(phrase("cause.given_twice", name=written))
        taken.add(str(name).casefold())
        files[name] = entry
    return files


def _names(entries: list[zipfile.ZipInfo]) -> list[str]:
    """Chinese Windows writes GBK and macOS UTF-8, unmarked. zipfile takes both for cp437."""
    unmarked = [entry for entry in entries if not entry.flag_bits & _NAMED_IN_UTF8]
    text = decode(b"\n".join(e.orig_filename.encode("cp437") for e in unmarked), ("utf_8", GBK))
    if text is None:
        raise BadValueError(phrase("cause.zip.encoding"))
    decoded = dict(zip(unmarked, text.content.split("\n") if unmarked else (), strict=True))
    return [decoded.get(entry, entry.orig_filename).replace("\\", "/") for entry in entries]


def _root(files: Files) -> PurePosixPath:
    """The folder with pack.yaml, however many others wrap it."""
    folders = {name.parent for name in files if name.name.lower() in _HEADERS}
    outermost = [folder for folder in folders if folders.isdisjoint(folder.parents)]
    if len(outermost) != 1:
        raise BadValueError(phrase("cause.zip.several" if outermost else "cause.zip.no_pack"))
    return outermost[0]


def _folder_name(archive: Path) -> str:
    name = archive.stem.strip(". ")
    return "pack" if not name or _is_unfit(name) else name


def _is_unfit(part: str) -> bool:
    return len(part.encode(errors="replace")) > _LONGEST_PART or bool(_UNFIT.fullmatch(part))


def _check_size(size: int) -> None:
    if size > MOST_MEGABYTES * MEGABYTE:
        raise BadValueError(phrase("cause.too_large", most=MOST_MEGABYTES))


def _write(zipped: zipfile.ZipFile, entry: zipfile.ZipInfo, path: Path) -> None:
    usual = entry.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
    if entry.flag_bits & _ENCRYPTED or not usual:
        raise BadValueError(phrase("cause.zip.method"))
    if entry.header_offset < 0:
        raise zipfile.BadZipFile
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with zipped.open(entry) as source, path.open("xb") as target:
            shutil.copyfileobj(source, target)
    except (FileExistsError, NotADirectoryError) as error:  # A file and a folder of one name.
        raise BadValueError(phrase("cause.given_twice", name=path.name)) from error
