from functools import partial

from game.paths import ART
from scenes.stage import theme
from scenes.stage.layout import around, cut_top, inset, rows, spread
from scenes.table.board import Board
from scenes.table.game_ui import GameUI
from scenes.table.options import option_button
from scenes.widgets.buttons import HEIGHT, button
from scenes.widgets.card import Face
from scenes.widgets.page import Page

DEAL = {"game": "shells", "players": 3}


class ShellBoard(Board):
    def draw(self, ui):
        host = self.host
        ui.fill(theme.NAVY)
        bar, rest = cut_top(inset(ui.safe, 20), 64)
        host.draw_toolbar(ui, bar)
        line, points, buttons, _ = rows(rest, 4)
        ui.text(host.ask.line, line, theme.HEADING)
        ui.text(" : ".join(map(str, host.screen.view.points)), points, theme.TITLE)
        spots = spread(around(buttons.center, buttons.w, HEIGHT), 2, 300, 20)
        for option, spot in zip(host.ask.options.values(), spots, strict=False):
            option_button(ui, host, option, spot)

    def result_scene(self, table):
        return ShellResult(self.host.app, table, self.host.log_lines()[-1])


class ShellResult(Page):
    def __init__(self, app, table, news):
        super().__init__(app)
        self.table, self.news = table, news

    def heading(self):
        return self.news

    def body(self, ui, box):
        leave, label = self.app.navigator.to_title, self.words("pause.leave")
        button(ui, "result.title", around(box.center, 400, HEIGHT), label, leave)


def _paint(shell, ui):
    ui.art(ART / shell.art, ui.rect)


UI = GameUI(
    id="shells",
    board=ShellBoard,
    card_faces=lambda cards: {s.id: Face(s.id, partial(_paint, s), s.name) for s in cards.cards},
    short_game=DEAL,
    showcases={"midway": DEAL | {"moves": ["1 dig", "2 rest", "3 dig"]}},
)
