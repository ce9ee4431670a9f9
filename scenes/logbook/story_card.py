"""The card beside the chart: one challenge's story, its rivals and its stars."""

from collections.abc import Sequence

from game.files.challenges.challenge import Challenge
from game.words.catalogue import Catalogue
from scenes.logbook.stars import draw_medallion, draw_star_list, list_height
from scenes.stage import theme
from scenes.stage.draw.canvas import Canvas
from scenes.stage.layout import Box, around, cut_bottom, cut_left, cut_top


def draw_story(
    ui: Canvas, box: Box, challenge: Challenge, lines: Sequence[str], won: Sequence[bool]
) -> None:
    """On paper."""
    words = ui.words
    head, rest = cut_top(box, 136, 14)
    picture, titles = cut_left(head, 128, 18)
    draw_medallion(ui, challenge, around(picture.center, 128))
    kind, name = cut_top(titles, 36)
    said = words(f"logbook.kind.{challenge.kind}")
    ui.text(said, kind, theme.SMALL, theme.WAX, align="left", bold=True, wrap=False)
    title = words.printed(challenge.name)
    ui.text(title, name, theme.HEADING, theme.INK, align="left", bold=True, ellipsis=True)
    size = theme.SMALL / ui.text_scale * min(ui.text_scale, 1.2)  # the card cannot grow
    needed = list_height(ui, lines, rest.w, size)
    goals, rest = cut_bottom(rest, min(needed, rest.h * 0.42), 24)
    ui.line([(rest.x, goals.y - 12), (rest.right, goals.y - 12)], theme.PARCHMENT_SHADE, 2)
    draw_star_list(ui, goals, lines, won, size)
    rivals, story = cut_bottom(rest, 56, 6)
    if challenge.kind != "question":
        against = _against(challenge, words)
        ui.text(against, rivals, 20, theme.INK_SOFT, align="left", valign="bottom", ellipsis=True)
    text = words.printed(challenge.text)
    ui.text(text, story, theme.BODY, theme.INK, align="left", valign="top", ellipsis=True)


def _against(challenge: Challenge, words: Catalogue) -> str:
    names = []
    for rival in challenge.rivals:
        name = words(f"bot.{challenge.game}.{rival.character}.name")
        usual = rival.level == "normal" or challenge.kind == "puzzle"
        names.append(name if usual else words(f"logbook.level.{rival.level}", name=name))
    return words("logbook.against", names=words.join(names))
