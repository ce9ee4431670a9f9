"""Installing a zipped pack. Either all of it arrives or nothing changes."""

import re
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from game.files.disk import unused_path
from game.files.packs.archive import unpack
from game.files.packs.loading import Pack, load_pack
from game.files.packs.slow_checks import fully_checked
from game.paths import packs_folder
from game.reading.problems import FileError
from game.words.phrases import phrase


@dataclass(frozen=True)
class Installed:
    pack: Pack
    replaced: Path | None
    """Where the pack that had its name is now."""


def install_pack(archive: Path) -> Installed:
    """A broken pack is installed, to be mended, unless it would replace another.

    Raises FileError or OSError.
    """
    packs = packs_folder()
    packs.mkdir(parents=True, exist_ok=True)
    # Beside its place, so that it arrives by renaming, and hidden from the list until then.
    with TemporaryDirectory(prefix=".", dir=packs, ignore_cleanup_errors=True) as scratch:
        folder = unpack(archive, Path(scratch))
        place = packs / re.sub("^__+", "_", folder.name)  # The list leaves out `__` names.
        kept = None
        if place.exists():
            _check_fit_to_replace(archive, folder)
            kept = unused_path(packs / "__replaced" / place.name)
            kept.parent.mkdir(exist_ok=True)
            place.rename(kept)
        try:
            folder.rename(place)
        except OSError:
            if kept:
                kept.rename(place)
            raise
    return Installed(fully_checked(load_pack(place)), kept)


def _check_fit_to_replace(archive: Path, folder: Path) -> None:
    if problems := fully_checked(load_pack(folder)).problems:
        cause = phrase("cause.zip.broken", file=Path(problems[0].file).name, why=problems[0].cause)
        raise FileError(archive, None, cause, "archive")
