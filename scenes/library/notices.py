"""What the player is told about files."""

import os
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from game.engine.errors import SaltdeckError
from game.files.saves.save_file import SaveFile
from game.reading.problems import FileError, shortened
from game.words.catalogue import Catalogue
from game.words.phrases import translated
from scenes.stage.app.app import App
from scenes.widgets.dialog import Dialog


def kind_of(problem: FileError, words: Catalogue) -> str:
    return words(f"problem.{problem.kind}")


def place_of(problem: FileError, words: Catalogue) -> str:
    name = Path(problem.file).name
    return words("packs.place", file=name, line=problem.line) if problem.line else name


def cause_in_words(error: SaltdeckError, words: Catalogue) -> str:
    return shortened(translated(error.cause, words))


def tell_refusal(app: App, error: SaltdeckError) -> None:
    words, text = app.words, cause_in_words(error, app.words)
    if isinstance(error, FileError):
        text = f"{kind_of(error, words)}\n\n{place_of(error, words)}\n{text}"
    app.push(Dialog(app, words("title.cannot_open"), text))


def tell_passed_over(app: App, problems: Sequence[FileError]) -> None:
    words, first = app.words, problems[0]
    text = words("library.passed_over", count=len(problems))
    why = f"{place_of(first, words)}\n{cause_in_words(first, words)}"
    app.push(Dialog(app, words("library.earlier_game"), f"{text}\n\n{why}"))


def tell_no_dialog(app: App, title: str, instead: str) -> None:
    app.push(Dialog(app, title, f"{app.words('library.no_dialog')}\n{instead}"))


def tell_damage(app: App, file: SaveFile | None) -> None:
    if file is None or file.damage is None:
        return
    words, damage = app.words, file.damage
    original = damage.original if damage.original.exists() else file.path
    text = words("library.damaged.text", count=damage.moves)
    kept = words("library.damaged.kept", path=original)
    app.push(Dialog(app, words("library.damaged.title"), f"{text}\n\n{kept}"))


def show_folder(app: App, folder: Path) -> None:
    """In the system's file manager, or as a path to read where there is none."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        if sys.platform == "win32":
            os.startfile(folder)
        else:
            subprocess.Popen(["open" if sys.platform == "darwin" else "xdg-open", folder.resolve()])
    except OSError:
        app.push(Dialog(app, app.words("library.folder_is"), str(folder)))
