"""Where the built-in files and the user's own files are."""

import os
from pathlib import Path

import platformdirs

# cards/ and assets/ lie beside game/ in a checkout, in an installed wheel and in a frozen build.
_ROOT = Path(__file__).resolve().parents[1]
ASSETS = _ROOT / "assets"
CARDS = _ROOT / "cards"
ART = ASSETS / "art"
EXAMPLE_PACKS = CARDS / "packs"


def user_folder() -> Path:
    """The one folder Saltdeck writes to. It may not exist yet."""
    override = os.environ.get("SALTDECK_HOME")
    return Path(override) if override else platformdirs.user_data_path("Saltdeck", appauthor=False)


def saves_folder() -> Path:
    return user_folder() / "saves"


def packs_folder() -> Path:
    return user_folder() / "packs"


def statistics_folder() -> Path:
    return user_folder() / "statistics"
