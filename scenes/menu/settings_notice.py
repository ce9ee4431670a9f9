"""The notice about a settings file that could not be read."""

from game.files.settings import Damage
from scenes.stage.app.app import App
from scenes.widgets.dialog import Dialog

_MOST_LISTED = 3


def tell_settings_damage(app: App, damage: Damage) -> None:
    words = app.words
    lines = [
        words(f"bad_settings.fault.{fault.kind}", line=fault.line, setting=fault.setting[:40])
        for fault in damage.faults[:_MOST_LISTED]
    ]
    if (more := len(damage.faults) - _MOST_LISTED) > 0:
        lines.append(words("bad_settings.more", count=more))
    if damage.kept is None:
        kept = words("bad_settings.not_kept")
    else:
        kept = words("bad_settings.kept", path=damage.kept)
    text = "\n".join([*lines, words("bad_settings.rest"), "", kept])
    app.push(Dialog(app, words("bad_settings.title"), text))
