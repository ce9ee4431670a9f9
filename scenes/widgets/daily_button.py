"""The way to one game's daily deal, which says how today stands."""

from functools import partial

from game.files.profiles import current_profile
from game.table import daily
from scenes.stage import theme
from scenes.stage.app.app import App
from scenes.stage.draw.canvas import Canvas
from scenes.stage.input.focus import Control
from scenes.stage.layout import Box, around, cut_left, inset, rows
from scenes.widgets.buttons import button_face


class DailyButton:
    def __init__(self, app: App, game: str) -> None:
        self._app, self._game = app, game
        self._daily = daily.DailyDeal(game, current_profile(app.words.language))

    @property
    def is_stale(self) -> bool:
        return self._daily.day != daily.today()

    def draw(self, ui: Canvas, box: Box) -> None:
        words, deal = ui.words, self._daily
        title, state = words("daily.title"), words(f"daily.state.{deal.state}")
        if deal.streak:
            state += f" · {words('daily.streak', count=deal.streak)}"
        show = partial(self._app.navigator.daily, self._game)
        label = f"{title} · {words(f'game.{self._game}')} · {state}"
        colour = button_face(ui, Control(f"daily.{self._game}", box, show, label=label))
        icon, room = cut_left(inset(box, 20, 8), 64, 16)
        ui.art(f"common/icons/{'check' if deal.outcome else 'sun'}", around(icon.center, 56))
        top, below = rows(room, 2)
        ui.text(title, top, theme.BODY + 2, colour, align="left", bold=True, wrap=False)
        ui.text(state, below, theme.SMALL, colour, align="left", wrap=False, ellipsis=True)
