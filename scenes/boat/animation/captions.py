"""An announcement's title and line: on a banner in the sky, or along the foot of a picture."""

import re

from game.boat.rules import events as ev
from scenes.boat.animation.playing import Playing
from scenes.boat.animation.timing import STRIKE
from scenes.stage import theme
from scenes.stage.draw.canvas import Canvas
from scenes.stage.layout import Box, around, cut_bottom, cut_top, inset

_QUESTION = re.compile(r".*[?？]")
_SENTENCE_END = re.compile(r"[.?] |[。？]")
_ASKED_FIRST = ("innocent1", "innocent2", "killer")


def draw_banner(ui: Canvas, sky: Box, playing: Playing) -> None:
    alpha = playing.between(0, 0.06)
    if isinstance(playing.event, ev.Attacked | ev.AmnesiaUsed):
        alpha = _after_the_strike(playing)
    box = around((sky.centerx, sky.y + 96), 1240 + 440 * (ui.text_scale - 1), 176)
    ui.cover(box)
    ui.box(box, theme.faded(theme.NIGHT, 0.88), radius=28, edge=theme.BRASS_DARK, alpha=alpha)
    head, rest = cut_top(inset(box, 32, 10), 76)
    ui.text(playing.part.title, head, 60, theme.BRASS_LIGHT, bold=True, ellipsis=True, alpha=alpha)
    if playing.part.scene.startswith("dawn"):
        alpha = _after_the_strike(playing)
    ui.text(_line(playing), rest, theme.LARGE, theme.FOAM, ellipsis=True, alpha=alpha)


def subtitle_box(ui: Canvas) -> Box:
    foot = cut_bottom(ui.safe, 220 + 50 * (ui.text_scale - 1))[0]
    return around(foot.center, 1120, foot.h)


def draw_subtitle(ui: Canvas, box: Box, playing: Playing, alpha: float) -> None:
    head, rest = cut_top(box, 0.42 * box.h, 0.05 * box.h)
    title, edge = playing.part.title, theme.NIGHT
    ui.text(title, head, 80, theme.BRASS_LIGHT, bold=True, ellipsis=True, outline=edge, alpha=alpha)
    line = _line(playing)
    if ui.measure(line, 38)[0] > rest.w:
        line = _in_two(line)
    ui.text(line, rest, 38, theme.FOAM, valign="top", ellipsis=True, outline=edge, alpha=alpha)


def _after_the_strike(playing: Playing) -> float:
    return playing.between(STRIKE, STRIKE + 0.06)


def _in_two(line: str) -> str:
    """Broken between sentences, near its middle, so that no word is left alone on a line."""
    ends = [end.end() for end in _SENTENCE_END.finditer(line)]
    cut = min(ends, key=lambda at: abs(2 * at - len(line)), default=len(line))
    return f"{line[:cut].rstrip()}\n{line[cut:]}".rstrip()


def _line(playing: Playing) -> str:
    """In a search, the answer waits for the card to turn."""
    line = playing.part.line
    asking = playing.part.scene in _ASKED_FIRST and not playing.has_struck
    return question[0] if asking and (question := _QUESTION.match(line)) else line
