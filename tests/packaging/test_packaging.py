import ast
import configparser
import os
import shutil
import subprocess
import sys
from importlib import metadata
from pathlib import Path

import pygame
import pytest
from PIL import Image

import archive
import contents
import identity
import notices
import startup


def names(entries):
    return [name for name, _, _ in entries]


def test_only_unused_fonts_and_system_libraries_are_left_out():
    kept = ["data/NotoSansSC-Bold.otf", "data/NotoSans-Regular.ttf", "FiraCode-Regular.ttf"]
    dropped = ["data/NotoSansJP-Bold.otf", "libstdc++.so.6", "API-MS-WIN-crt-heap-l1-1-0.dll"]
    assert names(contents.needed((name, "", "DATA") for name in kept + dropped)) == kept


def test_the_app_is_bundled_without_its_command_line_or_art_makers():
    assert {"scenes.main", "game.bots.worker", "game.seas"} <= set(contents.modules())
    assert not [name for name in contents.modules() if name.startswith("game.cli")]
    folders = {Path(folder).as_posix() for _, folder in contents.data()}
    assert {"cards", "assets/art", "assets/locales", "assets/sounds"} <= folders
    assert "assets/makers" not in folders


@pytest.mark.parametrize("suffix", [".ico", ".png"])
def test_the_icon_is_drawn_at_full_size(tmp_path, suffix):
    with Image.open(identity.write_icon(tmp_path / f"icon{suffix}")) as icon:
        assert icon.size == (256, 256)
        assert len(icon.getcolors(256 * 256)) > 50


@pytest.mark.parametrize(
    ("version", "numbers"), [("1.2.3", "1, 2, 3, 0"), ("2.0rc1", "2, 0, 0, 0")]
)
def test_windows_gets_four_numbers_and_the_version_as_written(version, numbers):
    info = identity.windows_version_info(version)
    assert f"filevers=({numbers})" in info
    assert f"StringStruct('ProductVersion', '{version}')" in info


def test_licences_follow_what_is_bundled(tmp_path):
    notices.collect(tmp_path, ["pygame.font", "pygame_gui", "game.seas"], ["pygame/SDL2_ttf.dll"])
    texts = {path.name: path.read_text(errors="replace") for path in tmp_path.rglob("*.txt")}
    assert "SIL OPEN FONT LICENSE" in texts["NotoSans-LICENSE.txt"]
    assert "LESSER GENERAL PUBLIC LICENSE" in texts["LGPL.txt"].upper()
    assert "harfbuzz.txt" in texts
    assert "tiff.txt" not in texts
    assert not list(tmp_path.glob("msgspec*"))


def test_sdl_brings_the_notice_of_the_colour_converter_inside_it(tmp_path):
    notices.collect(tmp_path, [], ["pygame/SDL2.dll"])
    assert "Adrien Descamps" in (tmp_path / "libraries" / "yuv2rgb.txt").read_text()


def test_every_licence_named_is_kept_and_every_one_kept_is_named():
    named = {text for texts in notices.LIBRARIES.values() for text in texts}
    assert {path.stem for path in notices.TEXTS.iterdir()} == named | {"README"}


def test_every_library_in_pygames_wheel_has_a_licence():
    package = Path(pygame.__file__).parent
    files = [p.name for folder in package.parent.glob("pygame*") for p in folder.rglob("*")]
    assert notices.uncovered([*files, "libmystery.so.1"]) == ["libmystery.so.1"]


@pytest.mark.skipif(sys.platform != "linux", reason="the libraries are those of the Linux wheel")
def test_every_library_that_pillow_brings_has_a_licence():
    wheel = metadata.distribution("pillow")
    texts = wheel.read_text("licenses/LICENSE")
    assert [
        n for n in ("LCMS2", "LIBLZMA", "OPENJPEG", "XAU", "XCB", "ZSTD") if n not in texts
    ] == []
    bundled = [file.name for file in wheel.files if "avif" not in file.name]
    assert notices.uncovered([*bundled, "libxcb.so.1"]) == ["libxcb.so.1"]


def test_a_build_that_is_too_big_or_lacks_a_licence_is_refused(tmp_path, monkeypatch):
    app, packed = tmp_path / "app", tmp_path / "app.zip"
    app.mkdir()
    (app / "SDL2.dll").write_bytes(bytes(100))
    packed.write_bytes(bytes(50))
    assert archive.faults(app, packed) == []

    (app / "mystery.dll").touch()
    monkeypatch.setattr(archive, "MOST_ON_DISK", 99)
    monkeypatch.setattr(archive, "MOST_TO_DOWNLOAD", 49)
    licence, download, folder = archive.faults(app, packed)
    assert "mystery.dll" in licence
    assert "download" in download
    assert "folder" in folder


def test_an_app_that_never_draws_gets_no_start_up_time():
    with pytest.raises(SystemExit, match="showed no frame"):
        startup.seconds_to_first_frame([sys.executable, "-c", ""])


@pytest.mark.skipif(sys.platform != "linux", reason="desktop entries are for Linux")
def test_the_menu_entry_starts_the_app_from_an_awkward_folder(tmp_path):
    folder = shutil.copytree(contents.ROOT / ".packaging" / "linux", tmp_path / "两个 100% games")
    (folder / "saltdeck").symlink_to(shutil.which("echo"))
    environment = os.environ | {"XDG_DATA_HOME": str(tmp_path)}
    subprocess.run([folder / "add-to-menu.sh"], env=environment, check=True)

    menu = configparser.ConfigParser(interpolation=None)
    menu.read(tmp_path / "applications" / "saltdeck.desktop", encoding="utf-8")
    entry = menu["Desktop Entry"]
    command = entry["Exec"].replace("%f", "game.save").split()
    assert subprocess.check_output(command, cwd=entry["Path"]) == b"game.save\n"
    assert entry["Icon"] == str(folder / "saltdeck.png")


def test_the_app_imports_nothing_that_builds_leave_out():
    imported = set()
    for module in contents.modules():
        path = contents.ROOT.joinpath(*module.split("."))
        source = path / "__init__.py" if path.is_dir() else path.with_suffix(".py")
        for node in ast.walk(ast.parse(source.read_bytes())):
            if isinstance(node, ast.Import):
                imported |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom):
                imported.add(node.module or "")
    assert "pygame" in imported
    assert {name.partition(".")[0] for name in imported} & set(contents.UNUSED_MODULES) == set()
