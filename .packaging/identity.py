"""The name, version and icon that each system shows for the app."""

import re
import tomllib
from pathlib import Path
from typing import Any

import pygame
from PIL import Image

from contents import ROOT

NAME = "Saltdeck"
# macOS files permissions and preferences under this, so it must never change.
BUNDLE_IDENTIFIER = "app.saltdeck.Saltdeck"
ICON = ROOT / "assets" / "art" / "title" / "icon.svg"
ICON_SIDES = {".ico": 256, ".png": 256, ".icns": 1024}


def version() -> str:
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    return str(settings["project"]["version"])


def write_icon(path: Path) -> Path:
    """The suffix chooses the format; .ico and .icns get all their smaller sizes too."""
    side = ICON_SIDES[path.suffix]
    picture = pygame.image.load_sized_svg(ICON, (side, side))
    Image.frombytes("RGBA", picture.size, pygame.image.tobytes(picture, "RGBA")).save(path)
    return path


def windows_version_info(version: str) -> str:
    """The Details tab of the exe's properties, in PyInstaller's notation."""
    release = re.split(r"[^\d.]", version)[0].strip(".")
    numbers = (*map(int, release.split(".")), 0, 0, 0)[:4]
    details = {
        "FileDescription": NAME,
        "FileVersion": version,
        "OriginalFilename": f"{NAME}.exe",
        "ProductName": NAME,
        "ProductVersion": version,
    }
    strings = ", ".join(f"StringStruct({key!r}, {value!r})" for key, value in details.items())
    return (
        f"VSVersionInfo(ffi=FixedFileInfo(filevers={numbers}, prodvers={numbers}), kids=["
        f"StringFileInfo([StringTable('040904B0', [{strings}])]), "
        "VarFileInfo([VarStruct('Translation', [0x0409, 1200])])])"
    )


def macos_details() -> dict[str, Any]:
    """Entries for Info.plist."""
    return {
        "CFBundleVersion": version(),
        "CFBundleLocalizations": ["en", "zh-Hans"],
        "LSApplicationCategoryType": "public.app-category.board-games",
        "NSHighResolutionCapable": True,
    }
