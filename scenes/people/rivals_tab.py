"""The rivals of every game, each with the score."""

from game.files.games import GAMES
from game.files.records import Rivalry
from scenes.people.career import Career
from scenes.stage import theme
from scenes.stage.draw.canvas import Canvas
from scenes.stage.input.focus import Control
from scenes.stage.layout import Box, around, columns, cut_bottom, cut_top, inset, rows
from scenes.widgets.portraits import draw_portrait, rivalry_text


def draw_rivals(ui: Canvas, box: Box, career: Career) -> None:
    games = [game for game in GAMES.values() if game.roster.characters]
    for game, sheet in zip(games, rows(box, len(games), 16), strict=True):
        ui.panel(sheet)
        head, rest = cut_top(inset(sheet, 28, 20), 52, 6)
        ui.text(ui.words(f"game.{game.id}"), head, theme.LARGE, theme.BRASS_LIGHT, bold=True)
        cast, rivals = game.roster.characters, career.records[game.id].rivals
        for character, cell in zip(cast, columns(rest, len(cast), 12), strict=True):
            _draw_rival(ui, cell, game.id, character, rivals[character])


def _draw_rival(ui: Canvas, box: Box, game: str, character: str, rivalry: Rivalry) -> None:
    words, key = ui.words, f"bot.{game}.{character}"
    name, standing = words(f"{key}.name"), rivalry_text(words, rivalry)
    tip = words(f"{key}.about")
    if rivalry.met:
        standing = f"{standing} · {words('statistics.games', count=rivalry.met)}"
        tip = f"{standing}\n{tip}"
    if rivalry.met > rivalry.won + rivalry.lost:
        tip += f"\n{words('people.rivalry.unscored')}"
    ui.control(Control(f"rival.{game}.{character}", box, tooltip=tip, label=f"{name} · {standing}"))
    bar, rest = cut_bottom(box, 22)
    score, rest = cut_bottom(rest, 52)
    label, face = cut_bottom(rest, 44 * ui.text_scale**0.6, 2)
    draw_portrait(ui, face, game, character, 1 if rivalry.met else 0.4)
    ui.text(name, label, 24, theme.FOAM if rivalry.met else theme.MIST, bold=True, wrap=False)
    if not rivalry.met:
        ui.text(standing, score, theme.SMALL, theme.MIST, wrap=False)
        return
    lead = rivalry.won - rivalry.lost
    colour = theme.BRASS_LIGHT if lead > 0 else theme.DAWN if lead < 0 else theme.FOAM
    ui.text(f"{rivalry.won} – {rivalry.lost}", score, 34, colour, bold=True, wrap=False)
    track = around(bar.center, 0.7 * bar.w, 10)
    ui.box(track, theme.WAX if rivalry.lost else theme.NAVY, radius=5)
    if rivalry.won:
        track.w = max(10, track.w * rivalry.won / (rivalry.won + rivalry.lost))
        ui.box(track, theme.BRASS, radius=5)
    if lead > 0:
        side = min(face.size)
        spot = (face.centerx + 0.4 * side, face.centery + 0.34 * side)
        ui.art("common/icons/trophy", around(spot, 0.3 * side))
