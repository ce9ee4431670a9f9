"""What has just been said, over the speakers' heads."""

from collections.abc import Sequence
from itertools import groupby, islice, takewhile

from game.boat.rules.events import Said, StepBegan
from game.boat.words.narrator import Narrator
from game.engine.events import Event
from scenes.boat.board.positions import Positions
from scenes.stage.draw.canvas import Canvas
from scenes.stage.layout import Box
from scenes.widgets.bubble import TAIL, bubble_box, draw_bubble

GLANCE = 0.5  # seconds
_MOST_BUBBLES = 3
_MOST_LINES = 3


def reading_seconds(speech: str) -> float:
    """A Chinese character takes about as long as three letters, which is its length in UTF-8."""
    return 1.0 + len(speech.encode()) / 28


def draw_bubbles(
    ui: Canvas, positions: Positions, log: Sequence[Event], narrator: Narrator
) -> None:
    """The latest speaker's words, and earlier speakers' for as long as each has a clear place."""
    this_step = takewhile(lambda event: not isinstance(event, StepBegan), reversed(log))
    newest_first = (event for event in this_step if isinstance(event, Said))
    taken: list[Box] = []
    for seat, run in islice(groupby(newest_first, lambda said: said.seat), _MOST_BUBBLES):
        name, mouth = narrator.names[seat], positions.head(seat)
        lines = [narrator.speech(said) for said in islice(run, _MOST_LINES)]
        for count in range(len(lines), 0, -1):
            speech = "\n".join(reversed(lines[:count]))
            box = bubble_box(ui, name, speech, mouth, positions.sky)
            if box.h < positions.sky.h - TAIL - 1:
                break
        if box.inflate(24, 0).collidelist(taken) >= 0:
            return
        taken.append(box)
        draw_bubble(ui, name, speech, mouth, box, ui.seat_colour(seat))
