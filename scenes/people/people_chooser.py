"""Choosing whose page to see."""

from collections.abc import Callable, Sequence
from functools import partial

from game.files.profiles import Profile
from scenes.stage import theme
from scenes.stage.app.app import App
from scenes.stage.app.scene import Scene
from scenes.stage.draw.canvas import Canvas
from scenes.stage.draw.emblems import emblem_art
from scenes.stage.input.focus import Callback
from scenes.stage.layout import around, columns, cut_bottom, cut_top, inset
from scenes.widgets.buttons import HEIGHT, button
from scenes.widgets.paged_list import PagedList

_MOST_ROWS = 8


class PeopleChooser(Scene):
    overlay = True

    def __init__(
        self,
        app: App,
        everyone: Sequence[Profile],
        shown: Profile,
        choose: Callable[[Profile], object],
        add: Callback,
    ) -> None:
        super().__init__(app)
        self._everyone, self._shown, self._choose, self._add = everyone, shown, choose, add
        self._pages = PagedList("person")

    def draw(self, ui: Canvas) -> None:
        words, count = self.words, len(self._everyone)
        box = around(ui.safe.center, 820, 280 + min(count, _MOST_ROWS) * (HEIGHT + 12))
        ui.panel(box)
        head, rest = cut_top(inset(box, 48, 40), 84, 16)
        foot, rest = cut_bottom(rest, HEIGHT, 24)
        ui.text(words("people.everyone"), head, theme.HEADING, theme.BRASS_LIGHT, bold=True)
        for index, spot in self._pages.places(ui, rest, count, HEIGHT):
            profile = self._everyone[index]
            button(
                ui,
                f"person.{index}",
                spot,
                profile.name,
                partial(self._then, partial(self._choose, profile)),
                kind="paper" if profile.id == self._shown.id else "quiet",
                icon=emblem_art(profile.emblem),
                ellipsis=True,
            )
        back, add = columns(foot, 2, 16)
        button(ui, "person.back", back, words("menu.back"), self.close)
        button(ui, "person.add", add, words("people.add"), partial(self._then, self._add))

    def _then(self, action: Callback) -> None:
        self.close()
        action()
