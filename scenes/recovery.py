"""Carrying on after an unexpected error."""

import traceback
from datetime import datetime

from game.paths import user_folder
from scenes.stage.app import loop
from scenes.stage.app.app import App
from scenes.stage.input.focus import Callback
from scenes.widgets.dialog import Dialog


def run_guarded(app: App, begin: Callback = lambda: None) -> int:
    """Every move is already on disk, so after an error the title can offer the game again.

    It gives up only if the notice of an error cannot itself be shown.
    """
    notice: Dialog | None = None
    while True:
        try:
            if notice is None:
                begin()
            loop.run(app)
        except KeyboardInterrupt:
            return 130
        except Exception:
            note = _write_log(app)
            if notice in app.scenes:
                return 1
            notice = Dialog(app, app.words("crash.title"), note)
            app.background.cancel()
            app.unsaved.follow(None)
            app.navigator.to_title()
            app.wipe()
            app.push(notice)
        else:
            return 0


def _write_log(app: App) -> str:
    """Record the error being handled, and return what to tell the player."""
    path = user_folder() / "logs" / f"error-{datetime.now():%Y%m%d-%H%M%S}.log"
    report = traceback.format_exc()
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("a", encoding="utf-8", errors="replace") as log:
            log.write(report)
    except OSError:
        return app.words("crash.no_log", error=report.strip().splitlines()[-1])
    return app.words("crash.logged", path=path)
