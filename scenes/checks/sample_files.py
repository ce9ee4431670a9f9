"""Steps of the gallery that need files, all made in its scratch data folder."""

import shutil
import zipfile
from concurrent.futures import Future

from game.files.games import GAMES
from game.files.saves.save_format import SUFFIX
from game.paths import packs_folder, saves_folder, user_folder
from scenes.library.exporting import export_to
from scenes.library.file_dialogs import wait_for_choice
from scenes.library.waiting import Waiting
from scenes.stage.app.input_driver import InputDriver

_RUINED = f"ruined{SUFFIX}"


def install_twice(driver: InputDriver) -> None:
    """A pack with both kinds of warning, which the second time replaces itself."""
    header = f"format: 1\ngame: {next(iter(GAMES))}\nname: {{en: Far Ports, zh: 远方的港口}}\n"
    with zipfile.ZipFile(archive := user_folder() / "far-ports.zip", "w") as zipped:
        zipped.writestr("pack.yaml", header.encode("gbk"))
        zipped.writestr("more.yaml", "presets:\n  book: {text: \uac70\ubd81\uc120}\n")
    driver.app.navigator.open_file(archive)
    driver.settle()
    driver.press("dialog.ok")
    driver.app.navigator.open_file(archive)


def remove_packs(driver: InputDriver) -> None:
    shutil.rmtree(packs_folder(), ignore_errors=True)


def drop_damaged_zip(driver: InputDriver) -> None:
    (archive := user_folder() / "torn.zip").write_bytes(b"PK")
    driver.app.navigator.open_file(archive)


def hold_installing(driver: InputDriver) -> None:
    class Held(Waiting[None]):
        working = False  # or the gallery would wait for it for ever

    title = driver.app.words("packs.installing")
    driver.app.push(Held(driver.app, title, "far-ports.zip", Future(), id))


def hold_choosing(driver: InputDriver) -> None:
    wait_for_choice(driver.app, driver.app.words("library.open_file"), Future(), id)


def export_over_a_file(driver: InputDriver) -> None:
    save = next(saves_folder().glob(f"*{SUFFIX}"))
    export_to(driver.app, save, save.with_suffix(""))


def add_ruined_save(driver: InputDriver) -> None:
    (saves_folder() / _RUINED).write_text('{"saltdeck":1')


def remove_ruined_save(driver: InputDriver) -> None:
    (saves_folder() / _RUINED).unlink()
