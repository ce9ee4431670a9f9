"""A window to run checks in, away from the player's own files and settings."""

import os
from collections.abc import Iterator
from contextlib import closing, contextmanager
from tempfile import TemporaryDirectory

from game.files.settings import Settings
from scenes import routes
from scenes.stage.app.app import App


@contextmanager
def scratch_home() -> Iterator[None]:
    """Saves and statistics go to a folder that is thrown away."""
    own = os.environ.get("SALTDECK_HOME", "")
    with TemporaryDirectory(prefix="saltdeck-", ignore_cleanup_errors=True) as folder:
        os.environ["SALTDECK_HOME"] = folder
        try:
            yield
        finally:
            os.environ["SALTDECK_HOME"] = own


@contextmanager
def window(
    settings: Settings, size: tuple[int, int], language: str | None, kind: type[App] = App
) -> Iterator[App]:
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    with scratch_home(), closing(kind(settings, routes.Routes, size, language)) as app:
        app.navigator.to_title()
        yield app
