"""Choosing which game to play."""

from functools import partial

from game.files.games import GAMES
from scenes.stage import theme
from scenes.stage.app.app import App
from scenes.stage.draw.canvas import Canvas
from scenes.stage.draw.shapes import PAPER
from scenes.stage.input.focus import Control
from scenes.stage.layout import Box, cut_bottom, cut_top, inset, spread
from scenes.widgets.buttons import button
from scenes.widgets.daily_button import DailyButton
from scenes.widgets.page import Page, corner, draw_picture


class GamesScene(Page):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._dailies = {game: DailyButton(app, game) for game in GAMES}

    def on_show(self) -> None:
        if any(daily.is_stale for daily in self._dailies.values()):
            self._dailies = {game: DailyButton(self.app, game) for game in GAMES}

    def heading(self) -> str:
        return self.words("games.title")

    def draw(self, ui: Canvas) -> None:
        super().draw(ui)
        label, enter = self.words("code.enter"), self.app.navigator.enter_code
        button(ui, "games.code", corner(ui), label, enter, icon="common/icons/share")

    def body(self, ui: Canvas, box: Box) -> None:
        width = min(720 + 140 * (ui.text_scale - 1), (box.w + 64) / len(GAMES) - 64)
        foot, rest = cut_bottom(box, 104, 24)
        tiles = spread(rest, len(GAMES), width, 64)
        for game, tile in zip(GAMES, tiles, strict=True):
            choose, name = partial(self.app.navigator.set_up, game), self.words(f"game.{game}")
            hot = ui.control(Control(f"game.{game}", tile, choose, radius=18, label=name))
            lit = self.motion.glide(game, float(hot))
            ui.glow(inset(tile, -8), blur=30, alpha=lit)
            self._draw_tile(ui, game, tile)
        for daily, spot in zip(
            self._dailies.values(), spread(foot, len(GAMES), width, 64), strict=True
        ):
            daily.draw(ui, spot)

    def _draw_tile(self, ui: Canvas, game: str, tile: Box) -> None:
        ui.panel(tile, PAPER)
        picture, rest = cut_top(inset(tile, 28), 400 - 200 * (ui.text_scale - 1), 14)
        draw_picture(ui, game, picture)
        name, rest = cut_top(rest, 84)
        ui.text(self.words(f"game.{game}"), name, 56, PAPER.text, bold=True)
        facts, pitch = cut_bottom(rest, 56, 8)
        ui.text(self.words(f"games.{game}.pitch"), inset(pitch, 20, 0), 28, PAPER.text)
        ui.text(self.words(f"games.{game}.facts"), facts, theme.BODY, theme.WAX, bold=True)
