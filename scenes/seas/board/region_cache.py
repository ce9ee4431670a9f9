"""Parts of the table that seldom change, whose strokes are kept from one frame to the next."""

from collections.abc import Hashable
from dataclasses import dataclass

from scenes.stage.draw.audit import Written
from scenes.stage.draw.canvas import Canvas
from scenes.stage.draw.strokes import Stroke
from scenes.stage.input.focus import Callback, Control


@dataclass(frozen=True, slots=True)
class _Region:
    key: object
    strokes: list[Stroke]
    controls: dict[str, Control]
    texts: list[Written]


class RegionCache:
    def __init__(self) -> None:
        self._kept: dict[Hashable, _Region] = {}

    def draw(self, ui: Canvas, name: Hashable, key: object, paint: Callback) -> None:
        """Call `paint` if need be.

        The key names all that it depends on. A part that is pointed at is always painted, so a
        kept control is never the one that is pressed.
        """
        if ui.strokes is None:
            paint()
            return
        key, kept = (ui.cache, key), self._kept.pop(name, None)
        if kept and kept.key == key and ui.focus.hot not in kept.controls:
            ui.strokes += kept.strokes
            ui.controls.update(kept.controls)
            ui.audit.texts += map(Written.copy, kept.texts)
            self._kept[name] = kept
            return
        drawn, listed, written = len(ui.strokes), len(ui.controls), len(ui.audit.texts)
        left_out = ui.left_out
        paint()
        controls = dict(list(ui.controls.items())[listed:])
        if ui.focus.hot not in controls and ui.left_out == left_out:
            texts = [text.copy() for text in ui.audit.texts[written:]]
            self._kept[name] = _Region(key, ui.strokes[drawn:], controls, texts)
