"""Finding a file that someone named, without leaving its folder."""

from pathlib import Path, PureWindowsPath

from game.reading.problems import KindOfValueError
from game.words.phrases import phrase


def file_within(folder: Path, name: str) -> Path | None:
    """The file called `name` under `folder`, in any letter case and with either slash.

    Raises BadValueError if the name, or a link on the way, leads out of the folder.
    """
    written = PureWindowsPath(name)
    outside = KindOfValueError("outside", phrase("cause.outside", name=name))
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
