"""What goes into a build, and what stays out."""

import re
import subprocess
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path, PurePath

ROOT = Path(__file__).resolve().parents[1]
ENTRY_POINT = ROOT / "scenes" / "main.py"

Entry = tuple[str, str, str]
"""A file as PyInstaller lists it: its name in the build, its source and its kind."""

# Optional imports of pygame and the standard library, which would bring in megabytes.
UNUSED_MODULES = [
    *("numpy", "cv2", "setuptools", "pkg_resources", "tkinter"),
    *("ssl", "_ssl", "_hashlib", "bz2", "_bz2", "lzma", "_lzma", "_zstd", "_uuid"),
    *("sqlite3", "readline", "curses", "xml", "xmlrpc", "pydoc", "unittest"),
    # Packs hold only PNG and JPEG, and Pillow draws no text.
    *("PIL._avif", "PIL._webp", "PIL._imagingft", "PIL._imagingtk", "PIL.ImageTk"),
]

SPEECH_MODULES = ["_cffi_backend"]  # imported from compiled code, where analysis cannot see it

_UNUSED_FONTS = r"NotoSans(JP|KR|Arabic|Hebrew|Georgian)-.*|freesansbold\.ttf"
# Every system has its own, and an older copy of libstdc++ breaks Linux graphics drivers.
_SYSTEM_LIBRARIES = r"libstdc\+\+\..*|libgcc_s\..*|api-ms-win-.*|ucrtbase\.dll"


def modules() -> list[str]:
    """Every module of the app by name, since analysis misses those imported by a string."""
    paths = [path for top in ("game", "scenes") for path in (ROOT / top).rglob("*.py")]
    names = (".".join(path.relative_to(ROOT).with_suffix("").parts) for path in paths)
    return sorted(n.removesuffix(".__init__") for n in names if not n.startswith("game.cli."))


def speech_libraries() -> list[tuple[str, str]]:
    """Prism finds these by path, so analysis misses them."""
    files = metadata.files("prismatoid") or []
    return [(str(file.locate()), str(file.parent)) for file in files if "_native" in file.parts]


def data() -> list[tuple[str, str]]:
    """Each source and the folder it goes to. The programs that make the art stay behind."""
    assets = [p for p in (ROOT / "assets").iterdir() if p.name not in ("makers", "__pycache__")]
    return [
        (str(path), str((path if path.is_dir() else path.parent).relative_to(ROOT)))
        for path in (ROOT / "cards", *assets)
    ]


def needed(entries: Iterable[Entry]) -> list[Entry]:
    unwanted = re.compile(f"{_UNUSED_FONTS}|{_SYSTEM_LIBRARIES}", re.IGNORECASE)
    return [entry for entry in entries if not unwanted.fullmatch(PurePath(entry[0]).name)]


def without_debug_symbols(entry: Entry, scratch: Path) -> Entry:
    """Linux only: a Python compiled in place is mostly symbols. Wheels are left as they came."""
    name, source, kind = entry
    path = Path(source)
    if (
        kind == "SYMLINK"
        or "site-packages" in path.parts
        or b".debug_info" not in path.read_bytes()
    ):
        return entry
    stripped = scratch / path.name
    subprocess.run(["strip", "--strip-unneeded", "-o", stripped, path], check=True)
    return name, str(stripped), kind
