"""A control's note, laid where it hides no question, hint or button."""

from collections.abc import Iterator

from scenes.stage import theme
from scenes.stage.app.chrome import draw_note
from scenes.stage.draw.canvas import Canvas
from scenes.stage.input.focus import Control
from scenes.stage.layout import Box, around, inset

DELAY = 0.35
_GAP = 16
_STEP = 40
_FARTHEST = 14
"""In steps. Beyond it, a note would not seem to belong to its control."""
_WIDTHS = (520, 300)


def draw_tooltip(ui: Canvas, control: Control, said: str = "") -> None:
    """What a toast has `said` already is left out. With no clear place, nothing is drawn."""
    note = "\n".join(part for part in (control.tooltip, control.why_not) if part not in ("", said))
    if not note:
        return
    avoided = [control.box, *ui.kept_clear]
    sizes = [ui.measure(note, theme.SMALL, width * ui.text_scale) for width in _WIDTHS]
    boxes = [around(control.box.center, w + 40, min(h + 28, ui.safe.h - 16)) for w, h in sizes]
    for box in _places(control.box, boxes):
        box.clamp_ip(inset(ui.safe, 8))
        if box.collidelist(avoided) < 0:
            draw_note(ui, note, box, theme.SMALL)
            return


def _places(control: Box, boxes: list[Box]) -> Iterator[Box]:
    """The nearest first: above, below, then to either side."""
    for step in range(_FARTHEST):
        gap = _GAP + step * _STEP
        for box in boxes:
            up, aside = (control.h + box.h) / 2 + gap, (control.w + box.w) / 2 + gap
            yield from (box.move(0, -up), box.move(0, up), box.move(aside, 0), box.move(-aside, 0))
